#include "core/project/bundle.h"
#include "tests/support/matchers.h"
#include "tests/support/sample_game.h"

#include <stirrup/stirrup.hpp>

namespace stirrup::test {

namespace {

/// Where a rider is, tick by tick, after asking to get off to the right.
std::vector<Vec3> wayOff(const std::string& section, const std::string& row) {
    Game game = ridingGame();
    game.file("animation/AM_Dismount.json",
              "{'type': 'montage', 'sections': [{'name': 'Off', 'clip': 'Vault', 'rootMotion': true" + section + "}]}")
        .file("tables/DT_Dismount.json",
              "{'type': 'conditionTable', 'inputs': [{'name': 'direction', 'kind': 'enum', 'values': ['left', "
              "'right']}], 'rows': [{'name': 'Only', 'montage': 'AM_Dismount', 'section': 'Off'" +
                  row + "}]}");
    tap(game, Key::X);
    std::vector<Vec3> way(90);
    std::ranges::generate(way, [&] { return game.run().player().character.position; });
    return way;
}

TEST(MirroredRows, PlayExactlyAsATwinSectionWould) {
    const std::vector<Vec3> twin = wayOff(", 'mirrored': true", "");
    EXPECT_GT(twin.back().y, 50);
    EXPECT_EQ(wayOff("", ", 'mirrored': true"), twin);
    EXPECT_EQ(wayOff("", ", 'mirrorBy': 'direction'"), twin);
    EXPECT_EQ(wayOff(", 'mirrored': true", ", 'mirrored': true, 'mirrorBy': 'direction'"), twin);
    EXPECT_EQ(wayOff("", ", 'mirrored': true, 'playRate': 2"), wayOff(", 'mirrored': true, 'playRate': 2", ""));
    EXPECT_NE(wayOff("", ", 'mirrored': true, 'playRate': 2"), twin);
}

TEST(MirroredRows, NeedAnInputThatHasSides) {
    Game game;
    game.asset("DT", "conditionTable",
               "'inputs': [{'name': 'speed', 'kind': 'number'}], 'rows': [{'name': 'A', 'mirrorBy': 'speed'}]");
    EXPECT_THAT(game.problems(), HasSubstr("has no side to mirror by"));
}

TEST(MirroredRows, ReachAGameThroughC) {
    Game game;
    game.asset(
        "DT", "conditionTable",
        "'inputs': [{'name': 'flip', 'kind': 'bool'}], 'rows': [{'name': 'A', 'mirrorBy': 'flip', 'playRate': 1.5}]");
    const runtime::Bundle bundle = runtime::Bundle::parse(writeBundle(game.project));
    for (const bool flips : {false, true}) {
        const StirrupManner manner =
            bundle.lookUpManner("DT", std::array{StirrupCondition{runtime::Id("flip"), 0, flips ? 1.0 : 0.0}});
        EXPECT_EQ(manner.isMirrored != 0, flips);
        EXPECT_EQ(manner.playRate, 1.5);
    }
}

} // namespace

} // namespace stirrup::test
