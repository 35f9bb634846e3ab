#include "core/analysis/weapon_figures.h"
#include "core/analysis/why/weapon_causes.h"
#include "core/replay/trace.h"
#include "core/world/world_view.h"
#include "tests/support/allocations/count_allocations.h"
#include "tests/support/matchers.h"
#include "tests/support/online_game.h"
#include "tests/support/random.h"
#include "tests/support/sample_game.h"

#include <fmt/format.h>

namespace stirrup::test {

namespace {

constexpr Key fireKey = Key::LeftMouseButton;
constexpr Key nextKey = Key::MouseScrollDown;
constexpr Key previousKey = Key::MouseScrollUp;

/// In first person and looking level along X, with these fields in place of the sample's rifle.
struct Range : Game {
    explicit Range(const std::string& weapon, const std::string& objects = {}, int rate = 60)
        : Game(sampleGame(objects)) {
        file("combat/Rifle.json", "{'type': 'weapon', " + weapon + "}").restart(rate);
        tap(*this, Key::V);
        run(rate / 2);
    }

    Json traced(const std::string& field) const { return traceOf(world, definitions)["players"].items()[0][field]; }
    double lost() const { return 100 - world.dummies[0].health; }
    /// The ticks from now in which a shot is fired.
    std::vector<int> ticksOfShots(int ticks) {
        std::vector<int> found;
        for (int tick = 0; tick < ticks; ++tick)
            if (countEvents(*this, EventType::shot, 1) > 0)
                found.push_back(tick);
        return found;
    }
};

/// One whose near side is that far from the eye, at the height of its chest.
std::string targetAt(double distance) {
    return fmt::format("{{'type': 'box', 'center': [{0}, 0, 25], 'size': [100, 100, 50]}},"
                       "{{'type': 'dummy', 'name': 'Target', 'position': [{0}, 0, 50]}},",
                       distance + 42);
}

TEST(Pellets, EachIsAShotWithTheWholeDamageForOneRound) {
    Range range("'pellets': 7, 'spread': 2, 'damage': 6", targetAt(300));
    EXPECT_EQ(countEvents(range.press(fireKey), EventType::shot, 1), 7);
    EXPECT_EQ(range.lost(), 42);
    EXPECT_EQ(range.player().weapon.ammo, 24);
}

TEST(Pellets, ATargetThatTheFirstKillsStopsTheRestAlsoWithNoAbilities) {
    Range range("'pellets': 7, 'damage': 100", targetAt(300) + targetAt(600));
    range.file("combat/HUD_Default.json", "{'type': 'hud'}")
        .file("abilities/GA_WeaponWheel.json", "{'type': 'effect'}");
    ASSERT_EQ(range.definitions.rules->book, nullptr);
    EXPECT_EQ(countEvents(range.press(fireKey), EventType::died, 1), 1);
}

TEST(Bursts, OneShortPressFiresThemAllAtAnyRate) {
    for (const int rate : {30, 60, 120}) {
        Range range("'burst': 3, 'burstInterval': 0.1, 'fireInterval': 0.5", {}, rate);
        EXPECT_EQ(countEvents(range.press(fireKey), EventType::shot, 1), 1);
        range.release(fireKey);
        EXPECT_THAT(range.ticksOfShots(2 * rate), testing::ElementsAre(rate / 10 - 1, rate / 5 - 1));
    }
}

TEST(Falloff, JoinsItsPointsAndIsFlatPastTheEnds) {
    for (const auto& [distance, damage] : {std::pair(200, 40), {750, 30}, {1250, 12}, {3000, 4}}) {
        Range range("'damage': 40, 'range': 5000, 'falloff': [[500, 1], [1000, 0.5], [1500, 0.1]]", targetAt(distance));
        tap(range, fireKey);
        EXPECT_NEAR(range.lost(), damage, 1e-6) << distance;
    }
}

TEST(Falloff, OutOfOrderIsAnErrorAtThatPoint) {
    Game game;
    game.asset("Gun", "weapon", "'falloff': [[500, 1], [1000, 0.5], [700, 0.1]]");
    const Diagnostic problem = game.project.diagnostics().at(0);
    EXPECT_EQ(problem.severity, Severity::error);
    EXPECT_EQ(problem.pointer, "/falloff/2");
}

TEST(Falloff, APercentageOrASpeedInMetresGetsAWarning) {
    EXPECT_THAT(Game().asset("Gun", "weapon", "'falloff': [[10, 100]]").problems(), HasSubstr("not a percentage"));
    EXPECT_THAT(Game().asset("Gun", "weapon", "'projectileSpeed': 30").problems(), HasSubstr("write 3000"));
}

TEST(Headshots, MultiplyOnlyAtTheTopOfTheCapsule) {
    const auto lostAt = [](double pitch) {
        Range range("'headMultiplier': 3", "{'type': 'dummy', 'position': [500, 0, 0]}");
        range.player().controller.pending.pitch = pitch;
        tap(range, fireKey);
        return range.lost();
    };
    EXPECT_EQ(lostAt(2), 30);
    EXPECT_EQ(lostAt(-5), 10);
}

TEST(Recoil, FollowsItsPatternAndComesBackAtAnyRate) {
    for (const int rate : {30, 60, 120}) {
        Range range("'recoil': [[0, 1], [0.5, 2]], 'recoilRecovery': 10, 'recoveryDelay': 0.2", {}, rate);
        range.press(fireKey).run(rate / 5 + 1).release(fireKey).run(rate / 5);
        const TickCommands& view = range.player().commands;
        EXPECT_NEAR(view.yaw, 1, 1e-9);
        EXPECT_NEAR(view.pitch, 5, 1e-9);
        range.run(rate / 5);
        EXPECT_NEAR(std::hypot(view.yaw, view.pitch), std::hypot(1, 5) - 2, 1e-9);
        range.run(rate);
        EXPECT_NEAR(std::hypot(view.yaw, view.pitch), 0, 1e-9);
    }
}

TEST(Recoil, WhatThePlayerPullsAgainstItDoesNotComeBackAsWell) {
    Range range("'recoil': [[0, 7]]");
    tap(range, fireKey);
    range.set(Key::MouseY, -40).run(120);
    EXPECT_NEAR(range.player().commands.pitch, 0, 1e-9);
}

TEST(Bloom, WidensTheSpreadUpToItsLimitAndFades) {
    Range range("'spread': 1, 'aimSpread': 0.25, 'bloom': 0.5, 'maxBloom': 1.25");
    tap(range, fireKey);
    EXPECT_EQ(range.traced("spread"), Json(1.5));
    range.press(fireKey).run(40);
    EXPECT_EQ(range.traced("spread"), Json(2.25));
    EXPECT_EQ(range.player().hud.shown.spread, 2.25);
    range.release(fireKey).press(Key::RightMouseButton).run(60);
    EXPECT_EQ(range.traced("spread"), Json(0.25));
}

TEST(Projectiles, FlyTheExactArcAtAnyRate) {
    for (const int rate : {10, 60, 144}) {
        Range range("'projectileSpeed': 2000, 'projectileGravityScale': 0.5, 'range': 9000", {}, rate);
        const Vec3 eye = eyeOf(range.player(), *range.definitions.character);
        range.press(fireKey).run().release(fireKey).run(rate / 2 - 1);
        EXPECT_THAT(range.world.projectiles.at(0).position - eye, isNear(1000, 0, -490.0 / 8, 1e-6));
    }
}

TEST(Projectiles, NeverPassThroughAThinWallAtAnySpeed) {
    Random random(17);
    for (int trial = 0; trial < 150; ++trial) {
        const double speed = std::pow(10, random.between(2.5, 7));
        const int rate = std::array{10, 30, 60, 240}[trial % 4];
        // A third lie just where a tick ends, and a third come toward the shot.
        const double step = speed / rate;
        const bool isAtATicksEnd = trial % 3 == 0 && step < 900;
        const double x = isAtATicksEnd ? step * std::ceil(300 / step) + 0.05 : random.between(900, 1500);
        const char* path = trial % 3 == 1 ? ", 'path': {'offset': [-700, 0, 0], 'speed': 600}" : "";
        Range range(fmt::format("'projectileSpeed': {}, 'projectileGravityScale': 0, 'range': 9000", speed),
                    fmt::format("{{'type': 'box', 'center': [{}, 0, 200], 'size': [0.1, 900, 400]{}}},", x, path) +
                        targetAt(1800),
                    rate);
        int hits = countEvents(range.press(fireKey), EventType::hit, 1);
        hits += countEvents(range.release(fireKey), EventType::hit, 7 * rate);
        ASSERT_EQ(hits, 1) << speed << " cm/s at " << rate << " Hz";
        ASSERT_EQ(range.lost(), 0) << speed << " cm/s at " << rate << " Hz";
    }
}

TEST(Projectiles, TwoHundredInFlightAllocateNothing) {
    Range range("'projectileSpeed': 900, 'projectileGravityScale': 0, 'range': 3100, 'fireInterval': 0.0166, "
                "'maxAmmo': 9999, 'spread': 1");
    range.press(fireKey).run(600);
    ASSERT_GE(range.world.projectiles.size(), 200U);
    const long long before = allocationCount();
    range.run(300);
    EXPECT_EQ(allocationCount(), before);
}

TEST(Projectiles, ADummyAimsAboveItsTarget) {
    Range range("'projectileSpeed': 1500, 'range': 5000",
                "{'type': 'dummy', 'position': [1500, 0, 0], 'shootsOnSight': true}");
    range.run(180);
    EXPECT_LT(range.player().health, 100);
}

TEST(Arsenal, GoesRoundAndEachWeaponKeepsItsAmmunition) {
    Range range("");
    tap(range, fireKey);
    std::vector<std::string> seen;
    for (const Key key : {nextKey, nextKey, previousKey, previousKey, previousKey, nextKey}) {
        tap(range, key);
        seen.push_back(fmt::format("{} {}", range.traced("equipped").text(), range.traced("ammo").number()));
    }
    EXPECT_THAT(seen, testing::ElementsAre("Shotgun 6", "Bow 1", "Shotgun 6", "Rifle 24", "Pistol 15", "Rifle 24"));
}

TEST(Arsenal, AWeaponFiresOnlyOnceItIsOut) {
    Range range("");
    range.press(nextKey).press(fireKey);
    EXPECT_THAT(range.ticksOfShots(60), testing::ElementsAre(24));
}

TEST(Arsenal, ASwitchInMidReloadOrMidBurstStrandsNothing) {
    Range range("'burst': 5, 'reserveAmmo': 30");
    tap(range, fireKey);
    tap(range, nextKey);
    EXPECT_EQ(countEvents(range, EventType::shot, 60), 0);
    tap(range, previousKey);
    EXPECT_EQ(countEvents(range, EventType::shot, 60), 0);

    tap(range, Key::R);
    ASSERT_TRUE(range.player().hud.shown.isReloading);
    tap(range, nextKey);
    EXPECT_FALSE(range.player().hud.shown.isReloading);
    tap(range.run(200), previousKey);
    EXPECT_EQ(range.traced("weapon"), Json("idle"));
    EXPECT_EQ(range.traced("ammo"), Json(24));
    EXPECT_EQ(range.traced("reserveAmmo"), Json(30));
    EXPECT_EQ(countEvents(range.press(fireKey), EventType::shot, 20), 5);
}

TEST(Arsenal, SwitchingAwayAndBackIsNoFasterThanWaiting) {
    Range range("'fireInterval': 1");
    tap(range, fireKey);
    tap(range, nextKey);
    tap(range, previousKey);
    range.press(fireKey);
    EXPECT_THAT(range.ticksOfShots(100), testing::ElementsAre(54));
}

TEST(Arsenal, TheSamplesWheelTakesOutWhatItPointsAtAndHoldsTheViewStill) {
    Range range("");
    range.press(Key::Tab).run(3).set(Key::MouseX, 20).run(3);
    EXPECT_EQ(range.traced("hud")["elements"].items()[0]["value"], Json(2));
    range.release(Key::Tab).run(3);
    EXPECT_EQ(range.traced("equipped"), Json("Shotgun"));
    EXPECT_EQ(range.traced("yaw"), Json(0));
}

TEST(WeaponFigures, TheTimeToKillAtADistanceIsTheSimulations) {
    for (const char* fields : {"'damage': 9, 'burst': 3, 'fireInterval': 0.3, 'falloff': [[0, 1], [2000, 0.2]]",
                               "'damage': 4, 'pellets': 5, 'maxAmmo': 2, 'autoReload': true",
                               "'damage': 30, 'projectileSpeed': 2500, 'projectileGravityScale': 0"}) {
        Range range(std::string("'range': 5000, ") + fields, targetAt(1000), 1000);
        const double start = range.world.time();
        for (range.press(fireKey); range.world.dummies[0].isAlive() && range.world.time() < 20;)
            range.run();
        const Weapon& weapon = range.definitions.weaponIn(range.player().weapon);
        EXPECT_NEAR(range.world.time() - start, measureWeapon(weapon, 100, 1000).timeToKill.value_or(0), 0.01)
            << fields;
    }
}

TEST(WhyOfWeapons, TellsHowAHitCameToItsDamage) {
    Range range("'damage': 40, 'range': 5000, 'falloff': [[500, 1], [1000, 0.5]]", targetAt(750));
    range.press(fireKey);
    const Cause hit = explainShooting(LoggedTick({range.world, range.definitions})).value().causes.back();
    EXPECT_EQ(hit.text, "a shot did 30 damage at 7.5 m: 40 × 0.75 for the distance");
    EXPECT_EQ(hit.pointer, "/falloff");
}

TEST(WeaponsOnline, AClientSwitchesAndLoosesAtOnceAndTheServerDecidesTheHit) {
    OnlineGame game({{.position = Vec3(1100, 2800, 0), .yaw = 90}, {.position = Vec3(900, 2700, 0)}},
                    LinkSettings{.latency = 0.15, .jitter = 0.02});
    game.run(60).tap(0, Key::V).tap(0, nextKey).tap(0, nextKey);
    const World& own = game.seenBy(0);
    const int bow = findByName(game.definitions.rules->weapons, "Bow");
    EXPECT_EQ(own.players[0].weapon.asset, bow);
    EXPECT_NE(game.world.players[0].weapon.asset, bow);
    game.run(60).tap(0, fireKey);
    EXPECT_EQ(own.projectiles.size(), 1U);
    size_t mostOwn = 0;
    size_t mostOthers = 0;
    game.run(90, [&] {
        mostOwn = std::max(mostOwn, own.projectiles.size());
        mostOthers = std::max(mostOthers, game.seenBy(1).projectiles.size());
    });
    EXPECT_EQ(mostOwn, 1U);
    EXPECT_EQ(mostOthers, 1U);
    EXPECT_EQ(traceOf(game.world, game.definitions)["objects"]["Target"]["health"], Json(50));
    EXPECT_EQ(game.seenBy(1).players[0].weapon.asset, bow);
    EXPECT_EQ(own.players[0].weapon.reserve, 19);
}

} // namespace

} // namespace stirrup::test
