#include "tests/support/matchers.h"
#include "tests/support/online_game.h"
#include "tests/support/sample_game.h"

namespace stirrup::test {

namespace {

constexpr Vec3 liftVelocity{120, 0, 160};

/// Two players on a slanting lift, the second on a horse if it is named.
OnlineGame onLift(const LinkSettings& link, const std::string& riding = {}) {
    OnlineGame game({}, std::nullopt);
    game.project = sampleGame("{'type': 'box', 'center': [0, 0, 490], 'size': [3000, 3000, 20], 'path': {'offset': "
                              "[3000, 0, 4000], 'speed': 200}}, {'type': 'horse', 'name': 'Bess', 'mount': 'Horse', "
                              "'position': [0, 600, 500]}")
                       .project;
    game.definitions = game.project.definitions();
    game.world = makeWorld(
        game.definitions, 60,
        std::array{PlayerStart{Vec3(0, -200, 500)}, PlayerStart{.position = Vec3(0, 200, 500), .riding = riding}});
    game.connect(link);
    return game;
}

Vec3 overLift(const Vec3& position, const World& world) {
    return position - liftVelocity * world.time() - worldUp * 500.0;
}

TEST(MovingFloors, EveryWorldShowsAPlayerAndAHorseStandingOnTheLift) {
    OnlineGame game = onLift({.latency = 0.15, .jitter = 0.05, .loss = 0.1});
    game.run(60).run(90, [&] {
        for (const World* world : {&std::as_const(game).world, &game.seenBy(0), &game.seenBy(1)}) {
            ASSERT_THAT(overLift(world->players[1].character.position, *world), isNear(0, 200, floorGap, 0.1));
            ASSERT_THAT(overLift(world->horses[0].body.position, *world), isNear(0, 600, floorGap, 0.1));
        }
    });
    EXPECT_EQ(game.client(1).corrections, 0);
}

TEST(MovingFloors, AJumpOnTheLiftIsSeenAtItsHeightAndNeedsNoCorrection) {
    OnlineGame game = onLift({.latency = 0.1});
    const double speed = game.definitions.character->jumpZVelocity;
    double highest = 0;
    double lowest = floorGap;
    game.run(30).tap(1, Key::SpaceBar).run(150, [&] {
        const double height = overLift(game.seenBy(0).players[1].character.position, game.seenBy(0)).z;
        highest = std::max(highest, height);
        lowest = std::min(lowest, height);
    });
    EXPECT_NEAR(highest - floorGap, speed * speed / (2 * 980), 2);
    EXPECT_GT(lowest, -0.1);
    EXPECT_EQ(game.client(1).corrections, 0);
}

TEST(MovingFloors, ARiderGetsOffOnTheLiftAsTheyDoOffline) {
    OnlineGame game = onLift({.latency = 0.1}, "Bess");
    game.run(30).tap(1, Key::Z).run(150);
    for (const World* world : {&std::as_const(game).world, &game.seenBy(0), &game.seenBy(1)}) {
        EXPECT_THAT(overLift(world->players[1].character.position, *world), isNear(0, 600 - 111, floorGap, 12));
        EXPECT_THAT(overLift(world->horses[0].body.position, *world), isNear(0, 600, floorGap, 0.1));
    }
    EXPECT_EQ(game.client(1).corrections, 0);
}

} // namespace

} // namespace stirrup::test
