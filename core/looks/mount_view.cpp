#include "core/looks/mount_view.h"

#include "core/animation/animator.h"
#include "core/looks/reach.h"

#include <algorithm>
#include <cmath>

namespace stirrup {
namespace {

double scaleOf(const Mount& mount, const Steed& steed) {
    return std::max(mount.saddleOffset.z, 1.0) / steed.saddle.z;
}

/// The built-in horse's gaits share one cycle. Another's each go by the way that it has come.
double stridesOf(const Horse& horse, const Mount& mount, const Steed& steed, const Steed::Pace& pace) {
    if (steed.isBuiltIn() || pace.stride == 0)
        return horse.cycle;
    return horse.travelled / (pace.stride * scaleOf(mount, steed));
}

double fractionOf(double number) {
    return number - std::floor(number);
}

} // namespace

double cycleOf(const Horse& horse, const Mount& mount, const Steed& steed) {
    const auto& weights = horse.gaits.weights;
    return fractionOf(stridesOf(horse, mount, steed, steed.paces[std::ranges::max_element(weights) - weights.begin()]));
}

MountView viewOfMount(const Horse& horse, const Mount& mount, const Steed& steed, double time) {
    Poser poser(steed.figure->rig.get());
    for (size_t gait = 0; gait < steed.paces.size(); ++gait) {
        const Steed::Pace& pace = steed.paces[gait];
        for (size_t side = 0; side < 2; ++side) {
            const double weight = horse.gaits.weights[gait] * (side == 0 ? 1 - pace.share : pace.share);
            static const Clip resting{.frames = {Pose{}}};
            const Clip& clip = pace.clips[side].clip ? *pace.clips[side].clip : resting;
            double phase = clip.length > 0 ? fractionOf(time / clip.length) : 0;
            if (pace.stride > 0)
                phase = fractionOf(stridesOf(horse, mount, steed, pace) / clip.cycles + clip.firstStep);
            if (weight > 0)
                poser.add(clip.cycleAt(phase), clip, phase * clip.length, weight);
        }
    }
    const Quat tilt = turnAbout(worldUp, horse.body.facing) * turnAbout({0, 1, 0}, -horse.pitch);
    MountView view{{steed.figure, poser.pose, std::move(poser.detail)}, &steed};
    PlacedFigure& body = view.body;
    body.turn = tilt * steed.toAhead;
    body.scale = scaleOf(mount, steed);
    body.shown = steed.shown;
    body.origin = Vec3(Vec2(horse.body.position), horse.groundHeight) +
                  math::Yaw(horse.body.facing).turn(figureShift(horse.pitch, mount)) -
                  body.turn * horizontal(steed.saddle) * body.scale;

    const BonePlaces places = body.bones();
    const Vec3 seat = steed.saddle + conjugate(steed.toAhead) * horizontal(mount.saddleOffset) / body.scale;
    view.saddle = body.toWorld(carried(seat, *steed.figure->rig, places, steed.saddleBone));
    view.saddleTurn = body.turn * places[steed.saddleBone].turn * conjugate(steed.toAhead);
    view.cycle = cycleOf(horse, mount, steed);
    return view;
}

void fitToStirrups(PlacedFigure& rider, const MountView& mount, double share) {
    const Steed& steed = *mount.steed;
    const double legLength = lengthOfLimb(*rider.figure, Bone::leftThigh);
    const double size = legLength * rider.scale;
    for (const double side : {-1, 1}) {
        const Bone thigh = side < 0 ? Bone::leftThigh : Bone::rightThigh;
        const Vec3 hip = rider.placeOf(thigh);
        const auto placeAt = [&](size_t step) {
            const double depth = steed.stirrupDepth() * static_cast<double>(step + 1) / Steed::girthSteps;
            const Vec3 offset(size * 0.14, side * (steed.girth[step] * mount.body.scale + std::max(size * 0.08, 6.0)),
                              -depth * mount.body.scale);
            return rider.toOwn(mount.saddle + mount.saddleTurn * offset);
        };
        // Between the steps too, so that a bobbing rider's feet do not jump.
        Vec3 target = placeAt(0);
        for (size_t step = 1; step < Steed::girthSteps && distance(target, hip) < legLength * 0.93; ++step) {
            const Vec3 next = placeAt(step);
            const double gained = std::max(distance(next, hip) - distance(target, hip), 1e-9);
            target = mix(target, next, std::min((legLength * 0.9301 - distance(target, hip)) / gained, 1.0));
        }
        const Vec3 ankle = rider.placeOf(side < 0 ? Bone::leftFoot : Bone::rightFoot);
        reach(rider, {thigh, mix(ankle, target, share), Vec3(1, side * 2, 0) * share});
    }
}

} // namespace stirrup
