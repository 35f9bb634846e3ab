#include "core/animation/blend_space.h"

#include "core/animation/humanoid.h"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>

namespace stirrup {

void BlendSpace::check(Checker& checker) const {
    for (size_t index = 0; index < samples.size(); ++index) {
        const BlendSample& own = samples[index];
        const auto isAtSamePoint = [&](const BlendSample& other) {
            return other.speed == own.speed &&
                   (own.speed == 0 || math::wrapAngle(other.direction - own.direction) == 0);
        };
        if (const auto first = std::ranges::find_if(samples, isAtSamePoint); &*first != &own)
            checker.warning(fmt::format("samples/{}/speed", index), "same-point",
                            fmt::format("sample {} is at the same point, so this one never plays. Move one of them.",
                                        first - samples.begin() + 1));
    }
}

Clip sidestepped(const Clip& clip, double degrees, bool isReversed) {
    Clip made = clip;
    if (isReversed) {
        std::ranges::reverse(made.frames);
        made.areTracksReversed = !made.areTracksReversed;
    }
    // Each joint up the back takes a part of the turn back, about the upright.
    constexpr std::array<double, 5> kept{1, 0.65, 0.3, 0.15, 0};
    for (Pose& pose : made.frames) {
        Quat was = noTurn;
        Quat above = noTurn;
        for (size_t joint = 0; joint < kept.size(); ++joint) {
            was = was * pose.turns[joint];
            const Quat now = turnAbout(worldUp, degrees * kept[joint]) * was;
            pose.turns[joint] = conjugate(above) * now;
            above = now;
        }
        pose.shift = math::Yaw(degrees).turn(pose.shift);
    }
    return made;
}

double CompiledSpace::Sample::phaseAt(double cycle) const {
    const double phase = cycle - leftFootPhase + footfalls.feet[0].middle;
    return phase - std::floor(phase);
}

CompiledSpace::CompiledSpace(const SpaceClips& clips, const std::shared_ptr<const Clip>& standing, const Figure& figure)
    : samples_{{{}, standing}} {
    for (const auto& [settings, clip] : clips) {
        if (settings.speed > 0)
            samples_.push_back({settings, clip});
        else if (samples_.front().settings.clip.empty())
            samples_.front() = {settings, clip};
    }
    for (size_t index = 0; index < samples_.size(); ++index) {
        Sample& sample = samples_[index];
        const BlendSample& settings = sample.settings;
        if (settings.hipsTurn != 0 || settings.reversed)
            sample.clip = std::make_shared<Clip>(sidestepped(*sample.clip, settings.hipsTurn, settings.reversed));
        if (!sample.moves()) {
            const JointPlaces places = placeJoints(figure, sample.clip->cycleAt(0));
            sample.footfalls.feet[0].place = places[indexOf(Bone::leftFoot)].position;
            sample.footfalls.feet[1].place = places[indexOf(Bone::rightFoot)].position;
            continue;
        }
        const double direction = math::wrapAngle(settings.direction);
        sample.footfalls = findFootfalls(figure, *sample.clip, math::viewDirection(direction, 0));
        auto spoke = std::ranges::lower_bound(spokes_, direction, {}, &Spoke::direction);
        if (spoke == spokes_.end() || spoke->direction != direction)
            spoke = spokes_.insert(spoke, {direction, {0}});
        const auto speedOf = [&](size_t other) { return samples_[other].settings.speed; };
        if (const auto next = std::ranges::lower_bound(spoke->samples, settings.speed, {}, speedOf);
            next == spoke->samples.end() || speedOf(*next) != settings.speed)
            spoke->samples.insert(next, index);
    }
}

std::array<CompiledSpace::Share, 2> CompiledSpace::sharesAlong(const Spoke& spoke, double speed, double weight) const {
    size_t place = 1;
    while (place + 1 < spoke.samples.size() && samples_[spoke.samples[place]].settings.speed < speed)
        ++place;
    const Sample& slower = samples_[spoke.samples[place - 1]];
    const Sample& faster = samples_[spoke.samples[place]];
    const double share =
        std::min((speed - slower.settings.speed) / (faster.settings.speed - slower.settings.speed), 1.0);
    return {{{&slower, weight * (1 - share)}, {&faster, weight * share}}};
}

CompiledSpace::Shares CompiledSpace::sharesAt(const Vec2& pace) const {
    const double speed = length(pace);
    if (speed == 0 || spokes_.empty())
        return {{{samples_.data(), 1}}};
    const double direction = math::atan2(pace.y, pace.x);
    const auto next = std::ranges::upper_bound(spokes_, direction, {}, &Spoke::direction);
    const Spoke& after = next != spokes_.end() ? *next : spokes_.front();
    const Spoke& before = next != spokes_.begin() ? *(next - 1) : spokes_.back();
    const auto turnFrom = [&](double to) { return to - before.direction + (to < before.direction ? 360 : 0); };
    const double share = &before == &after ? 0 : std::min(turnFrom(direction) / turnFrom(after.direction), 1.0);
    const auto [first, second] = sharesAlong(before, speed, 1 - share);
    const auto [third, fourth] = sharesAlong(after, speed, share);
    return {first, second, third, fourth};
}

double strideOf(const CompiledSpace::Shares& shares) {
    Vec3 stride{};
    double lengths = 0;
    for (const auto& [sample, weight] : shares) {
        if (weight > 0) {
            stride += sample->footfalls.stride * weight;
            lengths += length(sample->footfalls.stride) * weight;
        }
    }
    // Clips of opposite directions would cancel each other out.
    return std::max(length(stride), lengths * 0.6);
}

Footfalls::Foot footOf(const CompiledSpace::Shares& shares, size_t side) {
    Footfalls::Foot foot;
    double moving = 0;
    for (const auto& [sample, weight] : shares) {
        if (weight == 0)
            continue;
        const std::array<Footfalls::Foot, 2>& feet = sample->footfalls.feet;
        foot.place += feet[side].place * weight;
        if (!sample->moves())
            continue;
        const double later = feet[side].middle - feet[0].middle;
        foot.middle += (later - std::floor(later)) * weight;
        foot.halfSpan += feet[side].halfSpan * weight;
        moving += weight;
    }
    if (moving > 0) {
        foot.middle = CompiledSpace::leftFootPhase + foot.middle / moving;
        foot.halfSpan /= moving;
    }
    return foot;
}

} // namespace stirrup
