#include "core/replay/trace.h"
#include "tests/support/game.h"
#include "tests/support/property.h"

#include <fmt/format.h>

namespace stirrup::test {
namespace {

constexpr std::array keys{Key::W, Key::E, Key::LeftShift, Key::Gamepad_LeftX};
constexpr int actionCount = 4;

std::string anyAction() {
    return fmt::format("'A{}'", anyInt(0, actionCount - 1));
}

std::string anyStacks() {
    constexpr std::array modifiers{"deadZone", "negate", "swizzleAxis", "smooth", "smoothDelta", "scaleByDeltaTime"};
    const std::vector<std::string> triggers{
        "'down'",
        "'pressed'",
        "'released'",
        "'hold', 'holdTimeThreshold': 0.3",
        "'hold', 'holdTimeThreshold': 0.2, 'isOneShot': true",
        "'holdAndRelease'",
        "'tap'",
        "'pulse', 'interval': 0.2, 'triggerLimit': 2",
        "'repeatedTap'",
        "'chordAction', 'action': " + anyAction(),
        fmt::format("'combo', 'steps': [{{'action': {}}}, {{'action': {}}}]", anyAction(), anyAction())};
    std::string text = "'modifiers': [";
    for (int left = anyInt(-1, 2); left > 0; --left)
        text += fmt::format("{{'type': '{}'}},", anyOf(modifiers));
    text += "], 'triggers': [";
    for (int left = anyInt(-1, 2); left > 0; --left)
        text += fmt::format("{{'type': {}}},", anyOf(triggers));
    return text + "]";
}

void editAction(Game& game, int index) {
    game.action(fmt::format("A{}", index),
                fmt::format("'valueType': '{}', {}", anyOf(choicesOf(ValueType{})).name, anyStacks()));
}

void editContext(Game& game, int index) {
    std::string mappings;
    for (int left = anyInt(1, 4); left > 0; --left)
        mappings += fmt::format("{{'key': '{}', 'action': {}, {}}},", nameOf(anyOf(keys)), anyAction(), anyStacks());
    game.context(fmt::format("C{}", index), mappings);
}

void setUp(Game& game) {
    game.restart(10);
    for (int i = 0; i < actionCount; ++i)
        editAction(game, i);
    for (int i = 0; i < 2; ++i)
        editContext(game, i);
    game.add("C0");
}

void disturb(Game& game) {
    const int roll = anyInt(0, 39);
    if (roll < 20)
        game.set(anyOf(keys), anyInt(0, 1) * anyInt(1, 4) / 4.0);
    else if (roll < 22)
        game.add(fmt::format("C{}", anyInt(0, 1)), anyInt(0, 2), anyInt(0, 1) == 1);
    else if (roll == 22)
        game.remove(fmt::format("C{}", anyInt(0, 1)));
    else if (roll == 23)
        game.world.isPaused = !game.world.isPaused;
    else if (roll == 24)
        editAction(game, anyInt(0, actionCount - 1));
    else if (roll == 25)
        editContext(game, anyInt(0, 1));
}

TEST(EventRules, EveryStartedEndsInOneCompletedOrCanceledThroughEditsAndPauses) {
    int starts = 0;
    checkProperty(150, [&] {
        Game game;
        setUp(game);
        std::array<bool, actionCount> isOpen{};
        constexpr int lastTick = 100;
        for (int tick = 0; tick <= lastTick; ++tick) {
            if (tick < lastTick)
                disturb(game);
            else
                game.remove("C0").remove("C1");
            game.run();
            for (int i = 0; i < actionCount; ++i) {
                const TriggerEvents events = game.player().input.actions[i].events;
                const int ends =
                    (events.has(TriggerEvent::completed) ? 1 : 0) + (events.has(TriggerEvent::canceled) ? 1 : 0);
                const bool isStart = events.has(TriggerEvent::started);
                // A chord can take the triggered event of an action that it names.
                const bool goesOn = events.any() || game.player().input.actions[i].state == TriggerState::triggered;
                const bool isLegal = isOpen[i] ? !isStart && ends <= 1 && goesOn : ends == 0 && isStart == goesOn;
                RC_ASSERT(isLegal);
                isOpen[i] = (isOpen[i] || isStart) && ends == 0;
                starts += isStart ? 1 : 0;
            }
        }
        RC_ASSERT(std::ranges::count(isOpen, true) == 0);
    });
    EXPECT_GT(starts, 500);
}

TEST(EventRules, RecompilingUnchangedAssetsChangesNothing) {
    checkProperty(60, [] {
        Game game;
        setUp(game);
        for (int tick = 0; tick < 60; ++tick) {
            disturb(game);
            Game recompiled = game;
            recompiled.action("A Newcomer"); // It sorts first, so every index moves.
            game.run();
            recompiled.run();
            RC_ASSERT(hashOf(game.world, game.definitions) == hashOf(recompiled.world, recompiled.definitions));
        }
    });
}

} // namespace
} // namespace stirrup::test
