#include "core/world/body_state.h"

#include "core/world/definitions.h"

namespace stirrup {

namespace {

constexpr Sent delayed(int slot, double stepsPerUnit = 1) {
    return {.slot = slot, .stepsPerUnit = stepsPerUnit, .isDelayed = true};
}

constexpr Sent delayedFlag(bodySlot::Flag flag) {
    return {.slot = bodySlot::flags, .bit = flag, .isDelayed = true};
}

void visitCharacter(StateVisitor& v, CharacterState& state, const Definitions& definitions) {
    v.sent(delayed(bodySlot::position, stepsPerCentimetre)).vector("position", state.position);
    v.sent(delayed(bodySlot::velocity)).vector("velocity", state.velocity);
    v.sent(delayed(bodySlot::facing, stepsPerDegree)).number("facing", state.facing);
    v.sent(delayed(bodySlot::mode))
        .choice("mode", state.mode,
                {"none", "walking", "navWalking", "falling", "flying", "swimming", "climbing", "custom"});
    v.sent(delayedFlag(bodySlot::crouched)).flag("isCrouched", state.isCrouched);
    v.sent(delayedFlag(bodySlot::wedged)).flag("isWedged", state.isWedged);
    v.flag("isDisturbed", state.isDisturbed);
    v.flag("isSqueezed", state.isSqueezed);
    v.unsent("floor", [&] {
        v.vector("point", state.floor.point);
        v.vector("normal", state.floor.normal);
        v.placeInLevel("body", state.floor.body, propBody);
        if (v.isReading() && !(state.floor.normal.z > 0))
            state.floor.normal = worldUp;
        if (v.isReading() && state.floor.body >= std::ssize(definitions.stage->scene.bodies())) {
            state.floor.body = groundPlaneBody;
            state.isDisturbed = true;
        }
    });
    v.group("jump", [&] {
        v.sent(delayedFlag(bodySlot::hasJumped)).count("count", state.jump.count);
        v.number("timeInAir", state.jump.timeInAir);
        v.number("holdLeft", state.jump.holdLeft);
        v.number("bufferLeft", state.jump.bufferLeft);
        v.number("floorSpeed", state.jump.floorSpeed);
        v.flag("isRising", state.jump.isRising);
    });
    v.unsent("dodge", [&] {
        v.vector("direction", state.dodge.direction);
        v.number("timeLeft", state.dodge.timeLeft);
        v.number("cooldownLeft", state.dodge.cooldownLeft);
    });
    v.group("climb", [&] {
        v.number("rise", state.climb.rise);
        v.vector("across", state.climb.across);
        v.sent(delayed(bodySlot::climb, 256)).number("done", state.climb.done, 0, 1);
    });
}

void visitPlaying(StateVisitor& v, Playing& playing, const Montages& montages) {
    v.reference("montage", playing.montage, montages);
    v.reference("section", playing.section,
                playing.montage >= 0 ? NameList(montages[playing.montage]->sections) : NameList());
    v.number("time", playing.time);
    v.number("blendInTime", playing.blendInTime);
    v.number("weight", playing.weight);
    v.flag("isStopping", playing.isStopping);
    v.flag("isCosmetic", playing.isCosmetic);
}

void visitAnimator(StateVisitor& v, Animator& animator, const Montages& montages) {
    static constexpr auto motions = choicesOf(Motion{});
    v.group("motions", [&] {
        for (size_t motion = 0; motion < motionCount; ++motion)
            v.number(motions[motion].name, animator.motions.weights[motion]);
    });
    v.number("clock", animator.clock);
    v.number("cycle", animator.cycle);
    v.vector("pace", animator.pace);
    v.number("progress", animator.progress);
    v.number("aim", animator.aim);
    v.group("playing", [&] { visitPlaying(v, animator.playing, montages); });
    v.group("fading", [&] { visitPlaying(v, animator.fading, montages); });
}

void visitRiding(StateVisitor& v, Riding& riding, const Stage& stage) {
    v.sent(delayed(bodySlot::ridingPhase))
        .choice("phase", riding.phase, {"onFoot", "seated", "descending", "recovering"});
    v.sent(delayed(bodySlot::horse)).reference("horse", riding.horse, stage.all<Horses>().names);
    v.vector("mountedFrom", riding.mountedFrom);
    v.number("mountingLeft", riding.mountingLeft);
    v.unsent("descent", [&] {
        v.vector("start", riding.descent.start);
        v.number("yaw", riding.descent.yaw);
        v.vector("correction", riding.descent.correction);
        v.number("lift", riding.descent.lift);
        v.number("time", riding.descent.time, 0);
        v.number("duration", riding.descent.duration, 0);
        v.number("letGoTime", riding.descent.letGoTime, 0);
        v.vector("velocity", riding.descent.velocity);
        v.number("replaced", riding.descent.replaced, 0, 1);
    });
}

void visitWeapon(StateVisitor& v, WeaponState& weapon, const Rules& rules) {
    v.sent({bodySlot::weaponPhase}).choiceAmong("phase", weapon.phase, weaponPhaseNames);
    v.sent({bodySlot::ammo}).count("ammo", weapon.ammo);
    v.sent({bodySlot::reserve}).count("reserve", weapon.reserve);
    v.number("cooldown", weapon.cooldown, -1);
    v.number("reloadLeft", weapon.reloadLeft);
    v.flag("wasAsked", weapon.wasAsked);
    v.flag("isPressUnused", weapon.isPressUnused);
    v.count("shotsFired", weapon.shotsFired);
    v.number("sinceShot", weapon.sinceShot);
    v.sent().reference("asset", weapon.asset, rules.weapons);
    v.number("equipLeft", weapon.equipLeft, 0);
    v.count("burstLeft", weapon.burstLeft);
    v.count("sprayed", weapon.sprayed);
    v.number("bloom", weapon.bloom, 0);
}

} // namespace

void visitState(StateVisitor& v, Actor& actor, const Definitions& definitions) {
    visitCharacter(v, actor.character, definitions);
    v.unsent("animator", [&] { visitAnimator(v, actor.animator, definitions.rules->montages); });
    v.group("riding", [&] { visitRiding(v, actor.riding, *definitions.stage); });
    v.group("weapon", [&] { visitWeapon(v, actor.weapon, *definitions.rules); });
    v.number("lockLeft", actor.lockLeft);
    v.sent({.slot = bodySlot::health, .isExact = true}).number("health", actor.health, 0);
    v.number("sinceHurt", actor.sinceHurt);
    v.number("deadTime", actor.deadTime);
    v.sent({bodySlot::team}).count("team", actor.team);
    v.sent(delayed(bodySlot::aimYaw, coarseStepsPerDegree)).number("aimYaw", actor.aimYaw);
    v.sent(delayed(bodySlot::aimPitch, coarseStepsPerDegree)).number("aimPitch", actor.aimPitch);
    v.flag("isJumping", actor.isJumping);
}

void visitState(StateVisitor& v, Horse& horse, const Definitions& definitions) {
    visitCharacter(v, horse.body, definitions);
    v.number("speed", horse.speed);
    v.flag("isSidestepping", horse.isSidestepping);
    v.unsent("gaits", [&] {
        size_t gait = 0;
        for (const char* name : {"standing", "walking", "running", "galloping", "inTheAir"})
            v.number(name, horse.gaits.weights[gait++]);
    });
    v.number("cycle", horse.cycle);
    v.number("travelled", horse.travelled);
    v.sent(delayed(bodySlot::pitch, coarseStepsPerDegree)).number("pitch", horse.pitch);
    v.number("groundHeight", horse.groundHeight);
}

} // namespace stirrup
