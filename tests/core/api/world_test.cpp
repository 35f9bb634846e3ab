#include "core/project/bundle.h"
#include "core/world/tick_parts.h"
#include "tests/support/ability_game.h"
#include "tests/support/matchers.h"
#include "tests/support/random.h"

#include <stirrup/world.hpp>

namespace stirrup::test {

namespace {

constexpr StirrupTarget theHero{STIRRUP_PLAYER, 0};

runtime::Bundle exportOf(const Game& game) {
    return runtime::Bundle::parse(writeBundle(game.project));
}

/// A square floor at a height.
runtime::Scene slabAt(double z) {
    const std::array<StirrupVector, 6> corners{
        {{-3000, -3000, z}, {3000, -3000, z}, {3000, 3000, z}, {-3000, -3000, z}, {3000, 3000, z}, {-3000, 3000, z}}};
    return {corners.data(), 2};
}

/// The events of some ticks, such as "abilityStarted GA_A;".
std::string runFor(runtime::World& world, int ticks) {
    std::string told;
    for (int tick = 0; tick < ticks; ++tick)
        for (int count = world.tick().events, index = 0; index < count; ++index)
            told.append(world.event(index).type).append(" ").append(world.event(index).ability).append(";");
    return told;
}

template <class Work>
std::string refusalOf(Work work) {
    try {
        work();
    } catch (const runtime::Error& error) {
        return std::to_string(error.result) + ' ' + error.what();
    }
    return "no error";
}

TEST(WorldGround, TheGamesTrianglesHoldAPlayerAndItsWaterFloatsOne) {
    const runtime::Scene scene = slabAt(500);
    const std::string water =
        json("{'objects': [{'type': 'water', 'center': [1500, 0, 700], 'size': [1000, 1000, 400]}]}");
    runtime::World world(exportOf(AbilityGame()), {.scene = scene.handle(), .additions = water.c_str()});
    runtime::Player player = world.player(world.addPlayer(R"({"position": [0, 0, 600]})"));
    runFor(world, 60);
    EXPECT_NEAR(world.actor(theHero).movement.feet.z, 500 + floorGap, 1e-6);
    player.setKey("W", 1);
    runFor(world, 150);
    EXPECT_STREQ(world.actor(theHero).movement.mode, "swimming");
}

TEST(WorldGround, ABoxThatTheGameMovesCarriesAndRollsBack) {
    const std::string lift =
        json("{'objects': [{'type': 'box', 'name': 'Lift', 'center': [0, 0, 50], 'size': [300, 300, 100]}]}");
    const char* name = "Lift";
    const runtime::Bundle bundle = exportOf(AbilityGame());
    runtime::World world(bundle, {.additions = lift.c_str(), .movedBoxes = &name, .movedBoxCount = 1});
    world.addPlayer(R"({"position": [0, 0, 100]})");
    const auto ride = [&](int from, int to) {
        for (int tick = from; tick <= to; ++tick) {
            world.moveBox("Lift", {5.0 * tick, 0, 50 + 3.0 * tick});
            world.tick();
        }
        const StirrupVector feet = world.actor(theHero).movement.feet;
        return Vec3(feet.x, feet.y, feet.z);
    };
    ride(1, 50);
    const std::string saved(world.save());
    const Vec3 arrived = ride(51, 100);
    EXPECT_THAT(arrived, isNear(500, 0, 400 + floorGap, 0.01));
    world.restore(saved);
    EXPECT_EQ(ride(51, 100), arrived);
    world.swapBundle(bundle);
    runFor(world, 30);
    EXPECT_NEAR(world.actor(theHero).movement.feet.z, arrived.z, 0.01);
}

TEST(WorldGround, AnotherGroundKeepsWhatIsStillThereAndRefusesOldSnapshots) {
    const std::string one = json("{'objects': [{'type': 'dummy', 'name': 'B', 'position': [500, 0, 0]}]}");
    const std::string two =
        json("{'objects': [{'type': 'dummy', 'name': 'A'}, {'type': 'dummy', 'name': 'B', 'position': [500, 0, 0]}]}");
    runtime::World world(exportOf(AbilityGame()), {.additions = one.c_str()});
    world.dealDamage(world.find("B"), {.damage = 30});
    const std::string saved(world.save());
    world.swapGround({.additions = two.c_str()});
    EXPECT_THAT(runFor(world, 1), HasSubstr("hit"));
    EXPECT_EQ(std::pair(world.actor(world.find("A")).health, world.actor(world.find("B")).health),
              std::pair(100.0, 70.0));
    EXPECT_THAT(refusalOf([&] { world.restore(saved); }), testing::StartsWith("6 these bytes were not saved"));
}

TEST(WorldCalls, ANewExportChangesAJumpInMidPlay) {
    AbilityGame game;
    runtime::World world(exportOf(game));
    runtime::Player player = world.player(world.addPlayer());
    player.setKey("W", 1);
    runFor(world, 30);
    world.swapBundle(exportOf(game.hero("'jumpZVelocity': 900")));
    runtime::giveCommand(player, "jump");
    EXPECT_THAT(runFor(world, 1), HasSubstr("jumped"));
    EXPECT_NEAR(world.actor(theHero).movement.velocity.z, 900 - 980.0 / 60, 1e-6);
    EXPECT_GT(world.actor(theHero).movement.velocity.x, 500);
}

TEST(WorldCalls, DamageMeetsGuardsAndTagsAndIsKeptByASnapshot) {
    AbilityGame game;
    game.ability("GA_A", "'duration': 5, 'windows': [{'type': 'guard', 'damageScale': 0.5}]");
    runtime::World world(exportOf(game));
    runtime::Player player = world.player(world.addPlayer());
    runtime::giveCommand(player, "startAbility", {}, "GA_A");
    world.dealDamage(theHero, {.damage = 20, .from = {500, 0, 0}});
    world.dealDamage(theHero, {.damage = 20, .from = {-500, 0, 0}});
    world.restore(std::string(world.save()));
    EXPECT_THAT(runFor(world, 1), HasSubstr("abilityStarted GA_A"));
    EXPECT_EQ(world.actor(theHero).health, 70);
    world.setTag(theHero, "Invulnerable", true);
    world.dealDamage(theHero, {.damage = 500, .from = {-500, 0, 0}});
    runFor(world, 1);
    EXPECT_TRUE(world.hasTag(theHero, "Invulnerable") && world.hasTag(theHero, "Mode.Walking"));
    world.setTag(theHero, "Invulnerable", false);
    world.dealDamage(theHero, {.damage = 500, .from = {-500, 0, 0}});
    EXPECT_THAT(runFor(world, 1), HasSubstr("died"));
}

TEST(WorldCalls, AbilitiesRunAloneOnABodyThatTheGameMoves) {
    AbilityGame game;
    game.asset("AM", "montage", "'sections': [{'name': 'Low', 'clip': 'Jab'}, {'name': 'High', 'clip': 'Kick'}]")
        .asset("DT", "conditionTable",
               "'inputs': [{'name': 'height', 'kind': 'number', 'source': 'ledgeHeight'}], 'rows': ["
               "{'when': {'height': {'from': 100}}, 'montage': 'AM', 'section': 'High'}, {'montage': 'AM', 'section': "
               "'Low'}]");
    game.ability("GA_A", "'table': 'DT', 'requires': ['Near.Ledge', 'Mode.Walking'], 'windows': [{'type': 'lock'},"
                         "{'type': 'drive', 'to': 0.25, 'distance': 150, 'easing': 'linear'}]");
    runtime::World world(exportOf(game));
    runtime::Player player = world.player(world.addPlayer());
    const auto step = [&] {
        world.setBody(theHero, {.feet = {7, 8, 9000}, .facing = 90, .mode = "walking"});
        return runFor(world, 1);
    };
    player.setKey("W", 1);
    runtime::giveCommand(player, "startAbility", {}, "GA_A");
    EXPECT_THAT(step(), HasSubstr("abilityRefused"));
    EXPECT_EQ(std::pair(world.wish(theHero).isDriven, world.wish(theHero).commands.move.x), std::pair(0, 1.0));

    world.setTag(theHero, "Near.Ledge", true);
    world.setConditions(theHero, std::array{StirrupCondition{stirrupId("height"), 0, 140}});
    runtime::giveCommand(player, "startAbility", {}, "GA_A");
    EXPECT_THAT(step(), HasSubstr("abilityStarted"));
    const StirrupWish wish = world.wish(theHero);
    EXPECT_STREQ(world.actor(theHero).montage.section, "High");
    EXPECT_EQ(std::pair(wish.isDriven, wish.commands.move.x), std::pair(1, 0.0));
    EXPECT_NEAR(wish.velocity.y, 600, 1e-6);
    EXPECT_EQ(world.actor(theHero).movement.feet.z, 9000);
    world.releaseBody(theHero);
    runFor(world, 5);
    EXPECT_STREQ(world.actor(theHero).movement.mode, "falling");
}

TEST(WorldCalls, StateIsReadAndSetByName) {
    runtime::World world(exportOf(gameOfSample("duel")));
    world.addPlayer();
    constexpr const char* stamina = "/abilities/attributes/Stamina/value";
    world.setState(theHero, stamina, {.number = 12});
    EXPECT_EQ(world.state(theHero, stamina).number, 12);
    EXPECT_EQ(world.state({}, "/players/0/abilities/attributes/0/value").number, 12);
    EXPECT_STREQ(world.state(theHero, "/riding/phase").text, "onFoot");
    EXPECT_EQ(world.state({}, "/dummies/Post/position").vector.x, 400);
    world.setState({}, "/isPaused", {.number = 1});
    EXPECT_EQ(world.tick().time, 0);
    EXPECT_THAT(refusalOf([&] { world.state(theHero, "/helth"); }),
                testing::StartsWith("2 there is no state at \"/helth\""));
    EXPECT_THAT(refusalOf([&] { world.setState(theHero, "/health", {.number = -1}); }), HasSubstr("out of the range"));
    EXPECT_THAT(refusalOf([&] { world.setState(theHero, "/mode", {}); }), HasSubstr("cannot be set"));
}

TEST(WorldCalls, SettingStateOrSwappingLosesNoResultAndNoOrder) {
    const runtime::Bundle bundle = exportOf(gameOfSample("duel"));
    runtime::World world(bundle);
    runtime::Player player = world.player(world.addPlayer());
    runtime::giveCommand(player, "startAbility", {}, "GA_Roll");
    world.swapBundle(exportOf(gameOfSample("duel").asset("GA_AAA", "ability")));
    world.setBody(theHero, {.mode = "walking"});
    EXPECT_THAT(runFor(world, 1), HasSubstr("abilityStarted GA_Roll"));
    const int events = world.summary().events;
    world.setState(theHero, "/health", {.number = 5});
    EXPECT_EQ(std::pair(world.summary().events, world.wish(theHero).isDriven), std::pair(events, 1));
    EXPECT_THAT(refusalOf([&] { world.setState(theHero, "/health", {}); }), HasSubstr("deal damage"));
    world.removePlayer(0);
    world.setState(world.find("Post"), "/health", {.number = 5});
    EXPECT_THAT(runFor(world, 1), HasSubstr("windowClosed GA_Roll"));
}

TEST(WorldGround, AnEmptySceneKeepsItsFloorAndAnotherSceneItsSnapshots) {
    const runtime::Bundle bundle = exportOf(AbilityGame());
    const runtime::Scene empty(nullptr, 0);
    runtime::World world(bundle, {.scene = empty.handle(), .additions = R"({"objects": [{"type": "box"}]})"});
    runtime::Player player = world.player(world.addPlayer(R"({"position": [900, 0, 50]})"));
    player.mapKey("IMC", "IA_Jump", "J");
    runFor(world, 60);
    EXPECT_NEAR(world.actor(theHero).movement.feet.z, floorGap, 1e-6);
    player.setKey("J", 1);
    world.tick();
    const std::string saved(world.save());
    player.unmapKey("IMC", "IA_Jump", "J");
    EXPECT_NO_THROW(world.restore(saved));
    runtime::World low(bundle, {.scene = slabAt(0).handle()});
    EXPECT_THROW(runtime::World(bundle, {.scene = slabAt(1).handle()}).restore(low.save()), runtime::Error);
}

TEST(WorldCalls, ASectionIsReadWithNoWorld) {
    const runtime::Bundle bundle = exportOf(gameOfSample("duel"));
    const StirrupSection full = runtime::sectionOf(bundle, "AM_Fists", "Full");
    EXPECT_NEAR(full.length * 0.9, runtime::sectionOf(bundle, "AM_Fists", "Half").length, 1e-9);
    EXPECT_EQ(full.windowCount, 2);
    EXPECT_STREQ(runtime::sectionOf(bundle, "AM_Fists", "Charge").next, "Charge");
    EXPECT_STREQ(runtime::windowOf(bundle, "AM_Fists", "Full", 1).name, "Slam");
    const StirrupWindow hit = runtime::windowOf(bundle, "AM_Fists", "Full", 0);
    EXPECT_EQ(std::pair(hit.from, hit.to), std::pair(0.15, 0.3));
    EXPECT_EQ(bundle.field("AM_Fists", (std::string(hit.pointer) + "/damage").c_str()).number, 50);

    runtime::World world(bundle);
    runtime::Player player = world.player(world.addPlayer(R"({"position": [-800, 0, 0]})"));
    runtime::giveCommand(player, "playMontage", {}, "AM_Fists", "Full");
    runFor(world, 15);
    const double travel = runtime::rootMotionOf(bundle, "AM_Fists", "Full", 0, 0.25).travel.x;
    EXPECT_GT(travel, 1);
    EXPECT_NEAR(world.actor(theHero).movement.feet.x + 800, travel, 1e-6);
}

TEST(WorldPlayers, EachHasOwnKeysAndASeatIsUsedAgain) {
    runtime::World world(exportOf(AbilityGame()));
    runtime::Player first = world.player(world.addPlayer());
    runtime::Player second = world.player(world.addPlayer(R"({"position": [0, 500, 0]})"));
    second.mapKey("IMC", "IA_Jump", "J");
    runtime::Player third = world.player(world.addPlayer(R"({"position": [0, 900, 0]})"));
    world.tick();
    for (runtime::Player* player : {&first, &second, &third})
        player->setKey("J", 1);
    world.tick();
    for (const int seat : {0, 1, 2})
        EXPECT_STREQ(world.actor(runtime::playerAt(seat)).movement.mode, seat == 1 ? "falling" : "walking");
    world.removePlayer(1);
    runFor(world, 400);
    EXPECT_EQ(world.actor(runtime::playerAt(1)).isPresent, 0);
    EXPECT_EQ(world.addPlayer(R"({"position": [0, 500, 0]})"), 1);
    world.tick();
    second.setKey("J", 1);
    EXPECT_THAT(runFor(world, 1), Not(HasSubstr("jumped")));
    EXPECT_THAT(refusalOf([&] { first.tick(0.01); }), HasSubstr("stirrupTickWorld"));
}

TEST(WorldPlayers, ACrowdOfThemMovesAsIfEachLookedAtAllOthers) {
    AbilityGame game;
    Random random(3);
    for (int player = 0; player < 60; ++player)
        addPlayer(game.world, game.definitions,
                  {.position = Vec3(player % 8 * 80 + 80, (player - player % 8) * 10, 0)});
    World plain = game.world;
    for (int number = 0; number < 120; ++number) {
        for (size_t player = 0; player < plain.players.size(); ++player)
            plain.players[player].controller.pawn.pendingInput =
                game.world.players[player].controller.pawn.pendingInput =
                    unit(Vec3(300, 300, 0) - plain.players[player].character.position) +
                    random.between(Vec3(-1), Vec3(1));
        game.run();
        beginTick(plain);
        readInput(plain, game.definitions, {});
        for (int player = 0; player < std::ssize(plain.players); ++player)
            movePlayer(plain, player, game.definitions, Role::authority);
        for (size_t player = 0; player < plain.players.size(); ++player)
            ASSERT_EQ(game.world.players[player].character.position, plain.players[player].character.position);
    }
}

TEST(WorldCalls, NoArgumentCrashes) {
    const runtime::Bundle bundle = exportOf(gameOfSample("frontier"));
    runtime::World world(bundle);
    runFor(world, 3);
    EXPECT_NO_THROW(world.trace());
    world.addPlayer();
    const std::string before(world.save());
    for (const StirrupTarget target :
         {StirrupTarget{STIRRUP_PLAYER, 1}, {STIRRUP_DUMMY, -1}, {STIRRUP_ZONE, 0}, {99, 0}}) {
        EXPECT_THROW(world.actor(target), runtime::Error);
        EXPECT_THROW(world.pose(target), runtime::Error);
        EXPECT_THROW(world.state(target, "/health"), runtime::Error);
        EXPECT_THROW(world.dealDamage(target, {.damage = 1}), runtime::Error);
        EXPECT_THROW(world.dealDamage(theHero, {.damage = 1, .source = target}), runtime::Error);
        EXPECT_THROW(world.teleport(target, {}), runtime::Error);
    }
    EXPECT_THROW(world.teleport(theHero, {NAN, 0, 0}), runtime::Error);
    EXPECT_THROW(world.setBody(theHero, {.mode = "hopping"}), runtime::Error);
    EXPECT_THROW(world.setBody(theHero, {}), runtime::Error);
    EXPECT_THROW(world.event(1000), runtime::Error);
    EXPECT_THROW(world.moveBox("Floor", {}), runtime::Error);
    EXPECT_THROW(runtime::World(bundle, {}, 0), runtime::Error);
    EXPECT_THROW(runtime::World(bundle, {.movedBoxCount = 1}), runtime::Error);
    EXPECT_THAT(refusalOf([&] { world.addPlayer(R"({"postion": [0, 0, 0]})"); }), HasSubstr("position"));
    EXPECT_THAT(refusalOf([&] { world.addPlayer(R"({"riding": "Nag"})"); }), HasSubstr("no horse named"));
    EXPECT_THAT(refusalOf([&] { world.swapGround({.additions = R"({"objects": [{"type": "watr"}]})"}); }),
                HasSubstr("water"));
    EXPECT_THAT(refusalOf([&] { world.swapGround({.additions = "{"}); }), testing::StartsWith("1 additions: "));
    EXPECT_EQ(stirrupTickWorld(nullptr, nullptr, nullptr), STIRRUP_BAD_ARGUMENT);
    EXPECT_EQ(stirrupRestoreWorld(world.handle(), nullptr, 9, nullptr), STIRRUP_BAD_ARGUMENT);
    EXPECT_EQ(stirrupSaveWorld(world.handle(), nullptr, nullptr, nullptr), STIRRUP_BAD_ARGUMENT);
    EXPECT_EQ(world.save(), before);
}

} // namespace

} // namespace stirrup::test
