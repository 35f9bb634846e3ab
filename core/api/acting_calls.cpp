// The calls of world.h by which a game acts on its world.
#include "core/api/game.h"
#include "core/api/guard.h"
#include "core/assets/names.h"
#include "core/gameplay/riding.h"
#include "core/world/crowd.h"
#include "core/world/world_view.h"

#include <fmt/format.h>

using namespace stirrup;
using namespace stirrup::api;

namespace {

constexpr double mostGivenConditions = 1000;

Vec3 withinLevel(const StirrupVector& point, const char* name) {
    const auto check = [&](double value) { return within(value, name, -2 * farthest, 2 * farthest); };
    return {check(point.x), check(point.y), check(point.z)};
}

MovementMode modeNamed(const char* name) {
    const std::string_view wanted = &given(name, "mode");
    for (int mode = 0; mode < static_cast<int>(MovementMode::custom); ++mode)
        if (nameOf(static_cast<MovementMode>(mode)) == wanted)
            return static_cast<MovementMode>(mode);
    throw Failure(
        STIRRUP_BAD_ARGUMENT,
        fmt::format("mode is {}, but must be walking, falling, flying, swimming, climbing or none.", inQuotes(wanted)));
}

void teleportHorse(Game& game, int index, const Vec3& feet, double facing) {
    Horse& horse = game.world.horses[index];
    const Horse placed = placeHorse(feet, facing, game.rules().mountAt(horse.mount), *game.definitions.character,
                                    placeIn(game.world, game.definitions));
    if (horse.rider >= 0) {
        Player& rider = game.world.players[horse.rider];
        const Vec3 way = placed.body.position - horse.body.position;
        rider.character.position += way;
        rider.camera.pivot += way;
        rider.riding.descent.start += way;
    }
    horse.body = placed.body;
    horse.speed = 0;
    horse.groundHeight = placed.groundHeight;
}

void teleportPerformer(Game& game, const Target& target, const Vec3& feet, double facing) {
    Performer& performer = performerOf(game.world, target);
    if (performer.riding.horse >= 0)
        return teleportHorse(game, performer.riding.horse, feet, facing);
    const Character& character = *game.definitions.character;
    performer.character = placeCharacter(character, feet, facing, placeIn(game.world, game.definitions));
    performer.riding = {};
    if (target.kind == Target::Kind::player) {
        Player& player = game.world.players[target.index];
        player.commands.yaw = player.controller.pending.yaw = performer.character.facing;
        player.camera = placeCamera(player.character, character, player.commands);
    }
}

} // namespace

StirrupResult stirrupMoveBox(StirrupWorld* world, StirrupId name, StirrupVector center, StirrupError* error) {
    return guarded(error, [&] {
        Game& game = *given(world, "world").game;
        const auto box = std::ranges::find(game.ground.boxes, name, &MovedBox::name);
        if (box == game.ground.boxes.end())
            throw Failure(
                STIRRUP_NOT_FOUND,
                fmt::format("none of the ground's movedBoxes has the id 0x{:016x}. List its name there.", name));
        const World& now = game.world;
        const double end = now.timeAtRateChange + static_cast<double>(now.ticksPlayed + 1) / now.tickRate;
        *box->drive = {box->drive->shiftAt(now.time()), withinLevel(center, "center") - box->center, now.time(), end};
    });
}

StirrupResult stirrupTeleport(StirrupWorld* world, StirrupTarget target, StirrupVector feet, double facing,
                              StirrupError* error) {
    return guarded(error, [&] {
        Game& game = *given(world, "world").game;
        const Vec3 position = withinLevel(feet, "feet");
        within(facing, "facing");
        if (target.kind == STIRRUP_HORSE)
            teleportHorse(game, game.checked(target, {Target::Kind::horse}).index, position, facing);
        else
            teleportPerformer(game, game.checkedPerformer(target), position, facing);
    });
}

