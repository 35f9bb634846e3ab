// These name no field, so they cover a new one as soon as it is described. The last fails if one of what moves is not.
#include "core/assets/json_reader.h"
#include "core/assets/json_writer.h"
#include "core/assets/pointer.h"
#include "core/net/track.h"
#include "core/net/update.h"
#include "core/replay/playback.h"
#include "core/state/hash.h"
#include "core/state/world_state.h"
#include "core/world/drops/drop_state.h"
#include "core/world/systems.h"
#include "tests/core/state/state_fields.h"

#include <cstring>
#include <gmock/gmock.h>
#include <set>

namespace stirrup::test {

namespace {

using testing::IsEmpty;

/// With a rebinds asset, a second zone and a second ability, so that each reference has something else to name.
Project richSample() {
    Project project = Project::open(STIRRUP_SOURCE_DIR "/samples/frontier");
    Json level = project.named("Yard")->canonical.tree;
    pointer::make(level, "/objects")
        .editItems()
        .emplace_back(Json::Object{{"type", "effectZone"}, {"position", Json::Array{0, 0, 9000}}});
    project.put(assetFileFromTree("levels/Yard.json", level));
    project.put(assetFileFromTree("input/Mine.json", Json::Object{{"type", "rebinds"}}));
    project.put(assetFileFromTree("GA_Other.json", Json::Object{{"type", "ability"}, {"untilStopped", true}}));
    project.compile();
    return project;
}

/// Worlds from the sample's takes, which between them hold something of every kind.
class StateOfAWorld : public testing::Test {
protected:
    /// Whether a field, just changed, comes through something.
    using Trial = std::function<bool(World& changed, const World& original, const std::string& path)>;

    StateOfAWorld() {
        for (const char* name : {"DestroyTheDrop", "CallADrop", "MountAndRide", "DismountGalloping", "ThroughTheAsh",
                                 "OpenTheDoor", "KillATarget", "BowArc60Hz", "CarefulWhileHeld"}) {
            Playback playback(findTake(project, name).take, project);
            for (int tick = 1; !playback.isOver(); ++tick) {
                playback.tick();
                if (tick % 50 == 0 || playback.isOver())
                    worlds.push_back(playback.world);
            }
        }
        // What none of the takes has.
        World& crowded = *std::ranges::find_if(worlds, [](const World& world) { return !world.playingZones.empty(); });
        addPlayer(crowded, definitions, startOfSeat(1, definitions));
        setToggle(crowded, "night", true);
        for (Animator* animator : {&crowded.players[0].animator, &crowded.dummies[0].animator})
            animator->playing = animator->fading = {0, 0};
        for (AbilityState* state : {&crowded.players[0].abilities, &crowded.dummies[0].abilities}) {
            state->running = {{.ability = 0}};
            state->running[0].montage = state->running[0].section = 0;
            state->montage = state->section = state->buffered.ability = 0;
        }
        crowded.projectiles = {{.shooter = {Target::Kind::player, 0}, .weapon = 0}};
    }

    Description descriptionOf(World& world) const {
        return [&](StateVisitor& visitor) { visitState(visitor, world, definitions); };
    }
    StateField fieldAt(World& world, const std::string& path) const { return fieldsOf(descriptionOf(world))[path]; }

    /// The kinds of field for which no change passes. One change may be no valid state, such as a seat with no horse.
    std::set<std::string> failing(const Trial& passes, bool onlySent = false) {
        std::set<std::string> passed;
        std::set<std::string> failed;
        for (World& original : worlds) {
            std::set<std::string> tried;
            for (const auto& [path, field] : fieldsOf(descriptionOf(original))) {
                if (passed.contains(field.kind) || (onlySent && !field.sent) || !tried.insert(field.kind).second)
                    continue;
                failed.insert(field.kind);
                for (int way = 0; way < waysToChange && !passed.contains(field.kind); ++way)
                    if (World changed = original;
                        changeField(descriptionOf(changed), path, way) && passes(changed, original, path))
                        passed.insert(field.kind);
            }
        }
        EXPECT_GT(passed.size(), onlySent ? 40 : 250) << "the worlds have too few fields to show much";
        std::erase_if(failed, [&](const std::string& kind) { return passed.contains(kind); });
        return failed;
    }

