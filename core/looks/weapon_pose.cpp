#include "core/looks/weapon_pose.h"

#include "core/animation/built_in.h"
#include "core/looks/body_view.h"
#include "core/looks/reach.h"

#include <algorithm>

namespace stirrup {

namespace {

Quat turnOfAim(const Actor& actor) {
    return turnAbout(worldUp, actor.aimYaw) * turnAbout({0, 1, 0}, -actor.aimPitch);
}

/// They need no state of their own: the weapon's timers say where they are.
void layMontageOver(PlacedFigure& body, double share, const WeaponState& state, const Weapon& weapon,
                    bool isFirstPerson, const Rules& rules) {
    const bool isReloading = state.phase == WeaponPhase::reloading;
    const Section* section = (isReloading     ? rules.find(weapon.reloadMontage, weapon.reloadSection)
                              : isFirstPerson ? rules.find(weapon.firstPersonMontage, weapon.firstPersonSection)
                                              : rules.find(weapon.thirdPersonMontage, weapon.thirdPersonSection))
                                 .in(rules.montages);
    if (!section || !section->clip())
        return;
    const double time =
        isReloading ? section->length() * (1 - state.reloadLeft / std::max(weapon.reloadTime, 1e-6)) : state.sinceShot;
    DetailLayer layer = section->layerAt(time, share * std::clamp(1 - (time - section->length()) / 0.1, 0.0, 1.0));
    layer.isUpperBodyOnly = true;
    blendUpperBody(body.pose, facingOn(section->poseAt(time), body.pose), layer.share);
    blendDetail(body.detail, *body.figure->rig, layer);
}

/// Its furthest point ahead.
Vec3 tipOf(const PlacedFigure& weapon, const Vec3& ahead) {
    constexpr size_t mostLookedAt = 2000;
    const Skin& skin = *weapon.figure->skin;
    const Vec3 along = conjugate(weapon.turn) * ahead;
    size_t furthest = 0;
    for (size_t vertex = 0; vertex < skin.vertices.size(); vertex += 1 + skin.vertices.size() / mostLookedAt)
        if (dot(skin.positionOf(vertex) - skin.positionOf(furthest), along) > 0)
            furthest = vertex;
    return weapon.toWorld(skin.positionOf(furthest));
}

/// The rider's attachment for this weapon, or else the one for any, or else the weapon's built-in look.
Prop propFor(int asset, const Weapon& weapon, const CompiledRider& rider) {
    Prop chosen{{}, nullptr, -1};
    for (const Prop& prop : rider.props) {
        const Attachment& settings = prop.settings;
        const bool isForThis = settings.weapon.index >= 0 && settings.weapon.index == asset;
        if (isForThis || (settings.isWeapon && settings.weapon.name.empty() && !chosen.figure))
            chosen = prop;
    }
    if (!chosen.figure || chosen.figure == builtInWeapon().figure)
        chosen.figure = builtInWeapon(weapon.look).figure;
    return chosen;
}

/// In degrees. It comes up as it is taken out.
double dipOf(const WeaponState& state, const Weapon& weapon) {
    if (state.phase == WeaponPhase::equipping && weapon.equipTime > 0)
        return 55 * glm::smoothstep(0.0, 1.0, state.equipLeft / weapon.equipTime);
    return state.phase == WeaponPhase::reloading ? -14 : 0;
}

} // namespace

void poseForWeapon(PlacedFigure& body, const Actor& actor, const Weapon& weapon, const Rules& rules) {
    if (actor.animator.aim == 0)
        return;
    layMontageOver(body, actor.animator.aim, actor.weapon, weapon, false, rules);
    Pose posed = body.pose;
    const double twist = std::clamp(math::wrapAngle(actor.aimYaw - actor.character.facing), -100.0, 100.0);
    Quat& spine = posed.turns[indexOf(Bone::spine)];
    const Quat hips = posed.turns[0];
    spine = conjugate(hips) * turnAbout(worldUp, twist) * turnAbout({0, 1, 0}, -actor.aimPitch * 0.7) * hips * spine;
    blendUpperBody(body.pose, posed, actor.animator.aim);
}

PlacedFigure armsOf(const Actor& actor, const Vec3& eye, const Weapon& weapon, const Character& character,
                    const Rules& rules) {
    const CompiledRider& rider = rules.riderAt(character.rider.index);
    // Leant back, so that the shoulders are under the view and the arms come up into it.
    PlacedFigure arms{.figure = rider.figure,
                      .turn = turnOfAim(actor) * turnAbout({1, 0, 0}, 24) * turnAbout({0, 1, 0}, -36),
                      .scale = scaleOf(character)};
    const Clip& aim = *rider.clips[static_cast<size_t>(Motion::aim)];
    blendUpperBody(arms.pose, aim.poseAt(0), 1);
    blendDetail(arms.detail, *arms.figure->rig, {.clip = aim, .isUpperBodyOnly = true});
    // The hand is held low and to the right of the crosshair, whatever the rider's build.
    const Vec3 hand = arms.placeOf(Bone::rightHand);
    arms.origin = eye + (turnOfAim(actor) * Vec3(38, 14, -21) - arms.turn * hand) * arms.scale;
    layMontageOver(arms, 1, actor.weapon, weapon, true, rules);
    return arms;
}

HeldWeapon holdWeapon(PlacedFigure& holder, const Actor& actor, const Weapon& weapon, const CompiledRider& rider,
                      double raised) {
    const Prop prop = propFor(actor.weapon.asset, weapon, rider);
    const Vec3 wrist = holder.placeOf(Bone::rightHand);
    const Vec3 along = unit(wrist - holder.placeOf(Bone::rightForearm));
    const bool isInHand = prop.bone < 0 || holder.figure->rig->bones[prop.bone].joint == indexOf(Bone::rightHand);
    const Vec3 grip = holder.toWorld(isInHand ? wrist + along * 6.0 : holder.bones()[prop.bone].position);

    const bool isReloading = actor.weapon.phase == WeaponPhase::reloading;
    const Quat carried = holder.turn * turnAbout({0, 1, 0}, -30) * turnBetween({1, 0, 0}, along);
    const Quat axes = blendTurns(carried, turnOfAim(actor) * turnAbout({0, 1, 0}, dipOf(actor.weapon, weapon)), raised);
    const Vec3 ahead = axes * Vec3(1, 0, 0);
    HeldWeapon held{placeProp(prop, holder, grip, axes)};
    held.muzzle = tipOf(held.figure, ahead);

    // As far along the barrel as the arm reaches. A reload needs that hand.
    const Vec3 shoulder = holder.toWorld(holder.placeOf(Bone::leftUpperArm));
    const double armLength = lengthOfLimb(*holder.figure, Bone::leftUpperArm) * holder.scale;
    const Vec3 beside = grip + axes * Vec3(0, -4, -3) * holder.scale;
    const double nearest = dot(shoulder - beside, ahead);
    const double spare = armLength * armLength * 0.94 - lengthSquared(alongPlane(shoulder - beside, ahead));
    const double furthest = nearest + std::sqrt(std::max(spare, 0.0));
    held.foregrip = beside + ahead * std::max(std::min(dot(held.muzzle - grip, ahead) * 0.35, furthest), 0.0);
    if (raised > 0 && !isReloading)
        reach(holder, {Bone::leftUpperArm,
                       mix(holder.placeOf(Bone::leftHand), holder.toOwn(held.foregrip), raised),
                       {0, -1, -1}});
    return held;
}

} // namespace stirrup
