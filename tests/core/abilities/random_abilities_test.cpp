#include "core/assets/json_reader.h"
#include "core/assets/json_writer.h"
#include "core/gameplay/abilities/book.h"
#include "core/replay/moment.h"
#include "core/replay/trace.h"
#include "core/state/world_state.h"
#include "core/world/abilities/performing.h"
#include "core/world/world_view.h"
#include "tests/core/abilities/random_abilities.h"
#include "tests/support/ability_game.h"
#include "tests/support/matchers.h"

#include <fmt/format.h>
#include <set>

namespace stirrup::test {

namespace {

/// Two enemies and two dummies in a small room, with random abilities that are edited as they run.
class Brawl {
public:
    Brawl(unsigned seed, const std::optional<LinkSettings>& link) : random(seed), project(AbilityGame().project) {
        put("IMC_Menu", "mappingContext", "");
        put("AM", "montage", randomMontage(random));
        put("DT", "conditionTable",
            "'inputs': [{'name': 'luck', 'kind': 'number', 'source': 'random'}], 'rows': [{'when': {'luck': {'below': "
            "0.4}}, "
            "'montage': 'AM', 'section': 'S1'}, {'when': {'luck': {'from': 0.6}}, 'montage': 'AM'}]");
        std::string all;
        for (int index = 0; index < randomAbilityCount; ++index) {
            put(nameOfRandomAbility(index), "ability", randomAbility(random));
            all += "'" + nameOfRandomAbility(index) + "',";
        }
        put("Hero", "character",
            "'respawnTime': 0.3, 'attributes': [{'name': 'mana', 'regen': 60}], 'abilities': [" + all + "]");
        std::string objects = "{'type': 'box', 'center': [0, 0, -50], 'size': [40000, 40000, 100]}, {'type': 'box', "
                              "'center': [0, 330, 50], 'size': [300, 100, 100]},";
        for (const int side : {-1, 1})
            objects += fmt::format("{{'type': 'box', 'center': [{0}, 0, 900], 'size': [100, 1000, 1800]}}, {{'type': "
                                   "'box', 'center': [0, {0}, 900], 'size': [1000, 100, 1800]}},"
                                   "{{'type': 'dummy', 'position': [0, {1}, 0], 'team': 5, 'respawnTime': 0.3, "
                                   "'abilities': [{2}], 'repeat': 'GA_D', 'repeatInterval': 0.7}},",
                                   side * 500, side * 180, all);
        put("Room", "level", "'objects': [" + objects + "]");
        project.compile();
        now.definitions = project.definitions();
        now.world =
            makeWorld(now.definitions, std::array{30, 60, 120}[seed % 3],
                      std::vector<PlayerStart>{{Vec3(-150, 0, 0), 0, 0, {}, 1}, {Vec3(150, 0, 0), 180, 0, {}, 2}});
        now.world.seed = seed;
        now.connect(link);
    }

    void put(const std::string& name, std::string_view type, const std::string& fields) {
        project.put(assetFileFromBytes(name + ".json", json(fmt::format("{{'type': '{}', {}}}", type, fields))));
    }

    /// Changes or deletes an ability, or changes the montage. One that names a deleted one keeps its last good version.
    void edit() {
        const std::string name = nameOfRandomAbility(random.below(randomAbilityCount));
        if (random.oneIn(5))
            put("AM", "montage", randomMontage(random));
        else if (random.oneIn(6))
            project.erase(name + ".json");
        else
            put(name, "ability", randomAbility(random));
        project.compile();
        now.follow(project);
    }

    std::vector<TakeEvent> nextInput() {
        std::vector<TakeEvent> events;
        for (int player = 0; player < 2; ++player)
            if (random.oneIn(4))
                events.push_back({.player = player,
                                  .key = keys[random.below(keys.size())],
                                  .value = {{random.oneIn(2) ? 1 : 0, 0, 0}}});
        return events;
    }

    static void play(Moment& moment, const std::vector<TakeEvent>& events) {
        for (const TakeEvent& event : events)
            moment.apply(event);
        moment.tick();
    }