    /// Only a player rides, so a dummy is taken off whatever it is said to sit on. The level says which weapon a dummy
    /// has, and the project which a player carries.
    static std::set<std::string> withoutThoseOverruled(std::set<std::string> kinds) {
        std::erase_if(kinds, [](const std::string& kind) {
            return kind.starts_with("dummies/*/riding/") || kind == "dummies/*/weapon/asset" ||
                   kind == "players/*/carried/*/weapon";
        });
        return kinds;
    }

    /// Throws Malformed.
    net::Update overTheWire(const World& world, const World& clients, std::optional<net::OwnState> own = {}) const {
        const std::vector ticks(world.players.size(), world.ticksPlayed);
        net::Update update{0, std::make_shared<net::Snapshot>(net::takeSnapshot(1, world, ticks, definitions))};
        update.own = std::move(own);
        long long base = 0;
        return net::readUpdate(net::write(update, nullptr, definitions), 0, {}, clients, definitions, base);
    }

    /// As a client shows it once it has caught up.
    World shownFrom(const net::Snapshot& snapshot, World world) const {
        net::applySnapshot(snapshot, nullptr, world, definitions);
        size_t record = 0;
        const auto next = [&] { return net::stanceIn(snapshot, record++, world, definitions); };
        for (int player = 0; player < std::ssize(world.players); ++player)
            net::show(world, {Target::Kind::player, player}, next(), definitions);
        for (int dummy = 0; dummy < std::ssize(world.dummies); ++dummy)
            net::show(world, {Target::Kind::dummy, dummy}, next(), definitions);
        for (Horse& horse : world.horses)
            net::show(horse, next(), definitions, world.dt());
        return world;
    }

