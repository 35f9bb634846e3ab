// The calls of world.h that go by the descriptions of state.
#include "core/api/guard.h"
#include "core/api/snapshots.h"
#include "core/assets/names.h"
#include "core/state/state_field.h"
#include "core/world/body_state.h"
#include "core/world/players/player_state.h"
#include "core/world/systems.h"

#include <fmt/format.h>

using namespace stirrup;
using namespace stirrup::api;

namespace {

StateValue reachField(World& world, const Game& game, const StirrupTarget& given, const char* pointer,
                      const StateValue* wanted) {
    using enum Target::Kind;
    const Target target = game.checked(given, {none, player, dummy, horse});
    StateField field(&api::given(pointer, "pointer"), wanted);
    switch (target.kind) {
    case player: visitState(field, world.players[target.index], world, game.definitions); break;
    case dummy: visitState(field, world.dummies[target.index], game.definitions); break;
    case horse: visitState(field, world.horses[target.index], game.definitions); break;
    default: visitState(field, world, game.definitions);
    }
    switch (field.outcome) {
    case StateField::Outcome::missing:
        throw Failure(STIRRUP_NOT_FOUND, fmt::format("there is no state at {} now. Check its spelling, and the slash "
                                                     "at its start.",
                                                     inQuotes(pointer)));
    case StateField::Outcome::outOfRange:
        throw Failure(STIRRUP_BAD_ARGUMENT, fmt::format("the number is out of the range of {}.", inQuotes(pointer)));
    case StateField::Outcome::notSettable:
        throw Failure(STIRRUP_BAD_ARGUMENT,
                      fmt::format("{} is no number, flag or vector, so it cannot be set.", inQuotes(pointer)));
    case StateField::Outcome::done: break;
    }
    return field.found;
}

std::ptrdiff_t livingIn(const World& world) {
    return std::ranges::count_if(world.players, &Actor::isAlive) +
           std::ranges::count_if(world.dummies, &Actor::isAlive);
}

} // namespace

StirrupResult stirrupReadState(const StirrupWorld* world, StirrupTarget target, const char* pointer,
                               StirrupState* state, StirrupError* error) {
    return guarded(error, [&] {
        Game& game = *given(world, "world").game;
        const StateValue found = reachField(game.world, game, target, pointer, nullptr);
        given(state, "state") = {found.number, found.text.data(), toC(found.vector)};
    });
}

StirrupResult stirrupWriteState(StirrupWorld* world, StirrupTarget target, const char* pointer,
                                const StirrupState* state, StirrupError* error) {
    return guarded(error, [&] {
        const Game& game = *given(world, "world").game;
        const StateValue wanted{within(given(state, "state").number, "number"), {}, within(state->vector, "vector")};
        World changed = game.world;
        reachField(changed, game, target, pointer, &wanted);
        if (livingIn(changed) < livingIn(game.world))
            throw Failure(STIRRUP_BAD_ARGUMENT,
                          "health cannot be set to 0. To kill, deal damage, which also tells of it.");
        takeChanged(*world, changed);
    });
}

StirrupResult stirrupSaveWorld(StirrupWorld* world, const void** bytes, size_t* size, StirrupError* error) {
    return guarded(error, [&] {
        const Game& game = *given(world, "world").game;
        const auto results = std::tie(given(bytes, "bytes"), given(size, "size"));
        const std::string_view saved = saveWorld(game.world, game, world->saved);
        std::get<0>(results) = saved.data();
        std::get<1>(results) = saved.size();
    });
}

StirrupResult stirrupRestoreWorld(StirrupWorld* world, const void* bytes, size_t size, StirrupError* error) {
    return guarded(error, [&] {
        restoreWorld(given(world, "world"), {&given(static_cast<const char*>(bytes), "bytes"), size});
    });
}
