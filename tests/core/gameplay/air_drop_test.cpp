#include "core/analysis/scatter.h"
#include "core/world/drops/drops.h"
#include "tests/support/matchers.h"
#include "tests/support/random.h"
#include "tests/support/sample_game.h"
#include <fmt/format.h>

namespace stirrup::test {

namespace {

const std::string placed = "{'type': 'airDrop', 'name': 'Drop', 'airDrop': 'AD_Supply', 'position': [600, 0, 0]},";

Game dropGame(const std::string& fields, const std::string& objects = {}) {
    Game game = sampleGame(placed + objects);
    game.file("combat/AD_Supply.json", "{'type': 'airDrop', " + fields + "}").restart();
    return game;
}

Drop& destroy(Game& game, int ticks) {
    game.world.drops[0].order = DropOrder::destroy;
    return game.run(ticks).world.drops[0];
}

std::vector<ScatteredBox> sample(const ScatterSite& site, int runs) {
    std::vector<ScatteredBox> boxes;
    for (int run = 0; run < runs; ++run)
        std::ranges::move(scatter(site, run), std::back_inserter(boxes));
    return boxes;
}

/// Kolmogorov and Smirnov's distance from uniform on 0 to 1, scaled so that 1.95 is passed one time in a thousand.
template <class ShareOf>
double unevenness(const std::vector<ScatteredBox>& boxes, ShareOf shareOf) {
    std::vector<double> shares(boxes.size());
    std::ranges::transform(boxes, shares.begin(), shareOf);
    std::ranges::sort(shares);
    const auto count = static_cast<double>(shares.size());
    double worst = 0;
    for (size_t i = 0; i < shares.size(); ++i)
        worst = std::max(worst, std::abs(shares[i] - (static_cast<double>(i) + 0.5) / count));
    return worst * std::sqrt(count);
}

double headingOf(const ScatteredBox& box) {
    return math::atan2(box.launch.y, box.launch.x);
}

TEST(Scatter, OnFlatGroundBoxesLandWhereBallisticsSays) {
    for (const double scale : {0.5, 1.0, 3.0}) {
        for (const ScatteredBox& box : sample(flatSite({.boxGravityScale = scale}), 50)) {
            const double time = 2 * box.launch.z / (980 * scale);
            EXPECT_NEAR(box.time, time, 0.001);
            EXPECT_THAT(box.rest, isNear(box.launch.x * time, box.launch.y * time, 25, 0.3));
        }
    }
}

TEST(Scatter, SpeedsAndDirectionsAreUniform) {
    const std::vector<ScatteredBox> boxes = sample(flatSite({}), 1000);
    EXPECT_LT(unevenness(boxes, [](const ScatteredBox& box) { return (length(horizontal(box.launch)) - 800) / 400; }),
              1.95);
    EXPECT_LT(unevenness(boxes, [](const ScatteredBox& box) { return (box.launch.z - 800) / 200; }), 1.95);
    EXPECT_LT(unevenness(boxes, [](const ScatteredBox& box) { return (headingOf(box) + 180) / 360; }), 1.95);
}

TEST(Scatter, WithABiasTheRadiusSetsTheSpreadAndWithoutOneItDoesNothing) {
    double widest = 0;
    for (const ScatteredBox& box : sample(flatSite({.directionBias = {0, 2}}), 300))
        widest = std::max(widest, std::abs(headingOf(box) - 90));
    EXPECT_NEAR(widest, 29.5, 0.5);
    for (const double radius : {0.0, 7.0})
        EXPECT_NEAR(headingOf(scatter(flatSite({.randomCircleRadius = radius}), 0).at(0)),
                    headingOf(scatter(flatSite({}), 0).at(0)), 1e-9);
}

TEST(Scatter, ItsFirstRunIsTheExplosionThatAWorldSees) {
    Game game = dropGame("'bounciness': 0.4", "{'type': 'box', 'center': [1500, 0, 300], 'size': [100, 4000, 600]}");
    const std::vector<ScatteredBox> foretold = scatter(sitesIn(game.definitions, 0).at(0), 0);
    const Drop& drop = destroy(game, 900);
    ASSERT_EQ(drop.boxes.size(), 4U);
    for (size_t i = 0; i < 4; ++i)
        EXPECT_EQ(drop.boxes[i].position, foretold[i].rest);
}

TEST(Scatter, CountsRegionsWaterAndTheEdgeOfTheMap) {
    Game game = dropGame("'expect': {'region': 'North', 'per': 'drop', 'atLeast': 0.5}");
    game.file("levels/Yard.json",
              "{'type': 'level', 'objects': [" + placed +
                  "{'type': 'box', 'center': [600, 2400, -50], 'size': [9000, 4810, 100]},"
                  "{'type': 'region', 'name': 'North', 'center': [3600, 0, 0], 'size': [6000, 9000, 10]}, {'type': "
                  "'water', 'center': [-2400, 0, 0], 'size': [6000, 9000, 200]}]}");
    const ScatterSite site = sitesIn(game.definitions, 0).at(0);
    const ScatterSummary summary = summarize(sample(site, 300), site);
    EXPECT_NEAR(summary.offMap.ofBoxes, 0.5, 0.04);
    EXPECT_NEAR(summary.offMap.ofDrops, 15.0 / 16, 0.04);
    EXPECT_NEAR(summary.inWater.ofBoxes, 0.25, 0.04);
    EXPECT_NEAR(summary.regions.at(0).second.ofBoxes, 0.25, 0.04);
    EXPECT_LT(summary.regions.at(0).second.ofDrops, 0.02);
    EXPECT_THAT(checkScatter(game.project, *game.project.named("AD_Supply")).at(0).message,
                HasSubstr("of whole drops stay in North, but at least 50% should"));
}

TEST(SupplyBoxes, AlwaysComeToRestOutsideEverything) {
    for (unsigned seed = 0; seed < 25; ++seed) {
        Random random(seed);
        std::string objects;
        for (int i = 0; i < 80; ++i)
            objects += fmt::format("{{'type': 'ramp', 'position': [{}, {}, 0], 'angle': {}, 'yaw': {}}},",
                                   random.below(3000) - 900, random.below(3000) - 1500, 10 + random.below(60),
                                   random.below(360));
        const Game game =
            dropGame(fmt::format("'minLaunchSpeed': 0, 'maxLaunchSpeed': 700, 'boxRadius': {}, 'bounciness': {}",
                                 1 + random.below(60), random.below(4) / 4.0),
                     objects);
        const ScatterSite site = sitesIn(game.definitions, 0).at(0);
        for (const ScatteredBox& box : sample(site, 25)) {
            const Capsule sphere{box.rest, site.asset.boxRadius - 0.01};
            const Nearby nearby({site.stage->scene}, sphere.bounds());
            ASSERT_TRUE(nearby.fits(sphere)) << "seed " << seed;
            ASSERT_LT(box.time, 40) << "seed " << seed;
        }
    }
}

TEST(SupplyBoxes, RideAMovingFloorAndFallWhenTheirGroundIsEditedAway) {
    const std::string fields =
        "'minLaunchSpeed': 900, 'maxLaunchSpeed': 900, 'directionBias': [1, 0], 'randomCircleRadius': 0";
    Game game = dropGame(fields, "{'type': 'box', 'center': [2200, 0, 50], 'size': [1600, 3000, 100], 'path': "
                                 "{'offset': [0, 900, 0], 'speed': 100}}");
    const auto center = [&] {
        return centerOf(game.world.drops[0].boxes[0], game.definitions.stage->scene, game.world.time());
    };
    destroy(game, 180);
    const Vec3 before = center();
    game.run(60);
    EXPECT_THAT(center() - before, isNear(0, 100, 0, 1e-6));
    game.file("levels/Yard.json", "{'type': 'level', 'objects': [" + placed +
                                      "{'type': 'box', 'center': [0, 0, -50], 'size': [20000, 20000, 100]}]}")
        .run(60);
    EXPECT_NEAR(center().z, 25, 0.1);
}

TEST(AirDrops, TheCrateBlocksUntilOnlyItsBaseIsLeft) {
    Game game = dropGame("'dropHeight': 0");
    EXPECT_NEAR(game.press(Key::W).run(120).player().character.position.x, 500 - 42, 1);
    destroy(game, 18);
    EXPECT_NEAR(game.player().character.position.z, 12 + floorGap, 0.1);
}

TEST(AirDrops, OneThatLandsOnAPlayerPushesThemOut) {
    Game game = dropGame("'dropHeight': 400");
    place(game.world, 0, game.definitions, {Vec3(620, 10, 0)});
    const Capsule body = capsuleOf(game.run(120).player().character, *game.definitions.character);
    EXPECT_TRUE(Nearby({*game.world.props}, body.bounds()).fits(body));
}

TEST(AirDrops, ABoxOnTheGroundGivesWhatItsKindSays) {
    Game game = dropGame("'contents': ['medkit'], 'supplies': [{'name': 'medkit', 'health': 30, 'ammo': 2}]");
    place(game.world, 0, game.definitions, {horizontal(destroy(game, 300).boxes.at(0).position)});
    game.player().health = 50;
    game.player().weapon.ammo = 1;
    EXPECT_EQ(tap(game, Key::E)["events"].items().at(0)["kind"], Json("medkit"));
    EXPECT_EQ(game.player().health, 80);
    EXPECT_EQ(game.player().weapon.ammo, 3);
    EXPECT_TRUE(game.world.drops[0].boxes.empty());
}

TEST(AirDrops, OfThoseCalledTheNewestSixteenAreKept) {
    Game game = dropGame("");
    for (int i = 0; i < 20; ++i)
        tap(game, Key::T);
    ASSERT_EQ(game.world.drops.size(), 17U);
    EXPECT_EQ(game.world.drops[0].name, "Drop");
    EXPECT_EQ(game.world.drops[1].name, "Called5");
}

TEST(AirDrops, ACrateFollowsItsGroundThroughAnyEdit) {
    Game game = dropGame("");
    game.run(460);
    for (const char* floor : {"[9000, 0, -50]", "[0, 0, -50]", "[0, 0, 850]"})
        game.file("levels/Yard.json", "{'type': 'level', 'objects': [" + placed +
                                          "{'type': 'box', 'size': [2000, 2000, 100], 'center': " + floor + "}]}")
            .run(5);
    EXPECT_NEAR(game.world.drops[0].position.z, 900, 1e-6);
}

TEST(AirDrops, OneThatStartsInsideTheFloorLandsOnIt) {
    Game game = dropGame("'dropHeight': 0", "{'type': 'airDrop', 'airDrop': 'AD_Supply', 'position': [0, 900, -20]}");
    EXPECT_NEAR(game.run(30).world.drops[1].position.z, 0, 1e-6);
}

TEST(AirDrops, EditsInMidActionStrandNothing) {
    Random random(5);
    Game game = dropGame("");
    for (int round = 0; round < 300; ++round) {
        if (!game.world.drops.empty())
            game.world.drops[random.below(static_cast<int>(game.world.drops.size()))].order =
                static_cast<DropOrder>(random.below(4));
        game.set(Key::T, random.below(2))
            .set(Key::E, random.below(2))
            .set(Key::LeftMouseButton, random.below(2))
            .run(random.below(40));
        if (random.oneIn(10))
            game.erase("combat/AD_Supply");
        else if (random.oneIn(4))
            game.file("levels/Yard.json", fmt::format("{{'type': 'level', 'objects': [{} {{'type': 'box', 'center': "
                                                      "[0, 0, {}], 'size': [20000, 20000, 100]}}]}}",
                                                      random.oneIn(2) ? placed : "", -50 - random.below(50)));
        else
            game.file("combat/AD_Supply.json",
                      fmt::format("{{'type': 'airDrop', 'slots': {}, 'boxRadius': {}, 'health': {}, 'dropHeight': {}}}",
                                  random.below(5), 1 + random.below(90), 1 + random.below(50), random.below(900)));
    }
    for (const Drop& drop : game.release(Key::LeftMouseButton).run(900).world.drops) {
        EXPECT_NE(drop.state, DropState::falling);
        EXPECT_EQ(drop.flying, 0);
        EXPECT_EQ(drop.health > 0, drop.state != DropState::destroyed);
    }
    EXPECT_EQ(game.player().weapon.phase, WeaponPhase::idle);
}

} // namespace

} // namespace stirrup::test
