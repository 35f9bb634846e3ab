#include "core/assets/json_reader.h"
#include "core/assets/pointer.h"
#include "core/replay/cut.h"
#include "core/replay/playback.h"
#include "core/replay/session.h"
#include "core/replay/trace.h"
#include "core/state/world_state.h"
#include "tests/support/matchers.h"
#include "tests/support/random_play.h"
#include "tests/support/sample_game.h"

#include <set>

namespace stirrup::test {

namespace {

/// Random play in the whole sample, with edits and moves by hand.
struct Recording {
    Project project = sampleGame().project;
    Session session{project};
    Random random;
    std::vector<std::uint64_t> hashes;
    std::set<std::string> seen;

    explicit Recording(int seed) : random(seed) {}

    void set(const std::string& asset, const std::string& path, const Json& value) {
        Json tree = project.named(asset)->canonical.tree;
        pointer::make(tree, path) = value;
        project.put(assetFileFromTree(project.named(asset)->file->path, tree));
        project.compile();
        session.follow();
    }

    void meddle() {
        const double amount = 1 + random.below(100);
        switch (random.below(8)) {
        case 0: return set("Hero", "/jumpZVelocity", 400 + amount);
        case 1: return set("Hero", "/maxHealth", 50 + amount);
        case 2: return set("IMC_Default", "/mappings/4/modifiers/0/lowerThreshold", amount / 300);
        case 3: return set("Yard", "/objects/1/yaw", amount);
        case 4: return set("Rifle", "/damage", amount);
        case 5:
            return session.intervene(
                [](World& world, const Definitions&) { world.drops[0].order = DropOrder::destroy; });
        default:
            return session.intervene([&](World& world, const Definitions& definitions) {
                const Stage& stage = *definitions.stage;
                place(world, 0, definitions,
                      random.oneIn(2)
                          ? PlayerStart{.riding = stage.horses[0].name}
                          : PlayerStart{stage.placed[random.below(std::ssize(stage.placed))].extent.corner(7)});
            });
        }
    }

    void play(int ticks, bool meddles = true) {
        hashes.resize(session.shownTick() + 1);
        for (int tick = 0; tick < ticks; ++tick) {
            while (meddles && random.oneIn(90))
                meddle();
            for (TakeEvent& event : randomInput(random))
                session.send(std::move(event));
            session.tick();
            hashes.push_back(hashOf(session.now()));
            seen.emplace(modeOf(session.now().world.players[0]));
        }
    }