    /// Lets go of all keys, and takes away whatever starts an ability by itself. What is running runs on.
    void calmDown() {
        for (int player = 0; player < 2; ++player)
            for (const Key key : keys)
                now.apply({.player = player, .key = key, .value = {{0, 0, 0}}});
        for (int index = 0; index < randomAbilityCount; ++index)
            put(nameOfRandomAbility(index), "ability", "'duration': 0.2");
        put("AM", "montage", "'sections': [{'name': 'S0', 'clip': 'Jab'}, {'name': 'S1', 'clip': 'Jab'}]");
        project.compile();
        now.follow(project);
    }

    static constexpr std::array keys{Key::A, Key::B, Key::C, Key::W, Key::SpaceBar};
    Random random;
    Project project;
    Moment now;
};

/// Who runs what, going by events alone.
class Ledger {
public:
    void note(const Moment& moment) {
        const Rules& rules = *moment.definitions.rules;
        for (const Event& event : moment.world.events) {
            const Entry entry{event.source.kind, event.source.index, abilityOf(event, moment.world, rules)};
            if (event.type == EventType::abilityStarted) {
                ASSERT_TRUE(running_.insert(entry).second) << std::get<2>(entry) << " started twice";
            }
            if (event.type == EventType::abilityEnded) {
                ASSERT_EQ(running_.erase(entry), 1) << std::get<2>(entry) << " ended with no start";
            }
            ++counts[event.type];
        }
        std::set<Entry> truth;
        for (const Target::Kind kind : {Target::Kind::player, Target::Kind::dummy})
            for (int index = 0; index < 2; ++index) {
                const AbilityState& state = performerOf(moment.world, {kind, index}).abilities;
                for (const RunningAbility& running : state.running)
                    truth.emplace(kind, index, rules.abilities[running.ability].name);
                for (const OpenWindow& open : state.open)
                    ASSERT_TRUE(open.ability == ofTheSection ? state.section >= 0 : state.find(open.ability) != nullptr)
                        << "a window has outlived its owner";
                for (const std::string& name : state.cutShort) // A server tells of it with the player's next move.
                    truth.emplace(kind, index, name);
            }
        ASSERT_EQ(running_, truth);
    }