    Project project = richSample();
    Definitions definitions = project.definitions();
    std::vector<World> worlds;
};

bool isAsSent(const Json& arrived, const Json& value, const Sent& how) {
    if (value.isArray())
        return std::ranges::equal(arrived.items(), value.items(),
                                  [&](const Json& a, const Json& b) { return isAsSent(a, b, how); });
    if (!value.isNumber() || how.isExact)
        return arrived == value;
    if (how.bit >= 0)
        return (arrived.number() != 0) == (value.number() != 0);
    return std::abs(arrived.number() - value.number()) <= 0.5 / how.stepsPerUnit;
}

TEST_F(StateOfAWorld, EachFieldChangesTheHashAndIsInACopy) {
    EXPECT_THAT(failing([&](World& changed, const World& original, const std::string& path) {
                    World copy = original;
                    copy = changed;
                    return hashOf(changed, definitions) != hashOf(original, definitions) &&
                           hashOf(copy, definitions) == hashOf(changed, definitions) &&
                           fieldAt(copy, path).value == fieldAt(changed, path).value;
                }),
                IsEmpty());
}

TEST_F(StateOfAWorld, EachFieldSurvivesATakesStart) {
    const auto survives = [&](World& changed, const World&, const std::string& path) {
        const Json stored = parseJson(writeJsonLine(writeState(changed, definitions))).tree.value();
        Diagnostics problems;
        World read = readState(stored, definitions, project.catalog(), Checker(problems, ""));
        return problems.empty() && fieldAt(read, path).value == fieldAt(changed, path).value;
    };
    EXPECT_THAT(withoutThoseOverruled(failing(survives)), IsEmpty());
}

TEST_F(StateOfAWorld, EachReplicatedFieldReachesAClient) {
    const auto arrives = [&](World& changed, World original, const std::string& path) {
        const StateField field = fieldAt(changed, path);
        try {
            World shown = shownFrom(*overTheWire(changed, original).snapshot, original);
            return isAsSent(fieldAt(shown, path).value, field.value, *field.sent) &&
                   !isAsSent(fieldAt(original, path).value, field.value, *field.sent);
        } catch (const net::Malformed&) {
            return false;
        }
    };
    EXPECT_THAT(withoutThoseOverruled(failing(arrives, true)), IsEmpty());
}

TEST_F(StateOfAWorld, ACorrectionCarriesEachFieldOfThePlayerAndTheirHorseExactly) {
    const auto rider =
        std::ranges::find_if(worlds, [](const World& world) { return world.players[0].riding.horse >= 0; });
    ASSERT_NE(rider, worlds.end());
    const auto describe = [&](net::OwnState& own) -> Description {
        return [&](StateVisitor& visitor) {
            visitor.group("actor", [&] { visitState(visitor, own.actor, definitions); });
            visitor.group("horse", [&] { visitState(visitor, own.horse, definitions); });
        };
    };
    net::OwnState original{rider->players[0], rider->horses[rider->players[0].riding.horse]};
    original.actor.animator.playing.montage = original.actor.animator.fading.montage = 0;
    for (const auto& [path, field] : fieldsOf(describe(original))) {
        net::OwnState changed = original;
        ASSERT_TRUE(changeField(describe(changed), path, 0) || changeField(describe(changed), path, 1)) << path;
        net::OwnState arrived = overTheWire(*rider, *rider, changed).own.value();
        EXPECT_EQ(fieldsOf(describe(arrived))[path].value, fieldsOf(describe(changed))[path].value) << path;
    }
}

#if __has_builtin(__builtin_clear_padding)

/// Where in a struct a change goes unseen by its description. `derive` zeroes the members that are no state.
template <class State, class Derive>
std::vector<size_t> undescribedBytesOf(Derive derive) {
    using Bytes = std::array<unsigned char, sizeof(State)>;
    const Definitions definitions = Project().definitions();
    const auto valuesOf = [&](const Bytes& bytes) {
        auto state = std::bit_cast<State>(bytes);
        std::vector<Json> values;
        for (const auto& [path, field] :
             fieldsOf([&](StateVisitor& visitor) { visitState(visitor, state, definitions); }))
            values.push_back(field.value);
        return values;
    };
    State mask;
    std::memset(static_cast<void*>(&mask), 0xff, sizeof mask);
    derive(mask);
    __builtin_clear_padding(&mask);
    Bytes used;
    std::memcpy(used.data(), &mask, sizeof mask);
    const State fresh{};
    Bytes usual;
    std::memcpy(usual.data(), &fresh, sizeof fresh);

    std::vector<size_t> unseen;
    for (size_t place = 0; place < usual.size(); ++place) {
        Bytes changed = usual;
        changed[place] ^= 1;
        if (used[place] != 0 && valuesOf(changed) == valuesOf(usual))
            unseen.push_back(place);
    }
    return unseen;
}

/// It is set and reset within one step.
void clearDrivenVelocity(CharacterState& state) {
    std::memset(static_cast<void*>(&state.drivenVelocity), 0, sizeof state.drivenVelocity);
}

TEST(DescriptionsOfState, LeaveOutNoMemberOfWhatMoves) {
    const auto clearResults = [](Actor& actor) {
        clearDrivenVelocity(actor.character);
        // A performer's description has it, since only a performer can be left to a game.
        std::memset(static_cast<void*>(&actor.byGame), 0, sizeof actor.byGame);
    };
    EXPECT_THAT(undescribedBytesOf<Actor>(clearResults), IsEmpty());
    const auto clearDerived = [](Horse& horse) {
        clearDrivenVelocity(horse.body);
        horse.mount = horse.rider = 0;
    };
    EXPECT_THAT(undescribedBytesOf<Horse>(clearDerived), IsEmpty());
    EXPECT_THAT(undescribedBytesOf<SupplyBox>([](SupplyBox&) {}), IsEmpty());
}

#endif

} // namespace

} // namespace stirrup::test