    Playback cut(long long first, long long last) const {
        const std::string file = writeJson(cutTake(session.history(), first, last, project, CutValues::recorded));
        const FoundTake found = prepareTake(project, project.compileAlone(assetFileFromBytes("Cut.json", file)));
        if (!found.take)
            throw std::runtime_error(toText(found.diagnostics.at(0)));
        return {found.take, project};
    }
};

TEST(History, AnyTickComesBackAndRunsOnToTheOriginalHashes) {
    std::set<std::string> seen;
    for (int seed = 1; seed <= 6; ++seed) {
        Recording recording(seed);
        recording.play(2500);
        seen.merge(recording.seen);
        for (int round = 0; round < 30; ++round) {
            long long tick = recording.random.below(2300);
            Moment moment;
            recording.session.history().replay(tick, tick + 150, moment, {}, [&] {
                ASSERT_EQ(hashOf(moment), recording.hashes[tick++]) << "seed " << seed;
            });
        }
    }
    EXPECT_THAT(seen, testing::IsSupersetOf({"walking", "falling", "riding", "dismounting"}));
}

TEST(History, AStateThatWasWrittenByNameRunsOnExactly) {
    for (int seed = 1; seed <= 60; ++seed) {
        Recording recording(seed);
        recording.play(200 + recording.random.below(900));
        Moment restored = recording.session.now();
        Diagnostics problems;
        const Json state = parseJson(writeJson(writeState(restored.world, restored.definitions))).tree.value();
        restored.world = readState(state, restored.definitions, recording.project.catalog(), Checker(problems, ""));
        ASSERT_TRUE(problems.empty()) << problems[0].pointer << problems[0].message;
        for (int tick = 0; tick < 120; ++tick) {
            for (const TakeEvent& event : randomInput(recording.random)) {
                recording.session.send(event);
                restored.apply(event);
            }
            recording.session.tick();
            restored.tick();
            ASSERT_EQ(traceOf(restored.world, restored.definitions),
                      traceOf(recording.session.now().world, restored.definitions))
                << "seed " << seed;
        }
    }
}

TEST(History, AnySpanReplaysExactlyAsATakeWhateverWasEditedDuringOrAfterIt) {
    for (int seed = 1; seed <= 12; ++seed) {
        Recording recording(seed);
        recording.play(900);
        recording.session.show(500 + recording.random.below(300));
        recording.play(500);
        long long tick = recording.random.below(600);
        for (Playback playback = recording.cut(tick, tick + 390); !playback.isOver();) {
            playback.tick();
            ASSERT_EQ(hashOf(playback), recording.hashes[tick++]) << "seed " << seed;
        }
    }
}

TEST(History, ATakeFromBeforeARenameStillPlaysAndHasNoEditForIt) {
    Recording recording(1);
    recording.session.send({.key = Key::W});
    recording.session.send({.key = Key::Q});
    for (int tick = 0; tick < 60; ++tick)
        recording.session.tick();
    const Vec3 end = recording.session.now().world.players[0].character.position;
    const Json before = cutTake(recording.session.history(), 30, 59, recording.project, CutValues::recorded);
    for (const std::string name : {"IA_Move", "IMC_Careful"}) {
        Json tree = recording.project.named(name)->canonical.tree;
        tree.set("formerNames", Json::Array{name});
        recording.project.erase("input/" + name + ".json");
        recording.project.put(assetFileFromTree("input/A" + name + ".json", tree));
    }
    recording.project.compile();
    const Asset take = recording.project.compileAlone(assetFileFromTree("Cut.json", before));
    EXPECT_TRUE(take.canonical.diagnostics.empty());
    Playback playback(take.as<Take>(), recording.project);
    while (!playback.isOver())
        playback.tick();
    EXPECT_EQ(playback.world.players[0].character.position, end);
    EXPECT_TRUE(recording.cut(30, 59).take().edits.empty());
}

TEST(History, ACutTakeMeansTheSameAfterItsListsAreReversed) {
    Recording recording(3);
    recording.play(100, false);
    recording.set("IMC_Default", "/mappings/0/key", "U");
    recording.set("Yard", "/objects/1/yaw", 40);
    recording.play(200, false);
    const std::string file =
        writeJson(cutTake(recording.session.history(), 50, 299, recording.project, CutValues::recorded));
    const Vec3 end = recording.session.now().world.players[0].character.position;
    for (const auto& [asset, list] : {std::pair("IMC_Default", "mappings"), {"Yard", "objects"}}) {
        Json::Array items = recording.project.named(asset)->canonical.tree[list].items();
        std::ranges::reverse(items);
        recording.set(asset, std::string("/") + list, items);
    }
    const Project& project = recording.project;
    const FoundTake found = prepareTake(project, project.compileAlone(assetFileFromBytes("Cut.json", file)));
    ASSERT_THAT(found.diagnostics, testing::IsEmpty()) << toText(found.diagnostics.at(0));
    EXPECT_EQ(found.take->edits.size(), 4U);
    Playback playback(found.take, project);
    while (!playback.isOver())
        playback.tick();
    EXPECT_EQ(playback.world.players[0].character.position, end);
}

TEST(History, NoTakeStartsOnlineOnceTheFreshLinksAreForgotten) {
    Recording recording(1);
    recording.session = Session(recording.project, {.seconds = 3});
    recording.session.setLink(LinkSettings{.latency = 0.1});
    recording.play(100, false);
    const History& history = recording.session.history();
    EXPECT_TRUE(canStartAt(history, exactStartFor(history, 80)));
    recording.play(400, false);
    EXPECT_FALSE(canStartAt(history, exactStartFor(history, 480)));
}

TEST(History, DropsItsOldestSpanToStayWithinTimeAndMemory) {
    Recording recording(1);
    recording.session = Session(recording.project, {.seconds = 10, .bytes = 3'000'000});
    recording.play(1500, false);
    const History& history = recording.session.history();
    EXPECT_NEAR(static_cast<double>(history.end() - history.first()), 640, 45);
    for (int edit = 0; edit < 100; ++edit) {
        recording.set("Yard", "/objects/1/name", std::to_string(edit));
        recording.play(1, false);
        ASSERT_LT(history.bytes(), 3'100'000U);
    }
    EXPECT_GT(history.first(), 1500);
    EXPECT_EQ(history.lanes().all().at({Lanes::Group::edit}).front().first, history.first());
}

/// Drags a number for some ticks, with up to three edits between two of them.
void drag(Recording& recording, const std::string& asset, const std::string& path, double from, int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
        for (int edit = recording.random.below(4); edit > 0; --edit)
            recording.set(asset, path, from * recording.random.between(0.5, 1.5));
        recording.play(1, false);
    }
}

TEST(History, EveryTickOfADragComesBackAndCanBeCut) {
    Recording recording(5);
    recording.play(100, false);
    drag(recording, "Hero", "/maxWalkSpeed", 500, 70);
    drag(recording, "Yard", "/objects/1/yaw", 30, 40);
    recording.play(30);
    recording.session.show(190);
    drag(recording, "Hero", "/maxHealth", 100, 70);
    drag(recording, "IMC_Default", "/mappings/4/modifiers/0/lowerThreshold", 0.2, 70);
    recording.set("Rifle", "/automatic", false);
    drag(recording, "AM_Dismount", "/blendOutTime", 0.2, 40);
    drag(recording, "DT_Dismount", "/rows/0/transitionTime", 0.2, 40);
    recording.play(100, false);
    const History& history = recording.session.history();
    long long tick = 0;
    Moment moment;
    history.replay(0, history.end() - 1, moment, {}, [&] { ASSERT_EQ(hashOf(moment), recording.hashes[tick++]); });
    for (int round = 0; round < 25; ++round) {
        recording.session.show(tick = recording.random.below(static_cast<int>(history.end())), 180);
        ASSERT_EQ(hashOf(recording.session.now()), recording.hashes[tick]) << tick;
    }
    tick = 130;
    for (Playback playback = recording.cut(tick, 420); !playback.isOver();) {
        playback.tick();
        ASSERT_EQ(hashOf(playback), recording.hashes[tick++]);
    }
}

TEST(History, TicksFromBeforeAnErrorWasMendedComeBackWithIt) {
    Recording recording(1);
    Json broken = recording.project.named("Hero")->canonical.tree;
    broken.set("maxAcceleration", -5);
    recording.project.erase("characters/Hero.json");
    recording.project.compile();
    recording.project.put(assetFileFromTree("characters/Hero.json", broken));
    recording.project.compile();
    recording.session.restart();
    recording.play(100, false);
    drag(recording, "Hero", "/maxAcceleration", 600, 100);
    for (const long long tick : {180, 50, 150, 99}) {
        recording.session.show(tick);
        EXPECT_EQ(hashOf(recording.session.now()), recording.hashes[tick]) << tick;
    }
}

TEST(History, ADragCostsLittleMemory) {
    for (const auto& [asset, path] : {std::pair("Hero", "/maxWalkSpeed"), {"Yard", "/objects/1/yaw"}}) {
        Recording recording(1);
        drag(recording, asset, path, 300, 10);
        const size_t before = recording.session.history().bytes();
        for (int tick = 0; tick < 240; ++tick) {
            recording.set(asset, path, 100 + tick);
            recording.play(1, false);
        }
        constexpr size_t ticksInTenMinutes = 36'000;
        EXPECT_LT((recording.session.history().bytes() - before) / 240, History::Limits().bytes / ticksInTenMinutes);
    }
}

TEST(History, ADamagedStateIsALocatedErrorAndNeverACrash) {
    Recording recording(2);
    recording.play(700);
    const Json good = cutTake(recording.session.history(), 690, 699, recording.project, CutValues::current);
    std::vector<std::string> places;
    const std::function<void(const Json&, const std::string&)> gather = [&](const Json& value,
                                                                            const std::string& place) {
        places.push_back(place);
        for (int i = 0; i < std::ssize(value.items()); ++i)
            gather(value.items()[i], pointer::child(place, i));
        for (const Json::Member& member : value.members())
            gather(member.value, pointer::child(place, member.name));
    };
    gather(good["start"], "/start");
    const auto compileWith = [&](const std::string& place, const Json& value) {
        Json tree = good;
        pointer::make(tree, place) = value;
        return recording.project.compileAlone(assetFileFromBytes("Cut.json", writeJson(tree)));
    };
    for (const std::string& place : places) {
        const std::array values{Json(-5), Json(1e9), Json("seated"), Json(), Json(0.001)};
        for (Playback playback(compileWith(place, values[recording.random.below(values.size())]).as<Take>(),
                               recording.project);
             !playback.isOver();) {
            playback.tick();
            ASSERT_TRUE(std::isfinite(playback.world.players[0].character.position.x)) << place;
        }
    }
    const Diagnostics problems = compileWith("/start/players/0/health", "full").canonical.diagnostics;
    ASSERT_EQ(problems.size(), 1U);
    EXPECT_EQ(problems[0].pointer, "/start/players/0/health");
    EXPECT_THAT(compileWith("/start/version", 2).canonical.diagnostics.at(0).message, HasSubstr("newer release"));
    EXPECT_THAT(
        compileWith("/edits", tree("[{'tick': 1, 'asset': 'Gone', 'path': '/a'}]")).canonical.diagnostics.at(0).message,
        HasSubstr("no asset named"));
    for (const char* edit :
         {"'Hero', 'path': '/jumpZVelocity', 'value': 'abc'", "'Hero', 'path': '/jumpVelocity', 'value': 1",
          "'IMC_Default', 'path': '/mappings/700/key', 'value': 'E'",
          "'IMC_Default', 'path': '/mappings/key=SpaceBar/action', 'value': 'IA_Gone'"}) {
        const Asset take = compileWith("/edits", tree(std::string("[{'tick': 1, 'asset': ") + edit + "}]"));
        ASSERT_EQ(take.canonical.diagnostics.size(), 1U) << edit;
        EXPECT_EQ(take.canonical.diagnostics[0].code, "edit-does-not-fit");
    }
}

} // namespace

} // namespace stirrup::test
