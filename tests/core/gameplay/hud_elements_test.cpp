#include "core/replay/trace.h"
#include "tests/support/ability_game.h"
#include "tests/support/matchers.h"

namespace stirrup::test {

namespace {

TEST(HudElements, HearOfAttributesTagsAbilitiesAndActions) {
    AbilityGame game;
    game.hero("'attributes': [{'name': 'mana', 'max': 80}]")
        .ability("GA_A", "'duration': 0.5, 'cooldown': 2, 'cost': {'mana': 30}, 'tags': ['Casting.Fire']")
        .asset("HUD", "hud",
               "'elements': [{'attribute': 'mana'}, {'type': 'text', 'tag': 'Casting'}, {'type': 'button', 'ability': "
               "'GA_A'}, {'type': 'button', 'action': 'IA_A'}]");
    Json settings = game.project.named("project")->canonical.tree;
    settings.set("hud", "HUD");
    game.file("project.json", writeJson(settings));
    const auto element = [&](size_t index) { return game.traced("hud")["elements"].items().at(index); };
    game.run();
    EXPECT_EQ(element(0), tree("{'value': 80, 'max': 80, 'active': false}"));
    game.press(Key::A).run();
    EXPECT_EQ(element(0)["value"], Json(50));
    for (const size_t index : {1, 2, 3})
        EXPECT_EQ(element(index)["active"], Json(true)) << index;
    game.release(Key::A).run(60);
    for (const size_t index : {1, 2, 3})
        EXPECT_EQ(element(index)["active"], Json(false)) << index;
    EXPECT_EQ(element(2)["max"], Json(2));
    EXPECT_GT(element(2)["value"].number(), 0.9);
    EXPECT_EQ(game.run(120).player().hud.gauges.at(2).value, 0);
}

TEST(HudElements, OneThatNothingFeedsIsAnErrorThere) {
    for (const auto& [element, pointer] : {std::pair("{'type': 'bar'}", "/elements/0"),
                                           {"{'attribute': 'mana'}", "/elements/0/attribute"},
                                           {"{'type': 'text', 'tag': 'Never'}", "/elements/0/tag"},
                                           {"{'type': 'button', 'ability': 'GA_None'}", "/elements/0/ability"},
                                           {"{'type': 'wheel', 'ability': 'GA_A'}", "/elements/0/ability"}}) {
        AbilityGame game;
        game.asset("HUD", "hud", std::string("'elements': [") + element + "]");
        const Diagnostics problems = game.project.diagnostics();
        const auto error = std::ranges::find(problems, Severity::error, &Diagnostic::severity);
        ASSERT_NE(error, problems.end()) << element;
        EXPECT_EQ(error->pointer, pointer);
    }
}

} // namespace

} // namespace stirrup::test
