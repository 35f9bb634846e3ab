#include "core/models/clip_reader.h"

#include "core/assets/files.h"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>
#include <limits>

namespace stirrup {
namespace {

constexpr double longestClip = 600;
constexpr double longestInAll = 3600;
/// Frames times bones, for all of a file's clips.
constexpr double mostMovesInFile = 8e6;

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

/// What a channel does not animate stays as it is at rest.
Matrix sample(const aiNodeAnim& channel, const Matrix& rest, double time) {
    Vec3 scale{length(Vec3(rest[0])), length(Vec3(rest[1])), length(Vec3(rest[2]))};
    glm::dmat3 turn = withoutScale(rest);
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

} // namespace

Sampler::Sampler(const aiAnimation& animation, const NodeTree& tree) : tree_(tree) {
    first_ = std::numeric_limits<double>::infinity();
    last_ = -first_;
    const auto cover = [&](const auto* keys, unsigned count) {
        if (count > 1)
            std::tie(first_, last_) =
                std::pair(std::min(first_, keys[0].mTime), std::max(last_, keys[count - 1].mTime));
    };
    for (const aiNodeAnim* channel : std::span(animation.mChannels, animation.mNumChannels)) {
        if (const int node = tree.find(channel->mNodeName); node >= 0)
            channels_.emplace_back(node, channel);
        cover(channel->mRotationKeys, channel->mNumRotationKeys);
        cover(channel->mPositionKeys, channel->mNumPositionKeys);
    }
    if (first_ > last_) // A single pose.
        first_ = last_ = 0;
    length = (last_ - first_) / (animation.mTicksPerSecond > 0 ? animation.mTicksPerSecond : 25);
    if (!(length <= longestClip))
        throw FileError("it is longer than ten minutes, the limit. Export the part that you need.");
    steps = std::max(1, static_cast<int>(std::ceil(length * framesPerSecond - 1e-3)));
}

std::vector<Matrix> Sampler::nodesAt(int step) const {
    std::vector<Matrix> local = tree_.restInParent;
    for (const auto& [node, channel] : channels_)
        local[node] = sample(*channel, tree_.restInParent[node], first_ + (last_ - first_) * step / steps);
    return tree_.inScene(std::move(local));
}

std::vector<NamedClip> readClips(const aiScene& scene, const NodeTree& tree,
                                 const std::function<Clip(const Sampler&)>& read) {
    std::vector<NamedClip> clips;
    double timeLeft = longestInAll;
    double movesLeft = mostMovesInFile;
    for (const aiAnimation* animation : std::span(scene.mAnimations, scene.mNumAnimations)) {
        const std::string name = animation->mName.C_Str();
        NamedClip& named = clips.emplace_back(NamedClip{name.substr(name.rfind('|') + 1)});
        if (named.name.empty())
            named.name = fmt::format("Clip{}", clips.size());
        try {
            Sampler sampler(*animation, tree);
            if (sampler.length > timeLeft)
                throw FileError("with it the file's clips are longer than an hour, the limit. Split the file.");
            timeLeft -= sampler.length;
            const double moves = static_cast<double>(tree.nodes.size()) * (sampler.steps + 1);
            sampler.hasRoomForTracks = moves <= movesLeft;
            movesLeft -= sampler.hasRoomForTracks ? moves : 0;
            named.clip = std::make_shared<Clip>(read(sampler));
        } catch (const FileError& error) {
            named.problem = error.what();
        }
    }
    // Mixamo's files also hold a take of one frame, which must not be the one that the file's name stands for.
    std::stable_partition(clips.begin(), clips.end(),
                          [](const NamedClip& one) { return !one.clip || one.clip->length > 0.1; });
    return clips;
}

} // namespace stirrup
