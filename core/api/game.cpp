#include "core/api/game.h"

#include "core/api/guard.h"
#include "core/world/players/bindings.h"
#include "core/world/world_view.h"

#include <fmt/core.h>

namespace stirrup::api {

static_assert(STIRRUP_OBJECT == static_cast<int>(Target::Kind::object) &&
              STIRRUP_PLAYER == static_cast<int>(Target::Kind::player) &&
              STIRRUP_DUMMY == static_cast<int>(Target::Kind::dummy) &&
              STIRRUP_HORSE == static_cast<int>(Target::Kind::horse) &&
              STIRRUP_DROP == static_cast<int>(Target::Kind::drop) &&
              STIRRUP_ZONE == static_cast<int>(Target::Kind::zone));

namespace {

/// What the game has asked of the next tick holds indices, which a new export or ground may have moved.
void dropOrders(World& world, bool hasNewBundle) {
    std::erase_if(world.blows, [](const PendingBlow& blow) { return blow.hit.target.kind != Target::Kind::player; });
    for (PendingBlow& blow : world.blows) {
        blow.hit.source = blow.hit.source.kind == Target::Kind::player ? blow.hit.source : Target{};
        blow.given.tag = hasNewBundle ? -1 : blow.given.tag;
    }
    for (Player& player : hasNewBundle ? std::span(world.players) : std::span<Player>()) {
        TickCommands& pending = player.controller.pending;
        pending.abilities = {};
        pending.montage = pending.section = pending.airDrop = pending.weapon = -1;
    }
}

} // namespace

void Game::change(Setup next, bool rebuildsGround) {
    BuiltGround built = rebuildsGround && next.ground ? buildGround(*next.ground, *next.bundle, ground.boxes) : ground;
    OwnInput input = inputWith(next.keys, *next.bundle);
    Definitions now = next.bundle->definitions();
    now.input = input.definitions;
    now.character = next.bundle->character(next.character);
    now.stage = built.stage ? built.stage : now.stage;

    World moved = world;
    if (rebuildsGround)
        dropOrders(moved, next.bundle != setup.bundle);
    if (next.ground) {
        adopt(moved, definitions, now);
    } else {
        adoptInputAndBindings(moved.players.front(), definitions, now);
        moved.players.front().commands.requests = {}; // They hold indices.
    }
    for (size_t index = 0; index < moved.players.size(); ++index)
        useProfile(moved.players[index].input, input.profiles[index]);

    world = moved; // As a copy, so that its lists keep their room.
    setup = std::move(next);
    ground = std::move(built);
    definitions = std::move(now);
    profiles = std::move(input.profiles);
}

Player& Game::seat(int index) {
    if (index < 0 || index >= std::ssize(world.players))
        throw Failure(STIRRUP_NOT_FOUND,
                      fmt::format("there is no player {}: the world has {} seats.", index, world.players.size()));
    return world.players[index];
}

Target Game::checked(const StirrupTarget& target, std::initializer_list<Target::Kind> kinds) const {
    const auto isIt = [&](Target::Kind kind) { return static_cast<int32_t>(kind) == target.kind; };
    if (std::ranges::none_of(kinds, isIt))
        throw Failure(STIRRUP_BAD_ARGUMENT, fmt::format("this call takes no target of kind {}.", target.kind));
    const Target found{static_cast<Target::Kind>(target.kind), target.index};
    if (found.kind != Target::Kind::none && !exists(found, world))
        throw Failure(STIRRUP_NOT_FOUND,
                      fmt::format("the world has no target {} of kind {}.", target.index, target.kind));
    return found;
}

Target Game::checkedPerformer(const StirrupTarget& target) const {
    const Target found = checked(target, {Target::Kind::player, Target::Kind::dummy});
    if (found.kind == Target::Kind::player && world.players[found.index].isAbsent)
        throw Failure(STIRRUP_NOT_FOUND, fmt::format("the seat of player {} is empty.", found.index));
    return found;
}

const char* Game::nameOf(const Target& target) const {
    return nameOfObject(target, world, *definitions.stage).data();
}

} // namespace stirrup::api
