#include "core/animation/animator.h"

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

double phaseOfClock(const Animator& animator, const Clip& clip) {
    return clip.length > 0 ? std::fmod(animator.clock / clip.length, 1.0) : 0;
}

void addSpace(Poser& poser, const Animator& animator, const CompiledSpace& space, double whole) {
    for (const auto& [sample, weight] : space.sharesAt(Vec2(animator.pace))) {
        if (weight == 0)
            continue;
        const Clip& clip = *sample->clip;
        const double phase = sample->moves() ? sample->phaseAt(animator.cycle) : phaseOfClock(animator, clip);
        poser.add(clip.cycleAt(phase), clip, phase * clip.length, whole * weight);
    }
}

void addMotion(Poser& poser, const Animator& animator, const Clip& clip, Motion motion, double weight) {
    if (motion == Motion::jump || motion == Motion::climb || motion == Motion::die || motion == Motion::mount) {
        // The capsule does the rising.
        Pose pose = clip.poseAt(animator.progress * clip.length);
        pose.shift = {0, 0, std::min(pose.shift.z, 0.0)};
        return poser.add(pose, clip, animator.progress * clip.length, weight);
    }
    const bool followsStride = motion == Motion::swim || motion == Motion::rideFast;
    const double phase = followsStride ? animator.cycle : phaseOfClock(animator, clip);
    Pose pose = clip.cycleAt(phase);
    if (motion == Motion::ride || motion == Motion::rideFast) // Whatever height its own horse had.
        pose.shift.z -= clip.frames.front().shift.z;
    poser.add(pose, clip, phase * clip.length, weight);
}

} // namespace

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
        playing->section = playing->montage >= 0 ? now[playing->montage]->findLike(*section) : -1;
        if (playing->section < 0)
            *playing = {};
    }
}

void Poser::add(const Pose& made, const Clip& clip, double time, double weight) {
    sum_ += weight;
    layOver(made, {clip, time, weight / sum_});
}

void Poser::layOver(const Pose& made, const DetailLayer& layer) {
    if (layer.isUpperBodyOnly)
        blendUpperBody(pose, facingOn(made, pose), layer.share);
    else
        blend(pose, made, layer.share);
    if (rig_)
        blendDetail(detail, *rig_, layer);
}

Poser poseOf(const Animator& animator, const CompiledRider& rider, const Montages& montages, const Rig* rig) {
    Poser poser(rig);
    for (size_t index = 0; index < motionCount; ++index) {
        const auto motion = static_cast<Motion>(index);
        const double weight = animator.motions.weights[index];
        if (const CompiledSpace* space = rider.spaceOf(motion); space && weight > 0)
            addSpace(poser, animator, *space, weight);
        else if (weight > 0)
            addMotion(poser, animator, *rider.clips[index], motion, weight);
    }
    if (const Clip& aim = *rider.clips[static_cast<size_t>(Motion::aim)]; animator.aim > 0) {
        const double phase = phaseOfClock(animator, aim);
        poser.layOver(aim.cycleAt(phase), {aim, phase * aim.length, glm::smoothstep(0.0, 1.0, animator.aim), true});
    }
    for (const Playing* playing : {&animator.fading, &animator.playing})
        if (const Section* section = playing->in(montages); section && section->clip())
            poser.layOver(section->poseAt(playing->time),
                          section->layerAt(playing->time, glm::smoothstep(0.0, 1.0, playing->weight)));
    return poser;
}

} // namespace stirrup