    std::map<EventType, int> counts;

private:
    using Entry = std::tuple<Target::Kind, int, std::string>;
    std::set<Entry> running_;
};

void expectNothingLeft(const Moment& moment, int player) {
    const World& world = moment.seenBy(player);
    const Json trace = traceOf(world, moment.definitions);
    const Json& traced = trace["players"].items()[player];
    EXPECT_EQ(traced["abilities"], Json());
    EXPECT_EQ(traced["tags"], Json());
    EXPECT_EQ(traced["contexts"], tree("['IMC']"));
    EXPECT_EQ(traced["attributes"], tree("{'mana': 100}"));
    EXPECT_THAT(world.players[player].abilities.open, testing::IsEmpty());
    EXPECT_EQ(viewOf(world, player, moment.definitions).fieldOfView,
              moment.definitions.character->thirdPersonCamera.fieldOfView);
}

TEST(RandomAbilities, EachStartHasOneEndAndNothingIsLeftBehind) {
    std::map<EventType, int> counts;
    for (unsigned seed = 0; seed < 60; ++seed) {
        SCOPED_TRACE(seed);
        Brawl brawl(seed, std::nullopt);
        ASSERT_FALSE(hasErrors(brawl.project.diagnostics())) << toText(brawl.project.diagnostics().front());
        Ledger ledger;
        for (int tick = 0; tick < 600; ++tick) {
            if (brawl.random.oneIn(40))
                brawl.edit();
            Brawl::play(brawl.now, brawl.nextInput());
            ASSERT_NO_FATAL_FAILURE(ledger.note(brawl.now));
        }
        brawl.calmDown();
        for (int tick = 0; tick < 4 * brawl.now.world.tickRate; ++tick) {
            brawl.now.tick();
            ASSERT_NO_FATAL_FAILURE(ledger.note(brawl.now));
        }
        for (int player = 0; player < 2; ++player)
            expectNothingLeft(brawl.now, player);
        for (const auto& [type, count] : ledger.counts)
            counts[type] += count;
    }
    EXPECT_GT(counts[EventType::abilityStarted], 3000);
    EXPECT_GT(counts[EventType::died], 200);
}

TEST(RandomAbilities, ACopyOrAStoredStateGoesOnWithTheSameHashes) {
    for (unsigned seed = 100; seed < 130; ++seed) {
        SCOPED_TRACE(seed);
        Brawl brawl(seed, std::nullopt);
        for (int round = 0; round < 12; ++round) {
            if (brawl.random.oneIn(2))
                brawl.edit();
            Moment copy = brawl.now;
            Moment stored = brawl.now;
            Diagnostics problems;
            stored.world = readState(parseJson(writeJsonLine(stateOf(brawl.now))).tree.value(), stored.definitions,
                                     brawl.project.catalog(), Checker(problems, ""));
            ASSERT_TRUE(problems.empty()) << toText(problems.front());
            for (int tick = 5 + brawl.random.below(40); tick > 0; --tick) {
                const std::vector<TakeEvent> events = brawl.nextInput();
                for (Moment* moment : {&brawl.now, &copy, &stored})
                    Brawl::play(*moment, events);
                ASSERT_EQ(hashOf(copy), hashOf(brawl.now));
                ASSERT_EQ(hashOf(stored), hashOf(brawl.now)) << stateOf(stored) << "\n" << stateOf(brawl.now);
            }
        }
    }
}

TEST(RandomAbilities, ClientsConvergeAtThirtyPercentLoss) {
    for (unsigned seed = 200; seed < 224; ++seed) {
        SCOPED_TRACE(seed);
        Brawl brawl(seed, LinkSettings{0.08, 0.02, 0.3});
        Ledger ledger;
        for (int tick = 0; tick < 400; ++tick) {
            if (brawl.random.oneIn(100))
                brawl.edit();
            Brawl::play(brawl.now, brawl.nextInput());
            ASSERT_NO_FATAL_FAILURE(ledger.note(brawl.now));
        }
        brawl.calmDown();
        for (int tick = 0; tick < 6 * brawl.now.world.tickRate; ++tick)
            brawl.now.tick();
        for (int player = 0; player < 2; ++player) {
            expectNothingLeft(brawl.now, player);
            for (int other = 0; other < 2; ++other) {
                const Player& seen = brawl.now.seenBy(player).players[other];
                EXPECT_LT(distance(seen.character.position, brawl.now.world.players[other].character.position), 0.1);
                EXPECT_NEAR(seen.health, brawl.now.world.players[other].health, 1e-9);
            }
        }
    }
}

TEST(AbilitiesOnline, WithLatencyAndNoLossTheyStartAtOnceAndAreNeverCorrected) {
    for (const char* sample : {"duel", "ascent"}) {
        const Game game = gameOfSample(sample);
        Moment moment{makeWorld(game.definitions, 60, std::vector<PlayerStart>{{Vec3(-1300, 1500, 0)}}),
                      game.definitions};
        moment.connect(LinkSettings{0.1});
        Random random(5);
        int starts = 0;
        constexpr std::array keys{Key::LeftMouseButton, Key::RightMouseButton, Key::SpaceBar, Key::LeftShift, Key::Q};
        for (int tick = 0; tick < 700; ++tick) {
            if (tick > 30 && random.oneIn(5))
                moment.apply({.key = keys[random.below(keys.size())], .value = {{random.oneIn(2) ? 1 : 0, 0, 0}}});
            moment.tick();
            starts +=
                static_cast<int>(std::ranges::count(moment.seenBy(0).events, EventType::abilityStarted, &Event::type));
        }
        EXPECT_GT(starts, 5) << sample;
        EXPECT_EQ(moment.network.value().clients[0].corrections, 0) << sample;
    }
}

} // namespace

} // namespace stirrup::test
