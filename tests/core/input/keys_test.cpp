#include "core/input/key_state.h"
#include "tests/support/matchers.h"

namespace stirrup::test {
namespace {

bool isDown(const KeyState& keys, Key key) {
    return keys.isDown[indexOf(key)];
}

TEST(Keys, APressAndReleaseInOneTickIsDownForThatTick) {
    KeyState keys;
    keys.set(Key::E, {1, 0, 0});
    keys.set(Key::E, {});
    keys.advance();
    EXPECT_TRUE(isDown(keys, Key::E));
    EXPECT_TRUE(isDown(keys, Key::AnyKey));
    keys.advance();
    EXPECT_FALSE(isDown(keys, Key::E));
    EXPECT_FALSE(isDown(keys, Key::AnyKey));
}

TEST(Keys, AStickDrivesItsAxesAndPastHalfWayItsButtons) {
    KeyState keys;
    keys.set(Key::Gamepad_Left2D, {-0.5, 0.7, 0});
    keys.set(Key::Gamepad_RightY, {-0.6, 0, 0});
    keys.advance();
    EXPECT_THAT(keys.valueOf(Key::Gamepad_LeftY), isNear(0.7, 0, 0));
    EXPECT_THAT(keys.valueOf(Key::Gamepad_Right2D), isNear(0, -0.6, 0));
    EXPECT_TRUE(isDown(keys, Key::Gamepad_LeftStick_Up));
    EXPECT_FALSE(isDown(keys, Key::Gamepad_LeftStick_Left));
    EXPECT_TRUE(isDown(keys, Key::Gamepad_RightStick_Up));
    EXPECT_FALSE(isDown(keys, Key::Gamepad_RightStick_Down));
}

TEST(Keys, MouseCountsAddUpAreScaledAndLastOneTick) {
    KeyState keys;
    keys.set(Key::Mouse2D, {10, -20, 0});
    keys.set(Key::MouseX, {5, 0, 0});
    keys.advance();
    EXPECT_THAT(keys.valueOf(Key::Mouse2D), isNear(1.05, -1.4, 0));
    EXPECT_FALSE(isDown(keys, Key::AnyKey));
    keys.advance();
    EXPECT_THAT(keys.valueOf(Key::Mouse2D), isNear(0, 0, 0));
}

TEST(Keys, TheWheelCountsNotchesAndPressesItsButtons) {
    KeyState keys;
    keys.set(Key::MouseWheelAxis, {-2, 0, 0});
    keys.advance();
    EXPECT_EQ(keys.valueOf(Key::MouseWheelAxis).x, -2);
    EXPECT_TRUE(isDown(keys, Key::MouseScrollDown));
    keys.advance();
    EXPECT_FALSE(isDown(keys, Key::MouseScrollDown));
}

TEST(Keys, NoneIsNeverDown) {
    KeyState keys;
    keys.set(Key::None, {1, 0, 0});
    keys.advance();
    EXPECT_TRUE(keys.isDown.none());
}

} // namespace
} // namespace stirrup::test
