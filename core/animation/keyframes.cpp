#include "core/animation/keyframes.h"

#include <algorithm>
#include <cmath>

namespace stirrup {
namespace {

/// Each joint's three angles, and last the first joint's place. Angles, unlike turns, can describe a whole flip.
struct Key {
    double time = 0;
    std::array<Vec3, mostJoints + 1> channels{};
};

constexpr size_t placeChannel = mostJoints;

Quat turnOf(const Vec3& angles, const std::string& joint) {
    const bool isLeft = joint.starts_with("left");
    const double sign = isLeft || joint.starts_with("right") ? -1 : 1; // A limb hangs, and a back stands.
    const Quat turn =
        turnAbout(worldUp, angles.z) * turnAbout({0, 1, 0}, angles.x * sign) * turnAbout({1, 0, 0}, -angles.y * sign);
    return isLeft ? mirrored(turn) : turn;
}

Pose poseOf(const Key& key, const Figure& figure) {
    Pose pose;
    for (size_t joint = 0; joint < figure.joints.size(); ++joint)
        pose.turns[joint] = turnOf(key.channels[joint], figure.joints[joint].name);
    pose.shift = key.channels[placeChannel] - figure.joints.front().position;
    return pose;
}

void setAngles(Key& key, const Json& angles, const Json& poses, const Figure& figure) {
    if (const Json* base = angles.find("pose")) {
        key.channels = {};
        setAngles(key, poses[base->text()], poses, figure);
    }
    for (const Json::Member& member : angles.members())
        for (size_t joint = 0; joint < figure.joints.size(); ++joint)
            if (const std::string& name = figure.joints[joint].name;
                name == member.name || name == "left" + member.name || name == "right" + member.name)
                key.channels[joint] = vectorOf(member.value);
}

std::vector<Key> readKeys(const Json& clip, const Json& poses, const Figure& figure, std::span<const Limb> limbs) {
    std::vector<Key> keys;
    Key key;
    for (const Json& written : clip["keys"].items()) {
        key.time = written["time"].number();
        const Vec3 before = key.channels[placeChannel];
        setAngles(key, written, poses, figure);
        Vec3& place = key.channels[placeChannel];
        place = written.find("at") ? vectorOf(written["at"]) : before;
        if (written["at"].items().size() < 3)
            place.z += written["lift"].number() - lowestPoint(limbs, figure, poseOf(key, figure));
        keys.push_back(key);
    }
    if (const Json* cycle = clip.find("cycle"))
        keys.push_back({cycle->number(), keys.front().channels});
    return keys;
}

/// A smooth curve through the keys that never overshoots one.
Vec3 channelAt(const std::vector<Key>& keys, size_t channel, double time, bool loops) {
    const size_t last = keys.size() - 1;
    size_t from = 0;
    while (from + 1 < last && keys[from + 1].time <= time)
        ++from;
    const auto slopeAfter = [&](size_t key) {
        return (keys[key + 1].channels[channel] - keys[key].channels[channel]) / (keys[key + 1].time - keys[key].time);
    };
    const auto slopeAt = [&](size_t key) {
        if (!loops && (key == 0 || key == last))
            return slopeAfter(key == 0 ? 0 : last - 1) * 0.5;
        const Vec3 before = slopeAfter((key + last - 1) % last);
        const Vec3 after = slopeAfter(key % last);
        Vec3 slope{};
        for (int axis = 0; axis < 3; ++axis)
            if (before[axis] * after[axis] > 0)
                slope[axis] = 2 * before[axis] * after[axis] / (before[axis] + after[axis]);
        return slope;
    };
    const double span = keys[from + 1].time - keys[from].time;
    const double t = (time - keys[from].time) / span;
    return mix(keys[from].channels[channel], keys[from + 1].channels[channel], t * t * (3 - 2 * t)) +
           (slopeAt(from) * (1 - t) - slopeAt(from + 1) * t) * (t * (1 - t) * span);
}

} // namespace

Vec3 vectorOf(const Json& numbers) {
    Vec3 vector{numbers.number(), 0, 0};
    for (int i = 0; i < std::ssize(numbers.items()); ++i)
        vector[i] = numbers.items()[i].number();
    return vector;
}

Clip bakeClip(const Json& written, const Json& poses, const Figure& figure, std::span<const Limb> limbs) {
    const std::vector<Key> keys = readKeys(written, poses, figure, limbs);
    const bool loops = written.find("cycle") != nullptr;
    Clip clip{.length = keys.back().time, .stride = written["stride"].number()};
    const auto steps = static_cast<int>(std::ceil(clip.length * framesPerSecond));
    for (int step = 0; step <= steps; ++step) {
        const double time = clip.length * step / steps;
        Key key;
        key.channels[placeChannel] = channelAt(keys, placeChannel, time, loops);
        for (size_t joint = 0; joint < figure.joints.size(); ++joint) {
            double own = time;
            for (const Json::Member& delay : written["delays"].members())
                if (figure.joints[joint].name.starts_with(delay.name))
                    own = std::fmod(time + (1 - delay.value.number()) * clip.length, clip.length);
            key.channels[joint] = channelAt(keys, joint, own, loops);
        }
        Pose pose = poseOf(key, figure);
        // A cycle's keys do not know where its delayed legs are, so it finds the ground frame by frame.
        const double lowest = lowestPoint(limbs, figure, pose);
        pose.shift.z -= written["grounded"].boolean() ? lowest : std::min(lowest, 0.0);
        clip.frames.push_back(pose);
    }
    return clip;
}

} // namespace stirrup
