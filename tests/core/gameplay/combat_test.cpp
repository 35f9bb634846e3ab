#include "core/analysis/weapon_figures.h"
#include "core/looks/actor_view.h"
#include "core/replay/trace.h"
#include "core/world/shots/shots.h"
#include "core/world/world_view.h"
#include "tests/support/matchers.h"
#include "tests/support/property.h"
#include "tests/support/random.h"
#include "tests/support/sample_game.h"
#include <fmt/format.h>

namespace stirrup::test {

namespace {

constexpr Key trigger = Key::LeftMouseButton;
const std::string target = "{'type': 'dummy', 'name': 'Target', 'position': [500, 0, 0]},";

Game armed(const std::string& weapon, const std::string& objects = {}, int rate = 60) {
    Game game = sampleGame(objects);
    game.file("combat/Rifle.json", "{'type': 'weapon', " + weapon + "}").restart(rate);
    return game;
}

TEST(Weapon, KeepsItsRhythmWithoutDriftAtAnyRate) {
    for (const int rate : {10, 30, 60, 144, 1000}) {
        for (const double interval : {0.001, 0.07, 0.1}) {
            Game game = armed(fmt::format("'maxAmmo': 100000, 'fireInterval': {}", interval), {}, rate);
            EXPECT_EQ(countEvents(game.press(trigger), EventType::shot, 7 * rate + 1), std::lround(7 / interval) + 1)
                << rate << " Hz, " << interval;
        }
    }
}

TEST(Weapon, TappingCannotBeatItsRateAndASemiAutomaticNeedsIt) {
    for (const char* fields : {"'automatic': true", "'automatic': false"}) {
        Game game = armed(fields);
        int shots = 0;
        for (int tick = 0; tick < 60; ++tick)
            shots += countEvents(game.set(trigger, tick % 2 == 0 ? 1 : 0), EventType::shot, 1);
        EXPECT_EQ(shots, 10);
    }
    Game game = armed("'automatic': false");
    EXPECT_EQ(countEvents(game.press(trigger), EventType::shot, 60), 1);
}

TEST(Weapon, AReloadTakesFromALimitedReserve) {
    Game game = armed("'maxAmmo': 5, 'reserveAmmo': 3, 'autoReload': true");
    EXPECT_EQ(countEvents(game.press(trigger), EventType::shot, 600), 8);
    EXPECT_EQ(game.player().weapon.phase, WeaponPhase::idle);
}

TEST(Weapon, TheEditorsTimeToKillIsTheSimulations) {
    Game game = armed("'maxAmmo': 4, 'autoReload': true, 'damage': 9", target, 1000);
    game.press(trigger);
    while (game.world.dummies[0].isAlive() && game.world.ticksDone < 9000)
        game.run();
    EXPECT_NEAR(game.world.time(),
                measureWeapon(game.definitions.weaponIn(game.player().weapon), 100).timeToKill.value_or(0), 0.005);
}

TEST(Shots, ReachAsFarAsTheRangeAndPassThroughTeammates) {
    const auto healthAfter = [](const std::string& weapon, const std::string& between) {
        Game game = armed(weapon, target + between);
        tap(game, Key::V);
        tap(game.run(30), trigger);
        return game.world.dummies[0].health;
    };
    EXPECT_EQ(healthAfter("'range': 465", ""), 90);
    EXPECT_EQ(healthAfter("'range': 455", ""), 100);
    EXPECT_EQ(healthAfter("", "{'type': 'dummy', 'position': [250, 0, 0], 'team': 0}"), 90);
    EXPECT_EQ(healthAfter("", "{'type': 'dummy', 'position': [250, 0, 0]}"), 100);
    EXPECT_EQ(healthAfter("", "{'type': 'water', 'center': [250, 0, 100], 'size': [50, 400, 400]}"), 90);
    EXPECT_EQ(
        healthAfter("", "{'type': 'region', 'center': [250, 0, 100], 'size': [50, 400, 400], 'weaponTrace': 'block'}"),
        100);
}

TEST(Shots, InThirdPersonGoToWhatTheCrosshairIsOn) {
    Game game = armed("", "{'type': 'box', 'center': [850, 0, 200], 'size': [100, 900, 400]}");
    const CameraView camera = viewOf(game.run(30).world, 0, game.definitions);
    ASSERT_GT(camera.position.y, 50);
    game.press(trigger).run();
    EXPECT_THAT(game.world.events.at(1).position, isNear(800, camera.position.y, camera.position.z, 0.01));
}

TEST(Dummies, PatrolShootBackDieAndRespawn) {
    Game game = armed("'damage': 50", "{'type': 'dummy', 'position': [500, 0, 0], 'shootsBack': true, 'health': 1000}, "
                                      "{'type': 'dummy', 'position': [0, 900, 0], 'patrol': [[600, 0, 0]]}");
    game.run(150);
    EXPECT_NEAR(game.world.dummies[1].character.position.x, 490, 15);
    EXPECT_EQ(game.player().health, 100);
    tap(game, Key::V);
    tap(game.run(30), trigger);
    EXPECT_EQ(countEvents(game, EventType::died, 90), 1);
    EXPECT_EQ(countEvents(game.press(trigger), EventType::shot, 60), 0);
    EXPECT_EQ(countEvents(game, EventType::respawned, 125), 1);
}

TEST(Views, TheOwnerSeesArmsAndLegsAndEveryoneElseTheBody) {
    Game game = armed("");
    tap(game, Key::V);
    const ActorView own = viewOfActor(game.run(30).world, {Target::Kind::player, 0}, game.definitions, true);
    const ActorView others = viewOfActor(game.world, {Target::Kind::player, 0}, game.definitions, false);
    const auto regionsOf = [](const PlacedFigure& figure) {
        std::set<SkinPart::Region> regions;
        for (size_t part = 0; figure.isSeen && part < figure.shown.size(); ++part)
            if (figure.shown[part])
                regions.insert(figure.figure->skin->parts[part].region);
        return regions;
    };
    ASSERT_EQ(own.parts.size(), 3U);
    EXPECT_EQ(regionsOf(own.parts[0]), std::set{SkinPart::Region::arms});
    EXPECT_EQ(regionsOf(own.parts[1]), std::set{SkinPart::Region::legs});
    EXPECT_TRUE(regionsOf(own.parts[2]).empty() && own.parts[2].castsShadow);
    ASSERT_EQ(others.parts.size(), 1U);
    EXPECT_EQ(regionsOf(others.parts[0]).size(), 3U);
    for (const ActorView& view : {own, others}) {
        const PlacedFigure& holder = view.parts[0];
        EXPECT_LT(distance(view.weapon.value().figure.origin, holder.toWorld(holder.placeOf(Bone::rightHand))), 8);
    }
}

TEST(Hud, PromptsWithTheKeyThatIsReallyBound) {
    Game game = sampleGame("{'type': 'horse', 'position': [200, 0, 0]}");
    EXPECT_EQ(game.run().player().hud.shown.prompt.kind, Target::Kind::horse);
    EXPECT_EQ(keyFor(Command::interact, game.player(), game.definitions, Device::mouse), Key::E);
    EXPECT_EQ(keyFor(Command::interact, game.player(), game.definitions, Device::gamepad),
              Key::Gamepad_FaceButton_Left);
    game.context("IMC", "{'key': 'E', 'action': 'IA_Jump'}, {'key': 'K', 'action': 'IA_Interact'}").add("IMC", 1).run();
    EXPECT_EQ(keyFor(Command::interact, game.player(), game.definitions, Device::keyboard), Key::K);
}

TEST(Hud, HearsOfADeathInTheTickOfTheRespawn) {
    Game game = armed("'damage': 100, 'maxAmmo': 9999, 'fireInterval': 0.01",
                      "{'type': 'dummy', 'position': [500, 0, 0], 'yaw': 180, 'shootsOnSight': true}");
    for (int tick = 0; tick < 400; ++tick) {
        game.run();
        ASSERT_EQ(game.player().hud.shown.health, game.player().health) << tick;
    }
}

TEST(Hud, EqualsTheTruthAndPairsEveryStartWithAnEndUnderRandomPlay) {
    using enum EventType;
    std::map<EventType, int> seen;
    checkProperty(25, [&] {
        Random random(static_cast<unsigned>(anyInt(0, 1'000'000)));
        Game game = armed("'maxAmmo': 6, 'reserveAmmo': 60",
                          "{'type': 'horse', 'mount': 'Horse', 'position': [0, 200, 0]}, {'type': 'box', 'center': "
                          "[250, 0, 75], 'size': [200, 600, 150]},"
                          "{'type': 'dummy', 'position': [-700, 0, 0], 'shootsOnSight': true, 'weapon': 'OldRifle'}",
                          anyOf(std::array{30, 60, 144}));
        std::array<int, 3> open{};
        for (int tick = 0; tick < 2500; ++tick) {
            for (const Key key : {Key::W, Key::SpaceBar, Key::F, Key::R, Key::E, Key::T, Key::G, trigger})
                if (random.oneIn(key == Key::G || key == Key::T ? 600 : 25))
                    game.set(key, random.below(2));
            if (random.oneIn(400))
                game.file("combat/Rifle.json", fmt::format("{{'type': 'weapon', 'maxAmmo': {}, 'reloadTime': {}}}",
                                                           1 + random.below(9), random.below(3)));
            game.world.isPaused = random.oneIn(50);
            for (const Event& event : game.run().world.events) {
                ++seen[event.type];
                if (event.type >= jumpStart && event.type <= climbEnd) {
                    const auto [button, isEnd] =
                        std::div(static_cast<int>(event.type) - static_cast<int>(jumpStart), 2);
                    RC_ASSERT(std::exchange(open[button], 1 - isEnd) == isEnd);
                }
            }
            const Player& player = game.player();
            const Status& shown = player.hud.shown;
            RC_ASSERT(shown.health == player.health);
            RC_ASSERT(shown.ammo == player.weapon.ammo);
            RC_ASSERT(shown.maxAmmo == game.definitions.weaponIn(game.player().weapon).maxAmmo);
            RC_ASSERT(shown.isReloading == (player.isAlive() && player.weapon.phase == WeaponPhase::reloading));
            RC_ASSERT(shown.isClimbing == (player.isAlive() && player.character.mode == MovementMode::climbing));
            RC_ASSERT((!shown.isJumping || (player.isAlive() && player.character.mode == MovementMode::falling)));
            RC_ASSERT(
                (open == std::array{shown.isJumping ? 1 : 0, shown.isReloading ? 1 : 0, shown.isClimbing ? 1 : 0}));
        }
    });
    for (const EventType type : {died, mounted, jumpEnd, reloadEnd, climbEnd})
        EXPECT_GT(seen[type], 10) << nameOf(type);
}

TEST(Combat, BadValuesAreLocatedErrors) {
    for (const auto& [type, fields, pointer] : std::vector<std::array<std::string, 3>>{
             {"weapon", "'fireInterval': 0", "/fireInterval"},
             {"airDrop", "'minLaunchSpeed': 1300", "/minLaunchSpeed"},
             {"airDrop", "'maxUpwardStrength': 1", "/minUpwardStrength"},
             {"airDrop", "'health': -1", "/health"},
             {"airDrop", "'slots': 65", "/slots"},
             {"airDrop", "'destroyEffect': 'FX_None'", "/destroyEffect"},
             {"level", "'objects': [{'type': 'dummy', 'health': -5}]", "/objects/0/health"},
             {"level", "'objects': [{'type': 'effectZone', 'checkInterval': 0}]", "/objects/0/checkInterval"},
             {"level", "'objects': [{'type': 'effectZone', 'effect': 'FX_None'}]", "/objects/0/effect"}}) {
        const Diagnostics problems = Game().asset("A", type, fields).project.diagnostics();
        ASSERT_EQ(problems.size(), 1U) << fields;
        EXPECT_EQ(problems[0].severity, Severity::error);
        EXPECT_EQ(problems[0].pointer, pointer);
    }
}

TEST(EffectZones, RepeatOnTheirOwnTimerAtThePlayerAndStandStillInAPause) {
    Game game = sampleGame(
        "{'type': 'effectZone', 'effect': 'FX_Ash', 'radius': 9000, 'checkInterval': 0.5, 'duration': 0.75}");
    std::vector<long long> ticks;
    for (game.press(Key::W); game.world.ticksDone < 140;
         game.world.isPaused = game.world.ticksDone >= 80 && game.world.ticksDone < 90) {
        for (const Event& event : game.run().world.events) {
            ticks.push_back(game.world.ticksDone);
            EXPECT_EQ(event.position, game.player().character.position);
        }
    }
    EXPECT_EQ(ticks, (std::vector<long long>{30, 75, 130}));
}

} // namespace

} // namespace stirrup::test
