#include "core/looks/listener.h"
#include "tests/support/ability_game.h"
#include "tests/support/cli.h"
#include "tests/support/look_game.h"
#include "tests/support/matchers.h"
#include "tests/support/sample_game.h"

namespace stirrup::test {
namespace {

std::vector<Heard> listenFor(Game& game, int ticks) {
    Listener listener;
    std::vector<Heard> all;
    for (int tick = 0; tick < ticks; ++tick)
        std::ranges::copy(listener.listen(game.run().world, game.definitions, 0), std::back_inserter(all));
    return all;
}

TEST(Sounds, AStepIsHeardJustAsAFootComesDown) {
    LookGame game;
    game.rider("'footstepSound': 'Step.wav'");
    EXPECT_TRUE(listenFor(game, 60).empty());
    game.push({0.3, 0}).run(60);
    Listener listener;
    int steps = 0;
    int landings = 0;
    bool wasDown = true;
    for (int tick = 0; tick < 600; ++tick) {
        steps += static_cast<int>(listener.listen(game.run().world, game.definitions, 0).size());
        const bool isDown = game.placeOf("leftFoot").z < 9.5;
        landings += isDown && !wasDown ? 1 : 0;
        wasDown = isDown;
    }
    EXPECT_GT(landings, 8);
    EXPECT_NEAR(steps, 2 * landings, 2);
}

TEST(Sounds, ACueIsHeardOnceFromItsSideAndFainterFromAfar) {
    AbilityGame game;
    game.ability("GA_A", "'duration': 0.5, 'windows': [{'type': 'cue', 'from': 0.1, 'sound': 'Ping.wav', 'volume': "
                         "0.5, 'offset': [0, 2000, 0]}]");
    const std::vector<Heard> heard = listenFor(game.press(Key::A), 40);
    ASSERT_EQ(heard.size(), 1U);
    EXPECT_EQ(heard[0].file, "Ping.wav");
    EXPECT_NEAR(heard[0].right, 0.125, 1e-6);
    EXPECT_LT(heard[0].left, heard[0].right / 2);
}

TEST(Sounds, TheSampleHasShotsHitsAndHooves) {
    const auto filesOf = [](const std::vector<Heard>& heard) {
        std::set<std::string> files;
        for (const Heard& one : heard)
            files.insert(one.file);
        return files;
    };
    Game game = sampleGame("{'type': 'dummy', 'position': [300, 55, 0]}");
    EXPECT_THAT(filesOf(listenFor(game.press(Key::LeftMouseButton), 30)),
                testing::ElementsAre("sounds/Hit.wav", "sounds/Impact.wav", "sounds/Shot.wav"));
    game = ridingGame();
    EXPECT_THAT(filesOf(listenFor(game.press(Key::W), 90)), testing::ElementsAre("sounds/Hoof.wav"));
}

TEST(Sounds, AMissingOrBrokenFileIsALocatedWarning) {
    const TempFolder project("starter");
    EXPECT_EQ(stirrup({"check", project.name()}).results, "");
    project.write("sounds/Footstep.wav", project.read("sounds/Footstep.wav").substr(0, 100));
    EXPECT_THAT(stirrup({"check", project.name()}).results, HasSubstr("damaged or incomplete"));
    project.write("sounds/Footstep.wav", "ID3 and the rest of an MP3 file");
    std::filesystem::remove(project.path() / "sounds/Hit.wav");
    EXPECT_THAT(
        stirrup({"check", project.name()}).results,
        testing::AllOf(HasSubstr("Mannequin.json:5: warning: \"sounds/Footstep.wav\" is silent: it is not a WAV file"),
                       HasSubstr("Mannequin.json:6: warning: \"sounds/Hit.wav\" is silent: there is no such file")));
}

} // namespace
} // namespace stirrup::test
