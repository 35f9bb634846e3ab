#include "core/analysis/scatter.h"
#include "core/assets/name_id.h"
#include "core/project/bundle.h"
#include "core/replay/playback.h"
#include "tests/support/allocations/count_allocations.h"
#include "tests/support/matchers.h"
#include "tests/support/sample_game.h"

#include <set>
#include <stirrup/stirrup.hpp>

namespace stirrup::test {

namespace {

constexpr double dt = 1.0 / 60;

runtime::Bundle bundleOf(const Game& game) {
    return runtime::Bundle::parse(writeBundle(game.project));
}

Vec3 vectorOf(const StirrupVector& v) {
    return {v.x, v.y, v.z};
}

/// The test is the game: it pauses, moves the camera and adds the horse's context, as the preview's world did.
void expectSameActions(const Project& project, const runtime::Bundle& bundle, const std::shared_ptr<const Take>& take) {
    Playback playback(take, project);
    const World& world = playback.world;
    const Definitions& definitions = playback.definitions;
    const Player& original = playback.seenBy(0).players.front();
    runtime::Player player(bundle);
    bool isRiding = false;
    while (!playback.isOver()) {
        if (std::exchange(isRiding, original.mountContext >= 0) != (original.mountContext >= 0))
            isRiding ? player.addContext("IMC_Horse", 100) : player.removeContext("IMC_Horse");
        bool isPaused = world.isPaused;
        for (const TakeEvent& event : take->events) {
            if (event.tick != world.ticksDone || event.player != 0)
                continue;
            const Vec3& value = event.value.value;
            isPaused = event.paused.value_or(isPaused);
            if (event.key)
                player.setKey(std::string(nameOf(*event.key)), value.x, value.y);
            else if (!event.action.name.empty())
                player.feedAction(event.action.name, {value.x, value.y, value.z});
            else if (!event.addContext.name.empty())
                player.addContext(event.addContext.name, event.priority, event.ignoreHeldKeys);
            else if (!event.removeContext.name.empty())
                player.removeContext(event.removeContext.name, event.ignoreHeldKeys);
        }
        player.setView(original.commands.yaw, original.commands.pitch,
                       framingOf(original.camera, *definitions.character).fieldOfView);
        player.tick(world.dt(), isPaused);
        playback.tick();
        for (size_t i = 0; i < original.input.actions.size(); ++i) {
            const std::string& name = definitions.input->actions[i].name;
            const StirrupAction got = player.action(name);
            ASSERT_EQ(got.events, original.input.actions[i].events.bits) << name << " at " << world.ticksDone;
            ASSERT_EQ(vectorOf(got.value), original.input.actions[i].value) << name << " at " << world.ticksDone;
        }
    }
}

TEST(Runtime, EverySampleTakeGivesTheSameActionEvents) {
    const Game game = sampleGame();
    const runtime::Bundle bundle = bundleOf(game);
    for (const std::string_view name : game.project.catalog().namesOfType(Take::typeName)) {
        SCOPED_TRACE(name);
        expectSameActions(game.project, bundle, game.project.named(name)->as<Take>());
    }
}

TEST(Runtime, MovesACharacterAsThePreviewDoesAndAllocatesNothing) {
    Game game = sampleGame("{'type': 'ramp', 'position': [200, 0, 0], 'width': 2000}");
    std::vector<StirrupVector> corners;
    for (const Body& body : game.definitions.stage->scene.bodies())
        for (const Triangle& t : body.mesh->triangles)
            for (const Vec3& p : {body.toWorld(t.a), body.toWorld(t.b), body.toWorld(t.c)})
                corners.push_back({p.x, p.y, p.z});
    const runtime::Bundle bundle = bundleOf(game);
    runtime::Player player(bundle);
    runtime::Character character(bundle);
    character.place(runtime::Scene(corners.data(), corners.size() / 3), {});

    long long allocations = 0;
    double highest = 0;
    for (int tick = 0; tick < 200; ++tick) {
        const std::array<std::pair<Key, double>, 5> keys{{{Key::W, 1},
                                                          {Key::MouseX, 1},
                                                          {Key::SpaceBar, tick % 70 == 30},
                                                          {Key::Q, tick > 150},
                                                          {Key::LeftShift, tick > 90}}};
        const long long before = allocationCount();
        for (const auto& [key, value] : keys)
            player.setKey(idOf(nameOf(key)), value);
        const StirrupMovement moved = character.step(player.tick(dt), dt);
        player.action("IA_Jump");
        allocations += allocationCount() - before;
        for (const auto& [key, value] : keys)
            game.set(key, value);
        const Vec3 feet = game.run().player().character.position;
        ASSERT_THAT(vectorOf(moved.feet), isNear(feet.x, feet.y, feet.z, 1e-6)) << tick;
        highest = std::max(highest, feet.z);
    }
    player.setKey("T", 1);
    EXPECT_EQ(player.tick(0).given & STIRRUP_CALL_AIR_DROP, STIRRUP_CALL_AIR_DROP);
    EXPECT_STREQ(player.cue().airDrop, "AD_Supply");
    character.swapScene(runtime::Scene(nullptr, 0));
    EXPECT_GT(character.step({}, dt).velocity.x, 50);
    EXPECT_GT(highest, 100);
    EXPECT_EQ(allocations, 0);
}

/// Drops a character from 10 m onto a floor with that tag, in the preview and in the library. Gives the sections
/// played.
std::set<std::string> expectSameFall(Game game, const char* surface, const std::function<double(Key, int)>& valueOf) {
    const std::array<StirrupVector, 3> corners{{{-9000, -9000, 0}, {9000, -9000, 0}, {0, 9000, 0}}};
    const runtime::Bundle bundle = bundleOf(game);
    runtime::Player player(bundle);
    runtime::Character character(bundle);
    character.place(runtime::Scene(corners.data(), &surface, 1), {0, 0, 1000});
    place(game.world, 0, game.definitions, {.position = Vec3(0, 0, 1000)});
    std::set<std::string> sections;
    long long allocations = 0;
    for (int tick = 0; tick < 260; ++tick) {
        for (const Key key : {Key::W, Key::D, Key::P, Key::LeftMouseButton}) {
            player.setKey(idOf(nameOf(key)), valueOf(key, tick));
            game.set(key, valueOf(key, tick));
        }
        const long long before = allocationCount();
        const StirrupMovement moved = character.step(player.tick(dt), dt);
        allocations += allocationCount() - before;
        const Player& original = game.run().player();
        EXPECT_LT(distance(vectorOf(moved.feet), original.character.position), 1e-6) << tick;
        EXPECT_EQ(moved.facing, original.character.facing) << tick;
        EXPECT_EQ(character.montage().lockLeft, original.lockLeft) << tick;
        sections.insert(character.montage().section);
    }
    EXPECT_EQ(allocations, 0);
    return sections;
}

TEST(Runtime, LandsLocksAndRollsAsThePreviewDoes) {
    using testing::ElementsAre;
    const auto walksLate = [](Key key, int tick) { return key == Key::W && tick >= 90 ? 1 : 0; };
    const auto runsAndFires = [](Key key, int tick) {
        return key == Key::D || (key == Key::LeftMouseButton && tick == 70) ? 1 : 0;
    };
    EXPECT_THAT(expectSameFall(sampleGame(""), nullptr, walksLate), ElementsAre("", "Hard"));
    EXPECT_THAT(expectSameFall(sampleGame(""), nullptr, runsAndFires), ElementsAre("", "Roll"));
    Game onRubble = sampleGame();
    onRubble.file("levels/Yard.json", "{'type': 'level', 'objects': [{'type': 'box', 'center': [0, 0, -50], 'size': "
                                      "[20000, 20000, 100], 'surface': 'uneven'}]}");
    EXPECT_THAT(expectSameFall(onRubble.restart(), "uneven", runsAndFires), ElementsAre("", "Hard"));
}

TEST(Runtime, PlaysABindingsMontageAndATableThatAnActionFeeds) {
    Game game = sampleGame("");
    game.action("Tuck").context("IMC_Own", "{'key': 'P', 'action': 'Tuck'}");
    game.settings("'level': 'Yard', 'character': 'Hero', 'contexts': [{'context': 'IMC_Own'}], 'bindings': [{'action': "
                  "'Tuck', 'event': 'completed', 'command': 'playMontage', 'montage': 'AM_Land', 'section': 'Roll'}]");
    game.file("tables/DT_Landing.json",
              "{'type': 'conditionTable', 'inputs': [{'name': 'tucks', 'kind': 'bool', 'source': 'action', 'action': "
              "'Tuck'}], 'rows': [{'when': {'tucks': true}, 'montage': 'AM_Land', 'section': 'Soft'}]}");
    const auto tucks = [](Key key, int tick) { return key == Key::P && tick < 150 ? 1 : 0; };
    EXPECT_THAT(expectSameFall(game.restart(), nullptr, tucks), testing::ElementsAre("", "Roll", "Soft"));
}

TEST(Runtime, OwnKeysTouchOnePlayerAndOutliveASwapThatRenames) {
    Game game;
    game.action("Jump", "'rebindName': 'Jump'")
        .action("Wave", "'triggers': [{'type': 'hold', 'holdTimeThreshold': 0.05}]");
    game.context("Foot", "{'key': 'SpaceBar', 'action': 'Jump'}, {'key': 'J', 'action': 'Jump'}")
        .settings("'contexts': [{'context': 'Foot'}]");
    game.asset("Lefty", "rebinds", "'keys': {'Jump': 'L'}");
    runtime::Player mine(bundleOf(game));
    runtime::Player other(bundleOf(game));
    const auto fires = [](runtime::Player& player, const char* key) {
        player.setKey(key, 1);
        player.tick(dt);
        const bool isTriggered = player.action("Jump").state == STIRRUP_STATE_TRIGGERED;
        player.setKey(key, 0);
        player.tick(dt);
        return isTriggered;
    };
    mine.useRebinds("Lefty");
    mine.rebind("Jump", 1, "K");
    EXPECT_TRUE(fires(mine, "L") && fires(mine, "K") && !fires(mine, "J") && !fires(mine, "SpaceBar"));
    mine.unmapKey("Foot", "Jump", "SpaceBar");
    EXPECT_TRUE(!fires(mine, "L") && fires(mine, "K") && !fires(mine, "J")) << "the slots keep their numbers";
    other.useRebinds(0);
    other.unmapKey("Foot", "Jump", "J");
    EXPECT_TRUE(fires(other, "SpaceBar") && !fires(other, "J") && !fires(other, "K"));
    other.mapKey("Foot", "Jump", "J");
    EXPECT_TRUE(fires(other, "J"));

    mine.mapKey("Foot", "Wave", "H");
    mine.setKey("H", 1);
    mine.tick(dt);
    mine.tick(dt);
    game.erase("Wave").action("Greet",
                              "'formerNames': ['Wave'], 'triggers': [{'type': 'hold', 'holdTimeThreshold': 0.05}]");
    mine.swapBundle(bundleOf(game));
    mine.tick(dt);
    EXPECT_EQ(mine.action("Wave").events, STIRRUP_TRIGGERED) << "the hold went on counting";
    EXPECT_TRUE(fires(mine, "K"));
}

TEST(Runtime, LooksUpRowsReadsFieldsAndDrawsLaunches) {
    Game game = sampleGame();
    game.asset("T", "conditionTable",
               "'inputs': [{'name': 'side', 'kind': 'enum', 'values': ['a', 'b']}, {'name': 'n', 'kind': 'number'}], "
               "'outputs': [{'name': 'noise', 'kind': 'number'}], 'rows': [{'name': 'B', 'when': {'side': 'b', 'n': "
               "{'from': 5}}, 'section': 'S', 'outputs': {'noise': 3}}]");
    const runtime::Bundle bundle = bundleOf(game);
    const auto rowFor = [&](const char* side, double n) {
        return bundle.lookUp(
            "T", std::array<StirrupCondition, 2>{{{stirrupId("n"), 0, n}, {stirrupId("Side"), stirrupId(side), 0}}});
    };
    EXPECT_STREQ(rowFor("b", 5).section, "S");
    EXPECT_EQ(rowFor("b", 4.9).index, STIRRUP_NO_ROW);
    EXPECT_THROW(rowFor("unknown", 5), runtime::Error);
    EXPECT_EQ(bundle.field("T", "/rows/0/outputs/noise").number, 3);
    EXPECT_EQ(bundle.field("T", "/rows/0/transitionTime").number, 0.2);
    EXPECT_THROW(bundle.field("T", "/rows/1/transitionTime"), runtime::Error);
    EXPECT_THROW(bundle.field("T", "/fallback/transitionTime"), runtime::Error);
    EXPECT_EQ(bundle.field("Hero", "/dodge/distance").number, game.definitions.character->dodge.distance);
    EXPECT_STREQ(bundle.field("IMC_Default", "/mappings/0/modifiers/0/order").text, "YXZ");

    const auto boxes = scatter(flatSite(game.definitions.rules->airDropAt(0)), 0);
    const auto launches = bundle.drawLaunches("AD_Supply", 1, boxes.size());
    EXPECT_EQ(vectorOf(launches.back()), boxes.back().launch);
}

TEST(Runtime, AWrongArgumentIsAnErrorThatChangesNothing) {
    const runtime::Bundle bundle = bundleOf(sampleGame());
    runtime::Player player(bundle);
    runtime::Character character(bundle);
    StirrupBundle* loaded = nullptr;
    StirrupError error;
    EXPECT_EQ(stirrupLoadBundle(std::string(900, 'x').c_str(), &loaded, &error), STIRRUP_BAD_BUNDLE);
    EXPECT_EQ(stirrupParseBundle("{", 1, &loaded, nullptr), STIRRUP_BAD_BUNDLE);
    EXPECT_EQ(loaded, nullptr);
    EXPECT_EQ(stirrupAddContext(player.handle(), stirrupId("IA_Jump"), 0, 1, &error), STIRRUP_NOT_FOUND);
    EXPECT_STREQ(error.message, "IA_Jump is of type inputAction, and not mappingContext.");
    EXPECT_EQ(stirrupSetKey(player.handle(), stirrupId("Space"), 1, 0, nullptr), STIRRUP_NOT_FOUND);

    StirrupPlayer* p = player.handle();
    StirrupCharacter* c = character.handle();
    StirrupScene* scene = nullptr;
    const StirrupVector broken[3]{{NAN, 0, 0}};
    const StirrupCommands wild{{INFINITY, 0, 0}};
    StirrupMovement moved;
    StirrupRow row;
    const StirrupId w = stirrupId("W");
    const std::array results{stirrupLoadBundle(nullptr, &loaded, nullptr),
                             stirrupParseBundle(nullptr, 5, &loaded, nullptr),
                             stirrupCreatePlayer(nullptr, &p, nullptr),
                             stirrupCreatePlayer(bundle.handle(), nullptr, nullptr),
                             stirrupSwapPlayerBundle(p, nullptr, nullptr),
                             stirrupSwapCharacterBundle(nullptr, bundle.handle(), nullptr),
                             stirrupSetKey(nullptr, w, 1, 0, nullptr),
                             stirrupSetKey(p, w, NAN, 0, nullptr),
                             stirrupSetView(p, 0, 0, 180, nullptr),
                             stirrupTick(p, -1, 0, nullptr, nullptr),
                             stirrupTick(p, NAN, 0, nullptr, nullptr),
                             stirrupRebind(p, stirrupId("Forward"), -1, w, nullptr),
                             stirrupReadAction(p, stirrupId("IA_Jump"), nullptr, nullptr),
                             stirrupLookUp(bundle.handle(), stirrupId("DT_Dismount"), nullptr, 0, &row, nullptr),
                             stirrupDrawLaunches(bundle.handle(), stirrupId("AD_Supply"), 1, nullptr, 3, nullptr),
                             stirrupCreateScene(broken, 1, &scene, nullptr),
                             stirrupCreateScene(broken, SIZE_MAX, &scene, nullptr),
                             stirrupPlaceCharacter(c, nullptr, {}, 0, nullptr),
                             stirrupStepCharacter(c, &wild, dt, &moved, nullptr)};
    EXPECT_THAT(results, testing::Each(STIRRUP_BAD_ARGUMENT));
    EXPECT_THAT(vectorOf(character.step(player.tick(dt), dt).feet), isNear(0, 0, floorGap));
}

TEST(Runtime, IdsNeverChange) {
    EXPECT_EQ(stirrupId("A "), 0xaf63dc4c8601ec8cU) << "the published FNV-1a of \"a\"";
}

} // namespace

} // namespace stirrup::test
