#include "core/assets/json_reader.h"
#include "core/assets/json_writer.h"
#include "tests/support/cli.h"
#include "tests/support/game.h"
#include "tests/support/matchers.h"
#include "tests/support/random.h"
#include "tests/support/temp_folder.h"

#include <fmt/format.h>
#include <sstream>

namespace stirrup::test {

namespace {

class Solving : public testing::Test {
protected:
    Solving() {
        project.write("Floor.json", json("{'type': 'level', 'objects': [{'type': 'box', 'center': [0, 0, -50], "
                                         "'size': [90000, 90000, 100]}]}"));
        project.write("Hop.json",
                      json("{'type': 'take', 'level': 'Floor', 'ticks': 330, 'players': [{'position': [0, 0, 0]}], "
                           "'events': [{'tick': 0, 'key': 'W'}, {'tick': 80, 'key': 'SpaceBar'}, "
                           "{'tick': 95, 'key': 'D'}, {'tick': 110, 'key': 'D', 'value': 0}, "
                           "{'tick': 260, 'key': 'W', 'value': 0}]}"));
    }

    Outcome run(const std::string& command, std::vector<std::string> options = {}) const {
        options.insert(options.begin(), {command, project.name()});
        return stirrup(options);
    }
    Json hero() const { return parseJson(project.read("characters/Hero.json")).tree.value(); }
    void setHero(const Json::Object& values) const {
        Json changed = hero();
        for (const auto& [name, value] : values)
            changed.set(name, value);
        project.write("characters/Hero.json", writeJson(changed));
    }
    Json figures(const std::vector<std::string>& names = {}) const {
        return parseJson(run("feel", names).results).tree.value();
    }
    /// The height and the air time that playing the take shows.
    std::pair<double, double> playedJump() const {
        std::istringstream trace(run("play", {"Hop"}).results);
        std::vector<double> heights;
        double airTime = 0;
        for (std::string line; std::getline(trace, line);) {
            const Json player = parseJson(line).tree.value()["players"].items().front();
            heights.push_back(player["position"].items()[2].number());
            airTime += player["mode"].text() == "falling" ? 1.0 / 60 : 0;
        }
        return {std::ranges::max(heights) - heights.front(), airTime};
    }

