#include "core/project/bundle.h"
#include "editors/takes/take_loop.h"
#include "editors/widgets/message_list.h"
#include "tests/support/cli.h"
#include "tests/support/game_packages.h"
#include "tests/support/matchers.h"
#include "tests/ui/studio_driver.h"

#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QLineEdit>
#include <QTreeWidget>

namespace stirrup::test {

namespace {

TEST(Exchange, TheImportedPlayerIsPlayedAndItsExportHasALineToPaste) {
    const TempFolder source;
    source.write("Content/BP_Hero.uasset", characterPackage(1013, "BP_Hero", {.movement = [](PackageWriter& out) {
                                                                return out.number("MaxWalkSpeed", 123);
                                                            }}));
    StudioDriver studio("starter");
    studio.send("key ctrl+shift+i");
    auto* path = qobject_cast<QLineEdit*>(studio.find("import source"));
    studio.click(path);
    path->setText(QString::fromStdString(source.name()));
    studio.send("key Return");
    studio.waitUntil("it is read", [&] { return studio.find("Import")->isEnabled(); });
    studio.click(studio.find("Import"));
    studio.settle();
    EXPECT_EQ(studio.window->simulation().definitions().character->maxWalkSpeed, 123);

    studio.window->document().set("project.json", "/exports",
                                  Json::Array{Json::Object{{"to", "unreal"}, {"folder", "out"}}});
    studio.send("key ctrl+shift+e");
    studio.click(studio.find("watch exports"), QPoint(8, 10));
    studio.click(studio.find("Copy"));
    EXPECT_EQ(QApplication::clipboard()->text().toStdString(),
              "py \"" + studio.folder.name() + "/out/import_stirrup.py\" --watch");
}

TEST(Exchange, AGamesTraceIsAGhostThatFollowsEdits) {
    StudioDriver studio;
    const TempFolder traces;
    traces.write("UpTheStairs.jsonl", stirrup({"play", studio.folder.name(), "UpTheStairs"}).results);
    studio.command("Compare with a Trace");
    studio.waitUntil("it asks for the file", [] { return QApplication::activeModalWidget() != nullptr; });
    QApplication::activeModalWidget()->findChild<QLineEdit*>()->setText(
        QString::fromStdString(traces.name() + "/UpTheStairs.jsonl"));
    studio.send("key Return");
    EXPECT_THAT(studio.textOf("loop verdict"), HasSubstr("agrees with the trace"));
    studio.window->document().set("characters/Hero.json", "/maxWalkSpeed", 400);
    EXPECT_THAT(studio.textOf("loop verdict"), HasSubstr("in the trace"));
    EXPECT_GT(studio.window->simulation().currentLoop()->comparison().widestGap, 50);
}

TEST(Exchange, AnImportIsPreviewedPlaysAtOnceAndIsOneUndoStep) {
    const TempFolder source;
    source.write("Config/DefaultInput.ini",
                 "[/Script/Engine.InputSettings]\n+AxisMappings=(AxisName=\"MoveForward\",Scale=1,Key=W)\n"
                 "+ActionMappings=(ActionName=\"Jump\",Key=SpaceBar)\n");
    StudioDriver studio("empty");
    studio.send("key ctrl+shift+i");
    auto* path = qobject_cast<QLineEdit*>(studio.find("import source"));
    studio.click(path);
    path->setText(QString::fromStdString(source.name()));
    studio.send("key Return");
    auto* preview = qobject_cast<QTreeWidget*>(studio.find("import preview"));
    studio.waitUntil("it is read", [&] { return studio.find("Import")->isEnabled(); });
    EXPECT_EQ(studio.window->document().project().named("Jump"), nullptr);
    const auto reports = [&](std::string_view text) {
        return std::ranges::any_of(static_cast<MessageList*>(studio.find("import report"))->messages(),
                                   [&](const Diagnostic& one) { return one.message.find(text) != std::string::npos; });
    };
    studio.waitUntil("it is tried", [&] { return reports("W walks forward, Space jumps"); });
    for (QTreeWidgetItem* binding : preview->findItems("Jump", Qt::MatchRecursive | Qt::MatchEndsWith, 1))
        binding->setCheckState(0, Qt::Unchecked);
    studio.waitUntil("it is tried again", [&] { return reports("Space does not jump"); });
    studio.click(studio.find("Import"));

    studio.clickViewport();
    studio.send("keydown w keydown space");
    studio.waitUntil("it walks", [&] { return studio.character().position.x > 100; });
    EXPECT_EQ(studio.action("Jump").state, TriggerState::triggered);
    EXPECT_EQ(studio.character().mode, MovementMode::walking);
    studio.send("keyup w keyup space key ctrl+z");
    EXPECT_TRUE(studio.window->document().dirtyPaths().empty());
}

TEST(Exchange, ATargetIsRememberedAndExportedOnSave) {
    StudioDriver studio("starter");
    studio.send("key ctrl+shift+e");
    studio.click(studio.find("add /exports"));
    studio.click(studio.find("/exports/0/onSave"), QPoint(8, 10));
    studio.click(studio.find("Export Now"));
    const auto speedInBundle = [&] {
        return openBundle(studio.folder.path() / "export/runtime" / bundleFileName)
            .definitions()
            .character->maxWalkSpeed;
    };
    studio.waitUntil("it is exported", [&] {
        return qobject_cast<QLabel*>(studio.find("export summary"))->text().startsWith("Exported to");
    });
    EXPECT_NE(speedInBundle(), 123);
    studio.click(studio.find("Close"));

    studio.window->document().set("characters/Hero.json", "/maxWalkSpeed", 123);
    studio.clickViewport();
    studio.send("key ctrl+s");
    studio.waitUntil("the save reaches the bundle", [&] { return speedInBundle() == 123; });
    EXPECT_THAT(studio.folder.read("project.json"), HasSubstr("\"onSave\": true"));

    studio.window->document().set("project.json", "/exports/0/folder", "project.json/in the way");
    studio.send("key ctrl+s");
    studio.click(studio.find("The Export Failed…"));
    EXPECT_EQ(qobject_cast<QLabel*>(studio.find("export summary"))->text(), "Nothing was exported.");
}

} // namespace

} // namespace stirrup::test
