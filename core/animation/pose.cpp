#include "core/animation/pose.h"

#include <algorithm>
#include <tuple>

namespace stirrup {
namespace {

/// The frames around a time, and how far it is from the first to the second.
std::tuple<const Pose&, const Pose&, double> framesAround(const Clip& clip, double time) {
    const size_t last = clip.frames.size() - 1;
    const double place = clip.length > 0 ? std::clamp(time / clip.length, 0.0, 1.0) * static_cast<double>(last) : 0;
    const auto frame = static_cast<size_t>(place);
    return {clip.frames[frame], clip.frames[std::min(frame + 1, last)], place - static_cast<double>(frame)};
}

} // namespace

void blend(Pose& pose, const Pose& toward, double share) {
    for (size_t joint = 0; joint < pose.turns.size(); ++joint)
        pose.turns[joint] = blendTurns(pose.turns[joint], toward.turns[joint], share);
    pose.shift = mix(pose.shift, toward.shift, share);
}

Pose Clip::poseAt(double time) const {
    const auto [before, after, share] = framesAround(*this, time);
    Pose pose = before;
    blend(pose, after, share);
    return pose;
}

Vec3 Clip::shiftAt(double time) const {
    const auto [before, after, share] = framesAround(*this, time);
    return mix(before.shift, after.shift, share);
}

Pose Clip::cycleAt(double phase) const {
    Pose pose = poseAt(phase * length);
    pose.shift -= horizontal(mix(frames.front().shift, frames.back().shift, phase));
    return pose;
}

} // namespace stirrup
