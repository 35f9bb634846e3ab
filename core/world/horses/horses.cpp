#include "core/world/horses/horses.h"

#include "core/gameplay/riding.h"
#include "core/world/body_state.h"
#include "core/world/crowd.h"

#include "core/world/level/match_objects.h"
#include <algorithm>
#include <utility>

namespace stirrup {
void placeHorse(World& world, int index, const Definitions& definitions, const std::optional<Vec3>& position,
                std::optional<double> yaw) {
    const HorseObject& object = definitions.stage->horses[index];
    Horse& horse = world.horses[index];
    if (horse.rider >= 0)
        unseat(world.players[horse.rider], &horse);
    horse =
        placeHorse(position.value_or(object.position), yaw.value_or(object.yaw),
                   definitions.rules->mountAt(object.mount.index), *definitions.character, placeIn(world, definitions));
    horse.mount = object.mount.index;
}

void syncMountContext(World& world, int index, const Definitions& definitions) {
    Player& player = world.players[index];
    const int wanted = player.riding.phase == Riding::Phase::seated
                           ? definitions.rules->mountAt(world.horses[player.riding.horse].mount).context.index
                           : -1;
    if (wanted == player.mountContext)
        return;
    const auto activeOf = [&](int context) {
        return std::ranges::find(player.input.contexts, context, &ActiveContext::context);
    };
    removeContext(player.input, player.mountContext);
    if (const auto priority = std::exchange(player.priorityOnFoot, std::nullopt)) {
        removeContext(player.input, player.mountContext); // If it is counted, the count stays right.
        addContext(player.input, *definitions.input, player.mountContext, *priority, false);
    }
    if (const auto active = activeOf(player.mountContext = wanted); active != player.input.contexts.end())
        player.priorityOnFoot = active->priority;
    addContext(player.input, *definitions.input, wanted, priorityAboveAll(player.input));
}

void reconcileRiders(World& world) {
    using enum Riding::Phase;
    for (Horse& horse : world.horses)
        horse.rider = -1;
    for (Player& player : world.players)
        if ((player.riding.phase == seated || player.riding.phase == descending) != (player.riding.horse >= 0))
            unseat(player, nullptr);
    for (const Riding::Phase phase : {seated, descending}) {
        for (int index = 0; index < std::ssize(world.players); ++index) {
            Player& player = world.players[index];
            if (player.riding.phase != phase)
                continue;
            if (int& rider = world.horses[player.riding.horse].rider; rider < 0)
                rider = index;
            else
                unseat(player, nullptr);
        }
    }
    for (Dummy& dummy : world.dummies)
        dummy.riding = {};
}

OrientedBox addToStage(Stage& stage, const HorseObject& object, int) {
    stage.horses.push_back(object);
    const Vec3 size = Mount{}.size;
    return {object.position, math::Yaw(object.yaw), Bounds::around(worldUp * (size.z / 2), size / 2.0)};
}

namespace {

void placeHorses(World& world, const Definitions& definitions) {
    world.horses.resize(definitions.stage->horses.size());
    for (int horse = 0; horse < std::ssize(world.horses); ++horse)
        placeHorse(world, horse, definitions);
}

void stepLooseHorses(World& world, const Definitions& definitions) {
    Crowd crowd(world, definitions);
    for (int index = 0; index < std::ssize(world.horses); ++index) {
        Horse& horse = world.horses[index];
        if (horse.rider < 0) {
            // One that stands still bumps into no one, so a herd costs no more than its number.
            const bool stands = horse.speed == 0 && isOnGround(horse.body.mode);
            stepHorse(horse, definitions.rules->mountAt(horse.mount), *definitions.character, {}, world.dt(),
                      stands ? placeIn(world, definitions) : crowd.placeAround({Target::Kind::horse, index}));
        }
        if (horse.rider < 0 && horse.body.position.z < definitions.stage->killHeight)
            placeHorse(world, index, definitions);
        crowd.follow({Target::Kind::horse, index});
    }
}

/// A horse stays where it is unless its place in the level was edited.
void adoptHorses(World& world, const Definitions& old, const Definitions& now) {
    if (!differBeyondInput(old, now))
        return;
    const std::vector<HorseObject>& objects = now.stage->horses;
    const std::vector<int> match = matchObjects(*old.stage, *now.stage, &Stage::horses);
    for (Player& player : world.players) {
        if (const int horse = player.riding.horse;
            horse >= 0 && (match[horse] < 0 || now.character->pawn != PawnKind::character))
            unseat(player, &world.horses[horse]);
        player.riding.horse = follow(match, player.riding.horse);
    }
    const std::vector<int> sources = sourcesOf(match, objects.size());
    const std::vector<Horse> before = std::exchange(world.horses, std::vector<Horse>(objects.size()));
    for (int index = 0; index < std::ssize(objects); ++index) {
        const int from = sources[index];
        const bool isKept =
            from >= 0 && (before[from].rider >= 0 || (old.stage->horses[from].position == objects[index].position &&
                                                      old.stage->horses[from].yaw == objects[index].yaw));
        if (!isKept) {
            placeHorse(world, index, now);
            continue;
        }
        Horse& horse = world.horses[index] = before[from];
        horse.mount = objects[index].mount.index;
        horse.body.isDisturbed = true;
    }
}

void describeHorses(StateVisitor& v, World& world, const Definitions& definitions) {
    v.each(Horses::system.name, definitions.stage->all<Horses>().names,
           [&](int index) { visitState(v, world.horses[index], definitions); });
}

} // namespace

const System Horses::system{
    .name = "horses",
    .place = placeHorses,
    .step = stepLooseHorses,
    .adopt = adoptHorses,
    .describe = describeHorses,
    .hasOwnRecords = true,
    .rebuild = [](World& world, const Definitions&) { reconcileRiders(world); },
};

} // namespace stirrup
