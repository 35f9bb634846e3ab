#include "tests/support/game.h"
#include "tests/ui/studio_driver.h"

#include <QApplication>
#include <QPointer>
#include <gtest/gtest.h>

namespace stirrup::test {
namespace {

/// With no turn of the event loop after the edits, what they replaced still waits to be deleted, with calls queued.
TEST(Lifetime, NoWidgetOutlivesItsProjectEvenIfAnEditHasJustReplacedIt) {
    StudioDriver studio("starter");
    Document& document = studio.window->document();
    const std::string context = document.project().named("IMC_Default")->file->path;
    QList<QPointer<QWidget>> widgets;
    for (int round = 0; round < 3; ++round) {
        Json::Array mappings = studio.tree("IMC_Default")["mappings"].items();
        mappings.push_back(tree("{'key': 'K', 'action': 'IA_Jump'}"));
        document.set(context, "/mappings", mappings);
        for (QWidget* widget : studio.window->findChildren<QWidget*>())
            widgets << widget;
        document.undoStack().undo();
    }
    studio.window.reset();
    ASSERT_EQ(std::ranges::count_if(widgets, [](const QPointer<QWidget>& widget) { return !widget.isNull(); }), 0);

    studio.reopen();
    EXPECT_TRUE(studio.window->document().dirtyPaths().empty());
}

} // namespace
} // namespace stirrup::test
