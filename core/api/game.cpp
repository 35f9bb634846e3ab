#include "core/api/game.h"

#include "core/api/guard.h"
#include "core/gameplay/abilities/book.h"
#include "core/world/level/match_objects.h"
#include "core/world/players/bindings.h"
#include "core/world/world_view.h"

#include <fmt/format.h>

namespace stirrup::api {

static_assert(STIRRUP_OBJECT == static_cast<int>(Target::Kind::object) &&
              STIRRUP_PLAYER == static_cast<int>(Target::Kind::player) &&
              STIRRUP_DUMMY == static_cast<int>(Target::Kind::dummy) &&
              STIRRUP_HORSE == static_cast<int>(Target::Kind::horse) &&
              STIRRUP_DROP == static_cast<int>(Target::Kind::drop) &&
              STIRRUP_ZONE == static_cast<int>(Target::Kind::zone));

namespace {

/// The one that stands for a target from before a swap, or none.
Target followTarget(const Target& target, const World& before, const World& after, const Stage& old, const Stage& now) {
    if (target.kind == Target::Kind::dummy) {
        const int index = matchObjects(old, now, &Stage::dummies)[target.index];
        return index >= 0 ? Target{target.kind, index} : Target{};
    }
    if (target.kind != Target::Kind::drop)
        return target;
    const Drop& was = before.drops[target.index];
    const auto same = std::ranges::find_if(
        after.drops, [&](const Drop& drop) { return drop.name == was.name && drop.spot == was.spot; });
    return same != after.drops.end() ? Target{target.kind, static_cast<int>(same - after.drops.begin())} : Target{};
}

void followCommands(TickCommands& pending, const Rules& old, const Rules& now) {
    const auto requests = std::exchange(pending.abilities, {});
    for (const AbilityRequest& request : requests)
        if (const int ability =
                request.ability >= 0 ? findByName(now.abilities, old.abilities[request.ability].name) : -1;
            ability >= 0)
            pending.note({ability, request.command});
    const Section* section = Playing{pending.montage, pending.section}.in(old.montages);
    pending.montage = section ? findByName(now.montages, old.montages[pending.montage].name) : -1;
    pending.section = section && pending.montage >= 0 ? now.montages[pending.montage]->findLike(*section) : -1;
    pending.airDrop = follow(matchByName(old.airDrops, now.airDrops), pending.airDrop);
    pending.weapon = follow(matchByName(old.weapons, now.weapons), pending.weapon);
}

/// What the game has asked of the next tick holds indices, which a new export or ground may have moved.
void followOrders(const World& before, World& after, const Definitions& old, const Definitions& now) {
    for (PendingBlow& blow : after.blows) {
        for (Target* target : {&blow.hit.target, &blow.hit.source})
            *target = followTarget(*target, before, after, *old.stage, *now.stage);
        if (int& tag = blow.given.tag; tag >= 0)
            tag = now.rules->book ? now.rules->book->tags.find(old.rules->book->tags[tag].name) : -1;
    }
    std::erase_if(after.blows, [](const PendingBlow& blow) { return blow.hit.target == Target{}; });
    for (Player& player : old.rules != now.rules ? std::span(after.players) : std::span<Player>())
        followCommands(player.controller.pending, *old.rules, *now.rules);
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
    if (next.ground) {
        adopt(moved, definitions, now);
    } else {
        adoptInputAndBindings(moved.players.front(), definitions, now);
        moved.players.front().commands.requests = {}; // They hold indices.
    }
    if (rebuildsGround)
        followOrders(world, moved, definitions, now);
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
