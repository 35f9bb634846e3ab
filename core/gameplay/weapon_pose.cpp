#include "core/animation/built_in.h"
#include "core/gameplay/figures.h"
#include <algorithm>

namespace stirrup {

namespace {

Quat turnOfAim(const Actor& actor) {
    return turnAbout(worldUp, actor.aimYaw) * turnAbout({0, 1, 0}, -actor.aimPitch);
}

/// They need no state of their own: the weapon's timers say where they are.
void layMontageOver(Pose& pose, const WeaponState& state, const Weapon& weapon, bool isFirstPerson,
                    const Rules& rules) {
    const bool isReloading = state.phase == WeaponPhase::reloading;
    const Section* section = (isReloading     ? rules.find(weapon.reloadMontage, weapon.reloadSection)
                              : isFirstPerson ? rules.find(weapon.firstPersonMontage, weapon.firstPersonSection)
                                              : rules.find(weapon.thirdPersonMontage, weapon.thirdPersonSection))
                                 .in(rules.montages);
    if (!section || !section->clip())
        return;
    const double time =
        isReloading ? section->length() * (1 - state.reloadLeft / std::max(weapon.reloadTime, 1e-6)) : state.sinceShot;
    blendUpperBody(pose, section->poseAt(std::min(time, section->length())),
                   std::clamp(1 - (time - section->length()) / 0.1, 0.0, 1.0));
}

} // namespace

void poseForWeapon(PlacedFigure& body, const Actor& actor, const Weapon& weapon, const Rules& rules) {
    if (actor.animator.aim == 0)
        return;
    Pose posed = body.pose;
    layMontageOver(posed, actor.weapon, weapon, false, rules);
    const double twist = std::clamp(math::wrapAngle(actor.aimYaw - actor.character.facing), -100.0, 100.0);
    Quat& spine = posed.turns[indexOf(Bone::spine)];
    spine = turnAbout(worldUp, twist) * turnAbout({0, 1, 0}, -actor.aimPitch * 0.7) * spine;
    blendUpperBody(body.pose, posed, actor.animator.aim);
}

PlacedFigure armsOf(const Actor& actor, const Vec3& eye, const Weapon& weapon, const Character& character,
                    const Rules& rules) {
    const CompiledRider& rider = rules.riderAt(character.rider.index);
    // Leant back, so that the shoulders are under the view and the arms come up into it.
    PlacedFigure arms{rider.arms,
                      {},
                      {},
                      turnOfAim(actor) * turnAbout({1, 0, 0}, 24) * turnAbout({0, 1, 0}, -36),
                      scaleOf(character)};
    blendUpperBody(arms.pose, rider.clips[static_cast<size_t>(Motion::aim)]->poseAt(0), 1);
    // The hand is held low and to the right of the crosshair, whatever the rider's build.
    const Vec3 hand = placeJoints(*arms.figure, arms.pose)[indexOf(Bone::rightHand)].position;
    arms.origin = eye + (turnOfAim(actor) * Vec3(38, 14, -21) - arms.turn * hand) * arms.scale;
    layMontageOver(arms.pose, actor.weapon, weapon, true, rules);
    return arms;
}

PlacedFigure weaponIn(const PlacedFigure& holder, const Actor& actor, double raised) {
    const JointPlaces joints = placeJoints(*holder.figure, holder.pose);
    const Vec3& wrist = joints[indexOf(Bone::rightHand)].position;
    const Vec3 along = unit(wrist - joints[indexOf(Bone::rightForearm)].position);
    const Quat carried = holder.turn * turnAbout({0, 1, 0}, -30) * turnBetween({1, 0, 0}, along);
    const Quat aimed = turnOfAim(actor) * turnAbout({0, 1, 0}, actor.weapon.phase == WeaponPhase::reloading ? -14 : 0);
    return {builtInWeapon().figure,
            {},
            holder.toWorld(wrist + along * 6.0),
            blendTurns(carried, aimed, raised),
            holder.scale};
}

} // namespace stirrup