    TempFolder project{"frontier"};
};

TEST_F(Solving, RandomJumpsPlayAsTheyWereAskedFor) {
    Random random(1);
    for (int round = 0; round < 8; ++round) {
        const double height = std::round(random.between(40, 400));
        const double airTime = std::round(random.between(40, 150)) / 100;
        const Outcome solved = run("solve", {"--vary", "Hero/jumpZVelocity", "--vary", "Hero/gravityScale", "--want",
                                             fmt::format("jump.height={}", height), "--want",
                                             fmt::format("jump.airTime={}", airTime), "--write"});
        ASSERT_EQ(solved.status, 0) << solved.messages;
        const auto [playedHeight, playedTime] = playedJump();
        // The top falls between two ticks, and the landing within one.
        const double missedTop = 980 * hero()["gravityScale"].number() / 2 / 120 / 120;
        EXPECT_NEAR(playedHeight, height, 0.3 + missedTop);
        EXPECT_NEAR(playedTime, airTime - 0.5 / 60, 0.5 / 60 + 0.002);
        EXPECT_LE(writeNumber(hero()["jumpZVelocity"].number()).size(), 6U) << solved.results;
    }
}

TEST_F(Solving, ReachesWhateverOtherValuesHaveGiven) {
    const std::vector<std::pair<std::vector<std::string>, std::vector<std::string>>> tasks{
        {{"jump.widestGap"}, {"maxWalkSpeed"}},
        {{"jump.highestLedge", "jump.length"}, {"jumpZVelocity", "maxWalkSpeed"}},
        {{"run.timeToTopSpeed", "run.stoppingDistance"}, {"maxAcceleration", "brakingDecelerationWalking"}},
        {{"sprint.widestGap", "jump.airTime", "jump.height"}, {"maxSprintSpeed", "gravityScale", "jumpZVelocity"}}};
    Random random(2);
    setHero({{"maxAcceleration", 2000}, {"maxSprintSpeed", 800}, {"gravityScale", 1.5}});
    const std::string original = project.read("characters/Hero.json");
    for (int round = 0; round < 12; ++round) {
        const auto& [wanted, fields] = tasks[round % tasks.size()];
        project.write("characters/Hero.json", original);
        std::vector<std::string> options{"--write"};
        for (const std::string& field : fields) {
            setHero({{field, hero()[field].number() * random.between(0.4, 2.5)}});
            options.insert(options.end(), {"--vary", "Hero/" + field});
        }
        const Json targets = figures(wanted);
        for (const auto& [name, value] : targets.members())
            options.insert(options.end(), {"--want", name + "=" + writeNumber(value.number())});
        project.write("characters/Hero.json", original);
        const Outcome solved = run("solve", options);
        ASSERT_EQ(solved.status, 0) << solved.results << solved.messages;
        for (const auto& [name, value] : targets.members())
            EXPECT_NEAR(figures({name})[name].number(), value.number(), 0.001 * value.number() + 0.03) << name;
    }
}

TEST_F(Solving, GivesRoundValuesAndLeavesAloneWhatItNeedNotMove) {
    const Outcome solved = run("solve", {"--want", "jump.height=0.9m", "--vary", "hero/jump z velocity", "--vary",
                                         "Hero/airControl", "--json"});
    EXPECT_EQ(parseJson(solved.results).tree.value()["values"],
              tree("{'Hero/jumpZVelocity': 420, 'Hero/airControl': 0.35}"));
    EXPECT_EQ(hero()["jumpZVelocity"], Json(700)) << "without --write";
    ASSERT_EQ(run("solve", {"--want", "jump.widestGap>=1000", "--lock", "jump.height", "--write"}).status, 0);
    EXPECT_EQ(hero()["jumpZVelocity"], Json(700));
    EXPECT_THAT(figures()["jump.widestGap"].number(), testing::AllOf(testing::Ge(1000), testing::Lt(1060)));
}

TEST_F(Solving, CrossesTheStepsOfATimeToKillAndFindsAShare) {
    ASSERT_EQ(run("solve", {"--want", "Rifle/kill.time@500=500ms", "--vary", "Rifle/damage", "--write"}).status, 0);
    EXPECT_EQ(parseJson(project.read("combat/Rifle.json")).tree.value()["damage"], Json(17));
    ASSERT_EQ(run("solve", {"--want", "AD_Supply/drops.DropSite=99%", "--write"}).status, 0);
    EXPECT_NEAR(figures()["AD_Supply/drops.DropSite"].number(), 0.9925, 0.00251);
}

TEST_F(Solving, SaysWhatIsInTheWayAndWritesNothing) {
    const Files before = project.files();
    for (const auto& [options, obstacle] : std::vector<std::pair<std::vector<std::string>, std::string>>{
             {{"--want", "jump.height=120", "--vary", "Hero/airControl"}, "Let Hero/jumpZVelocity"},
             {{"--want", "jump.height=120", "--lock", "jump.airTime", "--vary", "Hero/jumpZVelocity"}, "together with"},
             {{"--want", "jump.widestGap=100", "--vary", "Hero/coyoteTime"}, "coyoteTime is at its limit, 0"},
             {{"--want", "Rifle/kill.time=0.55", "--vary", "Rifle/damage"}, "in steps"},
             {{"--want", "AD_Supply/boxes.DropSite=1", "--vary", "AD_Supply/minLaunchSpeed"}, "cannot be met"}}) {
        std::vector<std::string> writing = options;
        writing.emplace_back("--write");
        const Outcome outcome = run("solve", writing);
        EXPECT_EQ(outcome.status, 1);
        EXPECT_THAT(outcome.messages, HasSubstr(obstacle));
        EXPECT_THAT(outcome.results, HasSubstr("The nearest"));
    }
    EXPECT_EQ(project.files(), before);
}

TEST_F(Solving, TheNearestValuesAreValidAndKeepWhatIsLocked) {
    const auto nearest = [&](std::vector<std::string> options) {
        options.emplace_back("--json");
        return parseJson(run("solve", options).results).tree.value();
    };
    EXPECT_LE(
        nearest({"--want", "jump.widestGap=15000", "--vary", "capsuleRadius"})["values"]["Hero/capsuleRadius"].number(),
        96);
    EXPECT_GT(nearest({"--want", "jump.height=1e8"})["figures"]["jump.height"].number(), 10'000);
    EXPECT_NEAR(nearest({"--want", "jump.height=120", "--lock", "jump.airTime", "--vary",
                         "jumpZVelocity"})["figures"]["jump.airTime"]
                    .number(),
                1.43, 0.01);
    EXPECT_LT(nearest({"--want", "AD_Supply/drops.DropSite>=95%"})["figures"]["AD_Supply/drops.DropSite"].number(),
              0.98);
}

TEST_F(Solving, NamesTheNearestToWhatItDoesNotKnow) {
    for (const auto& [want, vary, message] :
         std::vector<std::array<std::string, 3>>{{"jump.hieght=1", "Hero/gravityScale", "\"jump.height\""},
                                                 {"jump.height=1", "Hero/jumpVelocity", "\"jumpZVelocity\""},
                                                 {"jump.height=1", "Heor/gravityScale", "\"Hero\""},
                                                 {"jump.height=1", "Hero/pawn", "not a number"},
                                                 {"jump.height=1", "AD_Supply/size", "AD_Supply/size/0"},
                                                 {"jump.height=1,5", "Hero/gravityScale", "point for its decimals"},
                                                 {"jump.height", "Hero/gravityScale", "has no value"}}) {
        const Outcome outcome = run("solve", {"--want", want, "--vary", vary});
        EXPECT_EQ(outcome.status, 2);
        EXPECT_THAT(outcome.messages, HasSubstr(message));
    }
}

TEST_F(Solving, AFitRecoversACharacterFromItsOwnTrace) {
    Random random(3);
    const TempFolder traces;
    const std::string original = project.read("characters/Hero.json");
    for (int round = 0; round < 2; ++round) {
        const Json::Object truth{{"maxWalkSpeed", 300 + random.below(500)},
                                 {"maxAcceleration", 1000 + 10 * random.below(300)},
                                 {"jumpZVelocity", 400 + random.below(500)},
                                 {"gravityScale", (110 + random.below(150)) / 100.0}};
        setHero(truth);
        traces.write("game.jsonl", run("play", {"Hop"}).results);
        project.write("characters/Hero.json", original);
        std::vector<std::string> options{
            "--fit", traces.name() + "/game.jsonl", "Hop", "--write", "--vary", "Hero/maxSwimSpeed"};
        for (const auto& [name, value] : truth)
            options.insert(options.end(), {"--vary", "Hero/" + name});
        const Outcome fitted = run("solve", options);
        ASSERT_EQ(fitted.status, 0) << fitted.messages;
        for (const auto& [name, value] : truth)
            EXPECT_EQ(hero()[name], value) << fitted.results;
        EXPECT_THAT(fitted.results, HasSubstr("maxSwimSpeed: stays 300, since"));
    }
    EXPECT_EQ(run("solve", {"--fit", traces.name() + "/game.jsonl", "Hop", "--vary", "Rifle/damage"}).status, 1);
    EXPECT_EQ(run("solve", {"--fit", traces.name() + "/game.jsonl", "StepLimit"}).status, 1);
}

TEST(PinnedFigures, FailOnceAnEditMovesThem) {
    const TempFolder project("starter");
    const auto testWith = [&](int velocity, const std::string& pin) {
        project.write(
            "characters/Hero.json",
            json(fmt::format("{{'type': 'character', 'jumpZVelocity': {}, 'expect': [{{{}}}]}}", velocity, pin)));
        return stirrup({"test", project.name()});
    };
    const std::string pin = "'figure': 'jump.height', 'atLeast': 89, 'atMost': 91";
    EXPECT_EQ(testWith(420, pin).status, 0);
    EXPECT_THAT(testWith(700, pin).results, HasSubstr("jump.height is 250, but should be at most 91"));
    EXPECT_THAT(testWith(0, pin).results, HasSubstr("never reached"));
    for (const char* slip : {"'figure': 'jump.height'", "'figure': 'jump.heihgt', 'atLeast': 1",
                             "'figure': 'jump.height', 'atLeast': 1, 'atMots': 2"})
        EXPECT_EQ(testWith(420, slip).status, 1) << slip;
    project.write("Gun.json", json("{'type': 'weapon', 'expect': [{'figure': 'kill.time', 'atMost': 0.8}]}"));
    EXPECT_THAT(testWith(420, pin).results, HasSubstr("kill.time is 0.9, but"));
}

} // namespace

} // namespace stirrup::test
