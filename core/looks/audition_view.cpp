#include "core/looks/audition_view.h"

#include "core/looks/body_view.h"
#include "core/looks/weapon_pose.h"

#include <algorithm>
#include <cmath>

namespace stirrup {
namespace {

constexpr Vec3 ghostColor{1, 0.55, 0.12};

/// As if it had been going so for the audition's time.
void setPace(Animator& animator, const Audition& audition, const CompiledRider& rider, double scale) {
    animator.pace = Vec3(audition.pace, 0);
    animator.clock = audition.time;
    if (const double stride = strideOf(rider.standing.sharesAt(audition.pace)) * scale; stride > 0)
        animator.cycle = std::fmod(length(audition.pace) * audition.time / stride, 1.0);
}

/// A mount at the audition's pace, on the spot, with its rider.
std::vector<PlacedFigure> figuresInSaddle(const Audition& audition, int index, const BodyScene& scene,
                                          const Rules& rules) {
    const Mount& mount = rules.mountAt(index);
    Horse horse{{.position = worldUp * floorGap, .velocity = Vec3(audition.pace, 0), .mode = MovementMode::walking}};
    animate(horse, mount, 1);
    horse.travelled = horse.cycle = 0;
    animate(horse, mount, audition.time);
    Actor actor{{.position = seatOf(horse, mount, scene.character), .mode = MovementMode::custom}};
    actor.riding.phase = Riding::Phase::seated;
    actor.animator.clock = audition.time;
    actor.animator.motions.approach(static_cast<size_t>(Motion::ride), static_cast<size_t>(Motion::rideFast),
                                    horse.gaits.weights[static_cast<size_t>(Gait::galloping)], 1);
    const MountView under = viewOfMount(horse, mount, rules.steedAt(index), audition.time);
    return {bodyOf(actor, scene, under, actor.character.position, 0), under.body};
}

/// With a horse of just the height that the clip comes down from, if it does.
std::vector<PlacedFigure> figuresOfSection(const Audition& audition, const BodyScene& scene, const Rules& rules) {
    Actor actor = actorOf(audition, scene.character, rules);
    const Section* section = actor.animator.playing.in(rules.montages);
    if (!section)
        setPace(actor.animator, audition, scene.rider, scaleOf(scene.character));
    if (!section || !section->descends())
        return {bodyOf(actor, scene)};
    Mount mount;
    mount.saddleOffset.z = (dropOf(*section) + standardHipsHeight - hipsAboveSeat) * scaleOf(scene.character);
    const Horse horse{{.position = worldUp * floorGap}};
    const MountView under = viewOfMount(horse, mount, rules.steedAt(rules.mounts.empty() ? -1 : 0), 0);
    actor.riding.phase = Riding::Phase::descending;
    actor.riding.descent.time = actor.animator.playing.time;
    actor.riding.descent.duration = section->landingTime();
    return {bodyOf(actor, scene, under, seatOf(horse, mount, scene.character), 0), under.body};
}

} // namespace

const CompiledRider& AuditionView::riderOf(const Audition& audition, const Character& character,
                                           const std::shared_ptr<const Rules>& rules) {
    const int named = audition.look.empty() ? -1 : findByName(rules->riders, audition.look);
    const CompiledRider& rider = rules->riderAt(named >= 0 ? named : character.rider.index);
    const int space = audition.blendSpace.empty() ? -1 : findByName(rules->blendSpaces, audition.blendSpace);
    if (space < 0)
        return rider;
    if (made_.rules != rules || made_.from != &rider || made_.blendSpace != audition.blendSpace) {
        made_ = {rules, &rider, audition.blendSpace, rider};
        made_.rider.standing = {*rules->blendSpaces[space].asset, rider.clips[0], *rider.figure};
    }
    return made_.rider;
}

std::vector<PlacedFigure> AuditionView::figuresOf(const Audition& audition, const Character& character,
                                                  const std::shared_ptr<const Rules>& rules) {
    const BodyScene scene{character, riderOf(audition, character, rules), rules->montages};
    const int mount = audition.look.empty() ? -1 : findByName(rules->mounts, audition.look);
    std::vector<PlacedFigure> figures =
        mount >= 0 ? figuresInSaddle(audition, mount, scene, *rules) : figuresOfSection(audition, scene, *rules);
    std::ranges::move(propsOn(figures.front(), scene.rider), std::back_inserter(figures));
    const auto isWeapon = [](const Prop& prop) { return prop.settings.isWeapon; };
    if (!audition.look.empty() && std::ranges::any_of(scene.rider.props, isWeapon)) {
        figures.front().shown = shownPartsOf(scene.rider.settings, *scene.rider.figure->skin, true);
        figures.push_back(holdWeapon(figures.front(), {}, {}, scene.rider, 0).figure);
    }
    if (!audition.ghost.empty()) {
        const Audition other{audition.montage, audition.ghost, audition.time};
        PlacedFigure& ghost = figures.emplace_back(figuresOfSection(other, scene, *rules).front());
        ghost.tint = ghostColor;
        ghost.isGhost = true;
        ghost.castsShadow = false;
    }
    return figures;
}

std::vector<Vec3> rootPathOf(const Audition& audition, const Character& character, const Rules& rules) {
    constexpr double mostFrames = 600;
    const Section* section =
        rules.find({.index = findByName(rules.montages, audition.montage)}, audition.section).in(rules.montages);
    if (!section || (!section->settings().rootMotion && !section->descends()))
        return {};
    const auto frames = static_cast<int>(std::clamp(std::round(section->length() * framesPerSecond), 1.0, mostFrames));
    const double drop = section->descends() ? dropOf(*section) : 0;
    std::vector<Vec3> path;
    for (int frame = 0; frame <= frames; ++frame)
        path.push_back((section->travelAt(section->length() * frame / frames) + worldUp * drop) * scaleOf(character));
    return path;
}

} // namespace stirrup
