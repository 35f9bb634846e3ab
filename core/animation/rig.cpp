#include "core/animation/rig.h"

#include "core/animation/humanoid.h"
#include "core/assets/names.h"

#include <algorithm>

namespace stirrup {
namespace {

/// The child of its parent's twin that is nearest to where a mirror shows it.
int findOpposite(const Rig& rig, int index, std::span<const int> candidates) {
    constexpr size_t mostCandidates = 200;
    const RigBone& bone = rig.bones[index];
    const Vec3 image = bone.position * Vec3(1, -1, 1);
    int best = index;
    double nearest = std::min(distance(bone.position, image), 5.0);
    const bool isParentPaired = rig.bones[bone.parent].opposite != bone.parent;
    for (const int other : candidates.first(std::min(candidates.size(), mostCandidates))) {
        if (const double away = distance(rig.bones[other].position, image);
            away < nearest || (isParentPaired && best == index && away < 5)) {
            nearest = away;
            best = other;
        }
    }
    return best;
}

/// Whether every joint's bone has the same name in both.
bool areAlike(const Rig& own, const Rig& other) {
    if (own.boneOfJoint.size() != other.boneOfJoint.size())
        return false;
    for (size_t joint = 0; joint < own.boneOfJoint.size(); ++joint) {
        const int mine = own.boneOfJoint[joint];
        const int theirs = other.boneOfJoint[joint];
        if (mine >= 0 && (theirs < 0 || own.plainNames[mine] != other.plainNames[theirs]))
            return false;
    }
    return true;
}

BoneMove moveAt(const std::vector<BoneMove>& moves, double phase) {
    const double place = phase * static_cast<double>(moves.size() - 1);
    const auto frame = static_cast<size_t>(place);
    if (frame + 1 >= moves.size())
        return moves.back();
    return blendMoves(moves[frame], moves[frame + 1], place - static_cast<double>(frame));
}

} // namespace

std::string plainBoneName(std::string_view name) {
    std::string plain = foldName(name.substr(name.find_last_of(":|") + 1));
    std::erase_if(plain, [](char c) { return c == '_' || c == '.' || c == '-'; });
    for (const std::string_view prefix : {"mixamorig", "bip0", "def"})
        if (plain.starts_with(prefix))
            plain.erase(0, plain.find_first_not_of("0123456789", prefix.size()));
    return plain;
}

void Rig::complete(size_t jointCount) {
    boneOfJoint.assign(jointCount, -1);
    std::vector<std::vector<int>> children(bones.size());
    for (int index = 1; index < std::ssize(bones); ++index)
        children[bones[index].parent].push_back(index);
    for (int index = 0; index < std::ssize(bones); ++index) {
        RigBone& bone = bones[index];
        if (bone.joint >= 0)
            boneOfJoint[bone.joint] = index;
        bone.owner = bone.joint >= 0 ? bone.joint : bones[bone.parent].owner;
        bone.opposite = index == 0 ? 0 : findOpposite(*this, index, children[bones[bone.parent].opposite]);
        byPlainName.try_emplace(plainNames.emplace_back(plainBoneName(bone.name)), index);
    }
}

int Rig::find(std::string_view name) const {
    if (const int exact = indexOfName(bones, name, &RigBone::name); exact >= 0)
        return exact;
    const auto found = byPlainName.find(plainBoneName(name));
    return found != byPlainName.end() ? found->second : -1;
}

BoneMove blendMoves(const BoneMove& from, const BoneMove& to, double share) {
    const auto part = static_cast<float>(share);
    return {glm::quat(blendTurns(Quat(from.turn), Quat(to.turn), share)), glm::mix(from.offset, to.offset, part),
            glm::mix(from.scale, to.scale, part)};
}

void blendDetail(Detail& detail, const Rig& rig, const DetailLayer& layer) {
    const Tracks* tracks = layer.clip.tracks.get();
    const bool isOwn = tracks && tracks->rig.get() == &rig;
    if (tracks && !isOwn && !areAlike(rig, *tracks->rig))
        tracks = nullptr;
    if (!tracks && detail.empty())
        return;
    detail.resize(rig.bones.size());
    double phase = layer.clip.length > 0 ? std::clamp(layer.time / layer.clip.length, 0.0, 1.0) : 0;
    if (layer.clip.areTracksReversed)
        phase = 1 - phase;
    for (int index = 0; index < std::ssize(rig.bones); ++index) {
        const RigBone& bone = rig.bones[index];
        if (layer.isUpperBodyOnly && !isOfUpperBody(bone.owner))
            continue;
        int source = layer.isMirrored ? bone.opposite : index;
        if (tracks && !isOwn) {
            const auto found = tracks->rig->byPlainName.find(rig.plainNames[source]);
            source = found != tracks->rig->byPlainName.end() ? found->second : -1;
        }
        BoneMove move = tracks && source >= 0 ? moveAt(tracks->moves[source], phase) : BoneMove{};
        if (layer.isMirrored) {
            move.turn = glm::quat(mirrored(Quat(move.turn)));
            move.offset.y = -move.offset.y;
        }
        detail[index] = blendMoves(detail[index], move, layer.share);
    }
}

} // namespace stirrup