StirrupResult stirrupDealDamage(StirrupWorld* world, StirrupTarget target, const StirrupDamage* damage,
                                StirrupError* error) {
    return guarded(error, [&] {
        Game& game = *given(world, "world").game;
        const StirrupDamage& dealt = given(damage, "damage");
        const Target victim =
            target.kind == STIRRUP_DROP ? game.checked(target, {Target::Kind::drop}) : game.checkedPerformer(target);
        const Target source = dealt.source.kind == STIRRUP_NOTHING ? Target{} : game.checkedPerformer(dealt.source);
        game.world.blows.push_back(
            {{.type = EventType::hit,
              .player = source.kind == Target::Kind::player ? source.index : -1,
              .source = source,
              .target = victim,
              .position = within(dealt.from, "from")},
             {within(dealt.damage, "damage", 0), within(dealt.knockback, "knockback"),
              within(dealt.hitStop, "hitStop", 0, 10), dealt.tag == 0 ? -1 : game.bundle().tag(dealt.tag)}});
    });
}

StirrupResult stirrupSetTag(StirrupWorld* world, StirrupTarget target, StirrupId tag, int isGranted,
                            StirrupError* error) {
    return guarded(error, [&] {
        Game& game = *given(world, "world").game;
        std::vector<int>& tags = performerOf(game.world, game.checkedPerformer(target)).abilities.givenTags;
        const int index = game.bundle().tag(tag);
        std::erase(tags, index);
        if (isGranted != 0)
            tags.push_back(index);
    });
}

StirrupResult stirrupSetConditions(StirrupWorld* world, StirrupTarget target, const StirrupCondition* conditions,
                                   size_t count, StirrupError* error) {
    return guarded(error, [&] {
        Game& game = *given(world, "world").game;
        std::vector<GivenCondition>& own = performerOf(game.world, game.checkedPerformer(target)).givenConditions;
        within(static_cast<double>(count), "count", 0, mostGivenConditions);
        const std::span all(count > 0 ? &given(conditions, "conditions") : nullptr, count);
        for (const StirrupCondition& condition : all)
            within(condition.number, "a condition's number");
        own.clear();
        for (const StirrupCondition& condition : all)
            own.push_back({condition.input, condition.choice, condition.number});
    });
}

StirrupResult stirrupSetBody(StirrupWorld* world, StirrupTarget target, const StirrupMovement* body,
                             StirrupError* error) {
    return guarded(error, [&] {
        Game& game = *given(world, "world").game;
        Performer& performer = performerOf(game.world, game.checkedPerformer(target));
        if (!body) {
            performer.character.isDisturbed = true;
            performer.byGame = {};
            return;
        }
        if (performer.riding.horse >= 0)
            throw Failure(STIRRUP_BAD_ARGUMENT, "this player is riding. Set the body once they are off the horse.");
        const StepEvents told{.jumped = (body->events & STIRRUP_JUMPED) != 0,
                              .landed = (body->events & STIRRUP_LANDED) != 0,
                              .landingSpeed = within(body->landingSpeed, "landingSpeed", 0)};
        performer.character = {.position = withinLevel(body->feet, "feet"),
                               .velocity = withinLevel(body->velocity, "velocity"),
                               .facing = math::wrapAngle(within(body->facing, "facing")),
                               .mode = modeNamed(body->mode),
                               .jump = performer.character.jump,
                               .isCrouched = body->isCrouched != 0};
        if (isOnGround(performer.character.mode))
            performer.character.jump = {};
        else if (told.jumped)
            ++performer.character.jump.count;
        // What was told in a hit stop is still to be reported.
        StepEvents& waiting = performer.byGame.told;
        waiting = {waiting.jumped || told.jumped, false, waiting.landed || told.landed,
                   told.landed ? told.landingSpeed : waiting.landingSpeed};
        performer.byGame.isOn = true;
        performer.byGame.hasRun = false;
    });
}
