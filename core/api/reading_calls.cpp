// The calls of world.h that read an actor.
#include "core/api/actor_structs.h"
#include "core/api/command_bits.h"
#include "core/api/game.h"
#include "core/gameplay/abilities/book.h"
#include "core/gameplay/abilities/game_tags.h"
#include "core/world/abilities/world_arena.h"
#include "core/world/crowd.h"
#include "core/world/world_view.h"

#include <fmt/format.h>

using namespace stirrup;
using namespace stirrup::api;

namespace {

constexpr auto jointChoices = choicesOf(Bone{});
constexpr auto motionChoices = choicesOf(Motion{});
static_assert(jointChoices.size() == STIRRUP_JOINT_COUNT);

/// The strongest, with a blend space told apart by speed.
Motion motionOf(const Actor& actor) {
    const auto& weights = actor.animator.motions.weights;
    const auto strongest = static_cast<Motion>(std::ranges::max_element(weights) - weights.begin());
    const Gait gait = gaitAt(length(actor.animator.pace), {});
    if (gait == Gait::standing || (strongest != Motion::idle && strongest != Motion::crouch))
        return strongest;
    if (strongest == Motion::crouch)
        return Motion::crouchWalk;
    return gait == Gait::walking ? Motion::walk : Motion::run;
}

void showPerformer(const Performer& performer, const Game& game, StirrupActor& shown) {
    const Rules& rules = game.rules();
    shown.movement = toC(performer.character);
    shown.movement.mode = modeOf(performer).data();
    shown.montage = montageOf(performer, rules.montages);
    shown.manner = mannerOf(performer, rules.montages);
    if (const Section* section = performer.animator.playing.in(rules.montages)) {
        shown.clip = section->settings().clip.c_str();
        shown.clipTime = section->clip() ? section->clipTime(shown.montage.time) : shown.montage.time;
    }
    const auto motion = static_cast<size_t>(motionOf(performer));
    shown.motion = motionChoices[motion].name.data();
    shown.motionClip = rules.riderAt(game.definitions.character->rider.index).clipNames[motion].c_str();
    shown.health = performer.health;
    shown.horse = performer.riding.horse;
}

StirrupActor actorOf(const Target& target, const Game& game) {
    StirrupActor shown{game.nameOf(target),
                       toC(CharacterState{.mode = MovementMode::none}),
                       {"", ""},
                       {0, 1},
                       "",
                       0,
                       "",
                       "",
                       0,
                       -1,
                       1};
    if (target.kind == Target::Kind::horse) {
        const Horse& horse = game.world.horses[target.index];
        const Gait gait = gaitAt(length(horizontal(horse.body.velocity)), game.rules().mountAt(horse.mount));
        shown.movement = toC(horse.body);
        shown.motion = namesOf(Condition::movement)[static_cast<size_t>(gait)].data();
    } else if (target.kind == Target::Kind::drop) {
        const Drop& drop = game.world.drops[target.index];
        shown.movement.feet = toC(drop.position);
        shown.movement.facing = drop.yaw;
        shown.motion = nameOf(drop.state).data();
        shown.health = drop.health;
    } else {
        showPerformer(performerOf(game.world, target), game, shown);
        shown.isPresent = target.kind == Target::Kind::dummy || !game.world.players[target.index].isAbsent ? 1 : 0;
    }
    return shown;
}

std::optional<Target> targetNamed(NameId name, const Game& game) {
    using enum Target::Kind;
    const World& world = game.world;
    const Stage& stage = *game.definitions.stage;
    for (const auto& [kind, count] : {std::pair(dummy, world.dummies.size()),
                                      {horse, world.horses.size()},
                                      {drop, world.drops.size()},
                                      {zone, stage.zones.size()},
                                      {object, stage.level->objects.size()}})
        for (Target target{kind, 0}; target.index < static_cast<int>(count); ++target.index)
            if (const std::string_view own = game.nameOf(target); !own.empty() && idOf(own) == name)
                return target;
    return std::nullopt;
}

} // namespace

