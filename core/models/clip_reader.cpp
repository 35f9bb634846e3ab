#include "core/models/clip_reader.h"

#include "core/assets/files.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace stirrup {
namespace {

constexpr double longestClip = 600;

Quat toQuat(const aiQuaternion& q) {
    return normalize(Quat(q.w, q.x, q.y, q.z));
}

/// The keys around a time, and how far it is from the first to the second. There must be a key.
template <class Key>
std::tuple<const Key&, const Key&, double> keysAround(const Key* keys, unsigned count, double time) {
    const Key* after =
        std::upper_bound(keys, keys + count - 1, time, [](double t, const Key& key) { return t < key.mTime; });
    const Key* before = after == keys ? after : after - 1;
    const double span = after->mTime - before->mTime;
    return {*before, *after, span > 0 ? std::clamp((time - before->mTime) / span, 0.0, 1.0) : 0};
}

Vec3 vectorAt(const aiVectorKey* keys, unsigned count, double time) {
    const auto [before, after, share] = keysAround(keys, count, time);
    return mix(toVec(before.mValue), toVec(after.mValue), share);
}

glm::dmat3 withoutScale(const glm::dmat3& m) {
    return {unit(m[0]), unit(m[1]), unit(m[2])};
}

/// What a channel does not animate stays as it is at rest.
Matrix sample(const aiNodeAnim& channel, const Matrix& rest, double time) {
    Vec3 scale{length(Vec3(rest[0])), length(Vec3(rest[1])), length(Vec3(rest[2]))};
    glm::dmat3 turn = withoutScale(glm::dmat3(rest));
    if (channel.mNumRotationKeys > 0) {
        const auto [before, after, share] = keysAround(channel.mRotationKeys, channel.mNumRotationKeys, time);
        turn = mat3_cast(blendTurns(toQuat(before.mValue), toQuat(after.mValue), share));
    }
    if (channel.mNumScalingKeys > 0)
        scale = vectorAt(channel.mScalingKeys, channel.mNumScalingKeys, time);
    Matrix local(glm::dmat3(turn[0] * scale.x, turn[1] * scale.y, turn[2] * scale.z));
    local[3] = channel.mNumPositionKeys > 0
                   ? glm::dvec4(vectorAt(channel.mPositionKeys, channel.mNumPositionKeys, time), 1)
                   : rest[3];
    return local;
}

/// Each bone gets the turn that it has made in the scene, so that bones which we lack still have their effect.
Pose retarget(const std::vector<Matrix>& nodes, const RestPose& rest, const Vec3& standingHips) {
    Pose pose;
    std::array<Quat, boneCount> turns;
    for (int bone = 0; bone < boneCount; ++bone) {
        const Quat parent = bone == 0 ? noTurn : turns[boneParents[bone]];
        turns[bone] = parent;
        if (const int node = rest.match[bone]; node >= 0) {
            const glm::dmat3 made =
                withoutScale(glm::dmat3(nodes[node])) * transpose(withoutScale(glm::dmat3(rest.nodes[node])));
            turns[bone] = normalize(quat_cast(rest.axes * made * transpose(rest.axes))) * conjugate(rest.toRest[bone]);
        }
        pose.turns[bone] = conjugate(parent) * turns[bone];
    }
    pose.shift = (rest.axes * Vec3(nodes[rest.match[0]][3]) - standingHips) * (standardLegLength / rest.legLength);
    if (!std::isfinite(length(pose.shift)) || length(pose.shift) > largestNumber ||
        std::ranges::any_of(pose.turns, [](const Quat& turn) { return !std::isfinite(dot(turn, turn)); }))
        throw FileError("its animation holds numbers that are no numbers, or vast ones. Export it again.");
    return pose;
}

} // namespace

Clip readClip(const aiAnimation& animation, const NodeTree& tree, const RestPose& rest) {
    std::vector<std::pair<size_t, const aiNodeAnim*>> channels;
    double first = std::numeric_limits<double>::infinity();
    double last = -first;
    const auto cover = [&](const auto* keys, unsigned count) {
        if (count > 1)
            std::tie(first, last) = std::pair(std::min(first, keys[0].mTime), std::max(last, keys[count - 1].mTime));
    };
    for (const aiNodeAnim* channel : std::span(animation.mChannels, animation.mNumChannels)) {
        if (const auto node = std::ranges::find(tree.names, channel->mNodeName.C_Str()); node != tree.names.end())
            channels.emplace_back(node - tree.names.begin(), channel);
        cover(channel->mRotationKeys, channel->mNumRotationKeys);
        cover(channel->mPositionKeys, channel->mNumPositionKeys);
    }
    if (first > last) // A single pose.
        first = last = 0;
    Clip clip{(last - first) / (animation.mTicksPerSecond > 0 ? animation.mTicksPerSecond : 25)};
    if (!(clip.length <= longestClip))
        throw FileError("its animation is longer than ten minutes, the limit. Export the part that you need.");

    // Where the hips are with straight legs, whatever pose the file rests in.
    const auto heightOf = [&](Bone bone) { return rest.positionOf(indexOf(bone)).z; };
    Vec3 standingHips = rest.positionOf(0);
    standingHips.z +=
        std::min(heightOf(Bone::leftFoot), heightOf(Bone::rightFoot)) + rest.legLength - heightOf(Bone::leftThigh);

    const std::vector<Matrix> resting = tree.restInParent();
    const int steps = std::max(1, static_cast<int>(std::ceil(clip.length * framesPerSecond - 1e-3)));
    for (int step = 0; step <= steps; ++step) {
        std::vector<Matrix> local = resting;
        for (const auto& [node, channel] : channels)
            local[node] = sample(*channel, resting[node], first + (last - first) * step / steps);
        clip.frames.push_back(retarget(tree.inScene(std::move(local)), rest, standingHips));
    }
    if (const double travel = length(horizontal(clip.frames.back().shift - clip.frames.front().shift)); travel > 20)
        clip.stride = travel;
    return clip;
}

} // namespace stirrup
