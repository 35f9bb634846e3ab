#include "core/looks/body_view.h"

#include "core/animation/built_in.h"
#include "core/gameplay/bone_places.h"
#include "core/looks/feet.h"

#include <algorithm>

namespace stirrup {
namespace {

PlacedFigure posedBody(const Actor& actor, const Animator& animator, const BodyScene& scene) {
    Poser poser = poseOf(animator, scene.rider, scene.montages, scene.rider.figure->rig.get());
    return {scene.rider.figure,
            poser.pose,
            std::move(poser.detail),
            figureOriginOf(actor, scene.character),
            turnAbout(worldUp, actor.character.facing),
            scaleOf(scene.character),
            shownPartsOf(scene.rider.settings, *scene.rider.figure->skin, false)};
}

} // namespace

PlacedFigure bodyOf(const Actor& actor, const BodyScene& scene) {
    PlacedFigure body = posedBody(actor, actor.animator, scene);
    if (actor.character.mode != MovementMode::swimming && actor.character.mode != MovementMode::climbing)
        keepAboveGround(body);
    if (scene.rider.settings.fitsFeet)
        fitFeet(body, actor, scene.rider, scene.montages, scene.ground);
    return body;
}

PlacedFigure bodyOf(const Actor& actor, const BodyScene& scene, const MountView& mount, const Vec3& seat,
                    double pitch) {
    const bool isSeated = actor.riding.phase == Riding::Phase::seated;
    Animator animator = actor.animator;
    if (isSeated)
        animator.cycle = mount.cycle;
    PlacedFigure body = posedBody(actor, animator, scene);

    // The capsule keeps level. The figure follows the saddle as it bobs and tilts, less and less on the way down.
    const Descent& descent = actor.riding.descent;
    const double share = isSeated ? 1 : 1 - glm::smoothstep(0.0, std::max(descent.duration, 1e-3), descent.time);
    const Quat lean = turnAbout({0, 1, 0}, -pitch * share / 2);
    const Vec3 sitsOn =
        body.turn * lean * (worldUp * body.figure->seatHeight * body.scale - scene.rider.settings.seatOffset);
    const Vec3 lift = (mount.saddle - sitsOn - (seat - worldUp * floorGap)) * share;
    if (!isSeated && share < 0.5)
        keepAboveGround(body);
    body.origin += lift;
    body.turn *= lean;
    if (const double seated = shareOfLegs(animator, {Motion::ride, Motion::rideFast}, scene.montages) * share;
        seated > 0 && scene.rider.settings.fitsFeet)
        fitToStirrups(body, mount, seated);
    return body;
}

PlacedFigure placeProp(const Prop& prop, const PlacedFigure& holder, const Vec3& place, const Quat& axes) {
    const Vec3& angles = prop.settings.rotation;
    const double fileScale = prop.figure == builtInWeapon().figure ? 1 : holder.figure->fileScale;
    return {.figure = prop.figure,
            .origin = place + axes * prop.settings.offset * holder.scale,
            .turn =
                axes * turnAbout(worldUp, angles.z) * turnAbout({0, 1, 0}, -angles.y) * turnAbout({1, 0, 0}, -angles.x),
            .scale = holder.scale * fileScale * prop.settings.scale,
            .castsShadow = holder.castsShadow,
            .isSeen = holder.isSeen};
}

std::vector<PlacedFigure> propsOn(const PlacedFigure& body, const CompiledRider& rider) {
    std::vector<PlacedFigure> placed;
    const BonePlaces places = rider.props.empty() ? BonePlaces{} : body.bones();
    for (const Prop& prop : rider.props)
        if (!prop.settings.isWeapon && prop.settings.weapon.name.empty())
            placed.push_back(placeProp(prop, body, body.toWorld(places[prop.bone].position),
                                       body.turn * places[prop.bone].turn * body.figure->rig->bones[prop.bone].axes));
    return placed;
}

} // namespace stirrup
