#include "core/world/body_state.h"

#include "core/assets/names.h"
#include "core/gameplay/riding.h"

namespace stirrup {

namespace {

double lastBodyOf(const Definitions& definitions) {
    return static_cast<double>(definitions.stage->scene.bodies().size()) - 1;
}

void visitCharacter(StateVisitor& v, CharacterState& state, const Definitions& definitions) {
    v.vector("position", state.position);
    v.vector("velocity", state.velocity);
    v.number("facing", state.facing);
    v.choice("mode", state.mode,
             {"none", "walking", "navWalking", "falling", "flying", "swimming", "climbing", "custom"});
    v.flag("isCrouched", state.isCrouched);
    v.flag("isWedged", state.isWedged);
    v.flag("isDisturbed", state.isDisturbed);
    v.flag("isSqueezed", state.isSqueezed);
    v.group("floor", [&] {
        v.vector("point", state.floor.point);
        v.vector("normal", state.floor.normal);
        v.count("body", state.floor.body, propBody);
        if (!(state.floor.normal.z > 0))
            state.floor.normal = worldUp;
        if (state.floor.body > lastBodyOf(definitions)) {
            state.floor.body = groundPlaneBody;
            state.isDisturbed = true;
        }
    });
    v.group("jump", [&] {
        v.count("count", state.jump.count);
        v.number("timeInAir", state.jump.timeInAir);
        v.number("holdLeft", state.jump.holdLeft);
        v.number("bufferLeft", state.jump.bufferLeft);
        v.number("floorSpeed", state.jump.floorSpeed);
    });
    v.group("dodge", [&] {
        v.vector("direction", state.dodge.direction);
        v.number("timeLeft", state.dodge.timeLeft);
        v.number("cooldownLeft", state.dodge.cooldownLeft);
    });
    v.group("climb", [&] {
        v.number("rise", state.climb.rise);
        v.vector("across", state.climb.across);
        v.number("done", state.climb.done, 0, 1);
    });
}

void visitPlaying(StateVisitor& v, Playing& playing, const Montages& montages) {
    v.reference("montage", playing.montage, namesIn(montages, &Named<CompiledMontage>::name));
    v.reference("section", playing.section,
                playing.montage >= 0 ? namesIn(montages[playing.montage]->sections, &Section::name)
                                     : std::vector<std::string_view>());
    v.number("time", playing.time);
    v.number("blendInTime", playing.blendInTime);
    v.number("weight", playing.weight);
    v.flag("isStopping", playing.isStopping);
    v.flag("isCosmetic", playing.isCosmetic);
}

void visitAnimator(StateVisitor& v, Animator& animator, const Montages& montages) {
    v.group("motions", [&] {
        for (size_t motion = 0; motion < motionCount; ++motion)
            v.number(choicesOf(Motion{})[motion].name, animator.motions.weights[motion]);
    });
    v.number("clock", animator.clock);
    v.number("cycle", animator.cycle);
    v.number("progress", animator.progress);
    v.number("aim", animator.aim);
    v.group("playing", [&] { visitPlaying(v, animator.playing, montages); });
    v.group("fading", [&] { visitPlaying(v, animator.fading, montages); });
}

void visitRiding(StateVisitor& v, Riding& riding, const Stage& stage) {
    v.choice("phase", riding.phase, {"onFoot", "seated", "descending", "recovering"});
    const std::vector<std::string> horses = uniqueNames(stage.horses);
    v.reference("horse", riding.horse, namesIn(horses));
    v.vector("mountedFrom", riding.mountedFrom);
    v.number("mountingLeft", riding.mountingLeft);
    v.group("descent", [&] {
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

void visitWeapon(StateVisitor& v, WeaponState& weapon) {
    v.choice("phase", weapon.phase, {"idle", "firing", "reloading"});
    v.count("ammo", weapon.ammo);
    v.count("reserve", weapon.reserve);
    v.number("cooldown", weapon.cooldown, -1);
    v.number("reloadLeft", weapon.reloadLeft);
    v.flag("wasAsked", weapon.wasAsked);
    v.flag("isPressUnused", weapon.isPressUnused);
    v.count("shotsFired", weapon.shotsFired);
    v.number("sinceShot", weapon.sinceShot);
}

} // namespace

void visitState(StateVisitor& v, Actor& actor, const Definitions& definitions) {
    visitCharacter(v, actor.character, definitions);
    v.group("animator", [&] { visitAnimator(v, actor.animator, definitions.rules->montages); });
    v.group("riding", [&] { visitRiding(v, actor.riding, *definitions.stage); });
    v.group("weapon", [&] { visitWeapon(v, actor.weapon); });
    v.number("lockLeft", actor.lockLeft);
    v.number("health", actor.health, 0);
    v.number("sinceHurt", actor.sinceHurt);
    v.number("deadTime", actor.deadTime);
    v.count("team", actor.team);
    v.number("aimYaw", actor.aimYaw);
    v.number("aimPitch", actor.aimPitch);
    v.flag("isJumping", actor.isJumping);
}

void visitState(StateVisitor& v, Horse& horse, const Definitions& definitions) {
    visitCharacter(v, horse.body, definitions);
    v.number("speed", horse.speed);
    v.group("gaits", [&] {
        size_t gait = 0;
        for (const char* name : {"standing", "walking", "running", "galloping", "inTheAir"})
            v.number(name, horse.gaits.weights[gait++]);
    });
    v.number("cycle", horse.cycle);
    v.number("pitch", horse.pitch);
    v.number("groundHeight", horse.groundHeight);
}

void visitState(StateVisitor& v, Drop& drop, const Definitions& definitions) {
    v.reference("airDrop", drop.asset, namesIn(definitions.rules->airDrops, &Named<AirDrop>::name));
    v.vector("spot", drop.spot);
    v.number("yaw", drop.yaw);
    v.vector("position", drop.position);
    v.choice("state", drop.state, {"falling", "active", "emptied", "destroyed"});
    v.number("health", drop.health, 0);
    v.count("taken", drop.taken, 0, mostSlots);
    v.count("explosions", drop.explosions);
    v.choice("order", drop.order, {"none", "drop", "land", "destroy"});
}

void visitState(StateVisitor& v, SupplyBox& box, const Definitions& definitions) {
    v.vector("position", box.position);
    v.vector("velocity", box.velocity);
    v.count("slot", box.slot, 0, mostSlots - 1);
    v.choice("phase", box.phase, {"flying", "resting", "lost"});
    v.count("mover", box.mover, -1);
    v.number("flightTime", box.flightTime);
    v.number("stuckTime", box.stuckTime);
    if (box.mover > lastBodyOf(definitions))
        box.mover = -1;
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

} // namespace stirrup