StirrupResult stirrupFindTarget(const StirrupWorld* world, StirrupId name, StirrupTarget* target, StirrupError* error) {
    return guarded(error, [&] {
        const std::optional<Target> found = targetNamed(name, *given(world, "world").game);
        if (!found)
            throw Failure(STIRRUP_NOT_FOUND,
                          fmt::format("nothing in the world has a name with the id 0x{:016x}. Check the name.", name));
        given(target, "target") = toC(*found);
    });
}

StirrupResult stirrupReadActor(const StirrupWorld* world, StirrupTarget target, StirrupActor* actor,
                               StirrupError* error) {
    return guarded(error, [&] {
        using enum Target::Kind;
        const Game& game = *given(world, "world").game;
        given(actor, "actor") = actorOf(game.checked(target, {player, dummy, horse, drop}), game);
    });
}

const char* stirrupJointName(int32_t joint) {
    return joint >= 0 && joint < STIRRUP_JOINT_COUNT ? jointChoices[joint].name.data() : "";
}

StirrupResult stirrupReadPose(const StirrupWorld* world, StirrupTarget target, StirrupPose* pose, StirrupError* error) {
    return guarded(error, [&] {
        const Game& game = *given(world, "world").game;
        const Pose made = poseOf(performerOf(game.world, game.checkedPerformer(target)).animator,
                                 game.rules().riderAt(game.definitions.character->rider.index), game.rules().montages)
                              .pose;
        StirrupPose& result = given(pose, "pose");
        for (int joint = 0; joint < STIRRUP_JOINT_COUNT; ++joint)
            result.turns[joint] = {made.turns[joint].x, made.turns[joint].y, made.turns[joint].z, made.turns[joint].w};
        result.shift = toC(made.shift);
    });
}

StirrupResult stirrupReadView(const StirrupWorld* world, int32_t player, StirrupView* view, StirrupError* error) {
    return guarded(error, [&] {
        const Game& game = *given(world, "world").game;
        const CameraView seen =
            viewOf(game.world, game.checkedPerformer({STIRRUP_PLAYER, player}).index, game.definitions);
        given(view, "view") = {toC(seen.position), seen.yaw, seen.pitch, seen.fieldOfView};
    });
}

StirrupResult stirrupHasTag(const StirrupWorld* world, StirrupTarget target, StirrupId tag, int32_t* isHeld,
                            StirrupError* error) {
    return guarded(error, [&] {
        const Game& game = *given(world, "world").game;
        const Target self = game.checkedPerformer(target);
        const int index = game.bundle().tag(tag);
        const AbilityBook& book = *game.rules().book;
        const Performer& performer = performerOf(game.world, self);
        const TickCommands commands =
            self.kind == Target::Kind::player ? game.world.players[self.index].commands : TickCommands{};
        const Place place = placeIn(game.world, game.definitions);
        const WorldView others(game.world, self, game.definitions);
        const bool holds =
            book.isGranted(index, performer.abilities) ||
            holdsAnyOf(book.tags[index].gameTags, {performer, commands, *game.definitions.character, place, others},
                       book.lockedTarget(performer.abilities));
        given(isHeld, "isHeld") = holds ? 1 : 0;
    });
}

StirrupResult stirrupReadWish(const StirrupWorld* world, StirrupTarget target, StirrupWish* wish, StirrupError* error) {
    return guarded(error, [&] {
        const Game& game = *given(world, "world").game;
        const Target checked = game.checkedPerformer(target);
        const Performer& performer = performerOf(game.world, checked);
        const GameMovement& wanted = performer.byGame;
        if (!wanted.isOn)
            throw Failure(STIRRUP_BAD_ARGUMENT, "the world moves this actor. Call stirrupSetBody before each tick.");
        const TickCommands commands{wanted.move, performer.aimYaw, performer.aimPitch, wanted.held, wanted.requests};
        given(wish, "wish") = {toC(commands, game.rules().montages),
                               toC(performer.character.velocity),
                               performer.character.facing,
                               wanted.maxWalkSpeed,
                               wanted.gravityScale,
                               wanted.isDriven ? 1 : 0,
                               wanted.hasRun ? 0 : 1};
    });
}
