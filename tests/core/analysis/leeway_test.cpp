#include "core/analysis/leeway/leeway.h"
#include "core/assets/pointer.h"
#include "core/replay/expectations.h"
#include "tests/support/ability_game.h"
#include "tests/support/cli.h"
#include "tests/support/matchers.h"
#include "tests/support/sample_game.h"
#include "tests/support/temp_folder.h"

#include <fmt/format.h>

namespace stirrup::test {

namespace {

/// A run at a gap, which only a jump near the edge clears.
Game gapGame(double coyoteTime = 0) {
    Game game = sampleGame();
    game.asset("Gap", "level",
               "'objects': [{'type': 'box', 'center': [0, 0, -50], 'size': [1000, 500, 100]}, "
               "{'type': 'box', 'center': [2200, 0, -50], 'size': [2000, 500, 100]}]");
    game.file("characters/Hero.json", fmt::format("{{'type': 'character', 'maxWalkSpeed': 500, 'jumpZVelocity': 700, "
                                                  "'coyoteTime': {}}}",
                                                  coyoteTime));
    game.asset(
        "Leap", "take",
        "'level': 'Gap', 'ticks': 170, 'players': [{'position': [0, 0, 0]}], 'events': [{'tick': 0, 'key': 'W'}, "
        "{'tick': 66, 'key': 'SpaceBar'}, {'tick': 70, 'key': 'SpaceBar', 'value': 0}], 'expect': [{'tick': 169, "
        "'path': '/players/0/position/0', 'atLeast': 1200}, {'tick': 169, 'path': '/players/0/mode', 'equals': "
        "'walking'}]");
    return game;
}

std::vector<Leeway> leewayOf(const Project& project, std::string_view take, int reach = mostTicksInTake) {
    Progress progress;
    return findLeeway(project, project.named(take)->as<Take>(), progress, reach);
}

/// By editing the take's file, and testing that.
bool passesShifted(const Project& project, const Asset& take, const Press& press, int shift) {
    Json edited = take.canonical.tree;
    edited.set("ticks", take.as<Take>()->length());
    for (const int event : press.events)
        pointer::make(edited, fmt::format("/events/{}/tick", event)) = take.as<Take>()->events[event].tick + shift;
    return runExpectations(project, project.compileAlone(assetFileFromTree("Shifted.json", edited))).empty();
}

void expectSameAsTryingEveryTick(const Project& project, std::string_view name) {
    const Asset& take = *project.named(name);
    for (const Leeway& leeway : leewayOf(project, name)) {
        const Press& press = leeway.press;
        int earliest = press.tick;
        while (earliest > 0 && passesShifted(project, take, press, earliest - 1 - press.tick))
            --earliest;
        int latest = press.tick;
        while (latest + 1 < take.as<Take>()->length() && passesShifted(project, take, press, latest + 1 - press.tick))
            ++latest;
        EXPECT_EQ(std::pair(leeway.earliest, leeway.latest), std::pair(earliest, latest))
            << name << ", " << press.name() << " at " << press.tick;
    }
}

TEST(LeewayOfATake, AgreesWithTryingEveryTick) {
    const Game game = gapGame();
    for (const char* take :
         {"Leap", "OpenTheDoor", "DismountRunning", "PistolBurst60Hz", "CarefulWhileHeld", "OnlineDuel"})
        expectSameAsTryingEveryTick(game.project, take);
    const Game duel = gameOfSample("duel");
    for (const std::string_view take : duel.project.catalog().namesOfType(Take::typeName))
        if (duel.project.named(take)->as<Take>()->length() <= 150)
            expectSameAsTryingEveryTick(duel.project, take);
}

TEST(LeewayOfATake, GrowsWithCoyoteTimeAndSaysWhereTheSearchEnded) {
    const Game strict = gapGame();
    const Leeway before = leewayOf(strict.project, "Leap").at(1);
    const Leeway after = leewayOf(gapGame(0.1).project, "Leap").at(1);
    EXPECT_EQ(after.earliest, before.earliest);
    EXPECT_GT(after.latest, before.latest + 2);
    EXPECT_FALSE(after.mayBeEarlier || after.mayBeLater);
    const Leeway near = leewayOf(strict.project, "Leap", 1).at(1);
    EXPECT_EQ(std::tuple(near.earliest, near.latest, near.mayBeEarlier), std::tuple(65, 67, true));
}

TEST(LeewayOfATake, TheShareOfTriesIsThatOfTheBandUnderTheSpread) {
    const Game game = gapGame();
    const Leeway band = leewayOf(game.project, "Leap").at(1);
    Progress progress;
    const auto shares =
        findSuccessShares(game.project, game.project.named("Leap")->as<Take>(), {0.1, 0.1}, progress, 400);
    ASSERT_EQ(shares.size(), 6U);
    for (const SuccessShare& one : shares) {
        const auto below = [&](double tick) {
            return std::erfc(-((tick - 66) / 60 - one.lag) / 0.1 / std::sqrt(2)) / 2;
        };
        EXPECT_NEAR(one.share, below(band.latest + 0.5) - below(band.earliest - 0.5), one.tickRate == 60 ? 0.06 : 0.15)
            << one.tickRate << " Hz with " << one.lag;
    }
    EXPECT_LT(shares[3].share, shares[2].share - 0.1);
}

TEST(LeewayOfATake, IsRefusedForOneThatFailsOrChecksNothing) {
    const TempFolder project("starter");
    const auto leewayWith = [&](const std::string& expect) {
        project.write("Hop.json", json("{'type': 'take', 'ticks': 40, 'events': [{'tick': 20, 'key': 'SpaceBar'}, "
                                       "{'tick': 21, 'key': 'MouseX', 'value': 5}], 'expect': [" +
                                       expect + "]}"));
        return stirrup({"leeway", project.name(), "Hop"});
    };
    EXPECT_EQ(leewayWith("{'tick': 30, 'path': '/players/0/mode', 'equals': 'falling'}").results,
              json("[\n  {'tick': 20, 'key': 'SpaceBar', 'earliest': 0, 'latest': 30}\n]\n"));
    const Outcome failing = leewayWith("{'tick': 30, 'path': '/players/0/mode', 'equals': 'swimming'}");
    EXPECT_EQ(std::pair(failing.status, failing.results), std::pair(1, std::string()));
    EXPECT_THAT(failing.messages, HasSubstr("already fails"));
    EXPECT_THAT(leewayWith("").messages, HasSubstr("no expectations"));
}

} // namespace

} // namespace stirrup::test
