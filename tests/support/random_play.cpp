#include "tests/support/random_play.h"

namespace stirrup::test {

std::vector<TakeEvent> randomInput(Random& random, int player) {
    using enum Key;
    constexpr std::array keys{W,
                              W,
                              W,
                              A,
                              S,
                              D,
                              SpaceBar,
                              LeftShift,
                              X,
                              F,
                              C,
                              E,
                              E,
                              Z,
                              Q,
                              V,
                              T,
                              R,
                              LeftMouseButton,
                              LeftMouseButton,
                              RightMouseButton,
                              MouseScrollDown,
                              Gamepad_DPad_Left,
                              Gamepad_FaceButton_Right};
    std::vector<TakeEvent> events;
    if (random.oneIn(5))
        events.push_back(
            {.player = player, .key = keys[random.below(keys.size())], .value = {{random.below(2), 0, 0}}});
    if (random.oneIn(3))
        events.push_back(
            {.player = player, .key = random.oneIn(4) ? MouseY : MouseX, .value = {{random.below(81) - 40, 0, 0}}});
    if (random.oneIn(60))
        events.push_back({.player = player,
                          .key = Gamepad_LeftX,
                          .value = {{random.oneIn(2) ? 0 : (random.below(200) - 100) / 100.0, 0, 0}}});
    return events;
}

} // namespace stirrup::test
