#include "core/animation/animator.h"

#include "core/animation/built_in.h"
#include "core/assets/names.h"

#include <cmath>

namespace stirrup {
namespace {

void advance(Playing& playing, const Montages& montages, double dt) {
    const Section* section = playing.in(montages);
    if (!section)
        return;
    playing.isStopping = playing.isStopping || (section->following < 0 && playing.time >= section->length() - 1e-9);
    playing.time += dt;
    if (section->following >= 0 && !playing.isStopping && playing.time >= section->length() - 1e-6) {
        playing.time = std::clamp(playing.time - section->length(), 0.0, dt);
        playing.section = section->following;
    }
    const double blendTime = playing.isStopping ? montages[playing.montage]->blendOutTime : playing.blendInTime;
    const double step = blendTime > 0 ? dt / blendTime : 1;
    playing.weight = std::min(playing.weight + (playing.isStopping ? -step : step), 1.0);
    if (playing.weight <= 0)
        playing = {};
}

Pose motionPose(const Animator& animator, const Clip& clip, Motion motion) {
    if (motion == Motion::jump || motion == Motion::climb || motion == Motion::die || motion == Motion::mount) {
        // The capsule does the rising.
        Pose pose = clip.poseAt(animator.progress * clip.length);
        pose.shift = {0, 0, std::min(pose.shift.z, 0.0)};
        return pose;
    }
    Pose pose = clip.cycleAt(followsStride(motion) ? animator.cycle
                             : clip.length > 0     ? std::fmod(animator.clock / clip.length, 1.0)
                                                   : 0);
    if (motion == Motion::ride || motion == Motion::rideFast) // Whatever height its own horse had.
        pose.shift.z -= clip.frames.front().shift.z;
    return pose;
}

} // namespace

void CompiledRider::setFigure(std::shared_ptr<const Figure> whole) {
    using enum Bone;
    figure = std::move(whole);
    const auto partWith = [&](std::initializer_list<Bone> bones) {
        auto part = std::make_shared<Figure>(*figure);
        part->triangles.clear();
        const auto isIn = [&](std::uint32_t index) {
            const SkinVertex& vertex = figure->vertices[index];
            const float joint = vertex.joints[std::ranges::max_element(vertex.weights) - vertex.weights.begin()];
            return std::ranges::count(bones, static_cast<Bone>(static_cast<int>(joint))) > 0;
        };
        for (auto corner = figure->triangles.begin(); corner != figure->triangles.end(); corner += 3)
            if (std::any_of(corner, corner + 3, isIn))
                part->triangles.insert(part->triangles.end(), corner, corner + 3);
        return part;
    };
    arms = partWith({leftUpperArm, leftForearm, leftHand, rightUpperArm, rightForearm, rightHand});
    legs = partWith({hips, leftThigh, leftShin, leftFoot, rightThigh, rightShin, rightFoot});
}

CompiledRider::CompiledRider() {
    setFigure(builtInRider().figure);
    for (const auto& [name, clip] : builtInRider().clips)
        if (const int motion = indexOfName(choicesOf(Motion{}), name, &Choice::name); motion >= 0)
            clips[motion] = clip;
}

double CompiledRider::strideOf(Motion motion) const {
    if (const double own = clips[static_cast<size_t>(motion)]->stride; own > 0)
        return own;
    for (const auto& [name, clip] : builtInRider().clips)
        if (name == choicesOf(Motion{})[static_cast<size_t>(motion)].name)
            return clip->stride;
    return 0;
}

void play(Animator& animator, const Playing& started) {
    if (started.section < 0)
        return;
    if (animator.playing.weight >= animator.fading.weight) {
        animator.fading = animator.playing;
        animator.fading.isStopping = true;
    }
    animator.playing = started;
}

void advanceMontages(Animator& animator, const Montages& montages, double dt) {
    advance(animator.fading, montages, dt);
    advance(animator.playing, montages, dt);
}

void adopt(Animator& animator, const Montages& old, const Montages& now) {
    for (Playing* playing : {&animator.playing, &animator.fading}) {
        const Section* section = playing->in(old);
        if (!section)
            continue;
        playing->montage = follow(matchByName(old, now), playing->montage);
        playing->section = playing->montage >= 0 ? now[playing->montage]->findSection(section->name()) : -1;
        if (playing->section < 0)
            *playing = {};
    }
}

bool followsStride(Motion motion) {
    using enum Motion;
    return motion == walk || motion == run || motion == crouchWalk || motion == swim || motion == rideFast;
}

Pose poseOf(const Animator& animator, const CompiledRider& rider, const Montages& montages) {
    const auto poseOfMotion = [&](size_t motion) {
        return motionPose(animator, *rider.clips[motion], static_cast<Motion>(motion));
    };
    Pose pose = animator.motions.pose(poseOfMotion);
    if (animator.aim > 0)
        blendUpperBody(pose, poseOfMotion(static_cast<size_t>(Motion::aim)), glm::smoothstep(0.0, 1.0, animator.aim));
    for (const Playing* playing : {&animator.fading, &animator.playing}) {
        const Section* section = playing->in(montages);
        if (!section || !section->clip())
            continue;
        const double share = glm::smoothstep(0.0, 1.0, playing->weight);
        (section->settings().upperBodyOnly ? blendUpperBody : blend)(pose, section->poseAt(playing->time), share);
    }
    return pose;
}

} // namespace stirrup
