// A virtual pad lives in the process that reads it, so this one opens the studio's window itself.
#include "app/studio/studio_window.h"
#include "tests/support/temp_folder.h"
#include "tests/ui/virtual_pad.h"

#include <QApplication>
#include <QtCore/qtestsupport_core.h>
#include <gtest/gtest.h>

namespace stirrup::test {
namespace {

template <class Condition>
bool happens(Condition condition) {
    return QTest::qWaitFor(condition, 60'000);
}

TEST(WindowsPad, WalksAndRumblesAndIsReleasedWhenUnplugged) {
    const TempFolder folder("duel");
    Devices devices;
    StudioWindow window(folder.path(), devices);
    window.show();
    window.simulation().start();
    const auto character = [&] { return window.simulation().world().players.front().character; };
    auto pad = std::make_unique<VirtualPad>();
    ASSERT_TRUE(happens([&] { return devices.gamepads().hasPad(); }));
    EXPECT_TRUE(SDL_GetHintBoolean(SDL_HINT_JOYSTICK_THREAD, SDL_FALSE));

    pad->setAxis(SDL_CONTROLLER_AXIS_LEFTY, -1);
    EXPECT_TRUE(happens([&] { return length(Vec2(character().velocity)) > 100; }));
    devices.rumble(0, 1, 1, 0.1);
    EXPECT_TRUE(happens([&] { return pad->hasRumbled(); }));
    pad.reset();
    EXPECT_TRUE(happens([&] { return length(character().velocity) == 0; }));
}

} // namespace
} // namespace stirrup::test

int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    const QApplication application(argc, argv);
    return RUN_ALL_TESTS();
}
