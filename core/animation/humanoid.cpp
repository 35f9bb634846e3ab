#include "core/animation/humanoid.h"

#include "core/animation/rig.h"
#include "core/assets/names.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace stirrup {
namespace {

using enum Bone;

constexpr std::array leftBones{leftShoulder, leftUpperArm, leftForearm, leftHand, leftThigh, leftShin, leftFoot};

constexpr int rightOf(Bone left) {
    return indexOf(left) + (left < leftThigh ? 4 : 3);
}

/// What rigs call each bone, best first, in lower case and without separators. "<" stands for "left" or "right",
/// and ">" for "l" or "r". The first of each is Mixamo's.
std::vector<std::string_view> knownNames(Bone bone) {
    switch (bone) {
    case hips: return {"hips", "pelvis", "hip"};
    case spine: return {"spine", "spine01", "spine1", "spine001", "torso"};
    case chest: return {"spine2", "upperchest", "chest", "spine05", "spine03", "spine003", "spine1"};
    case neck: return {"neck", "neck01", "neck1"};
    case head: return {"head"};
    case leftShoulder: return {"<shoulder", "clavicle>", "shoulder>", ">clavicle"};
    case leftUpperArm: return {"<arm", "upperarm>", "<upperarm", ">upperarm", "arm<"};
    case leftForearm: return {"<forearm", "lowerarm>", "<lowerarm", "forearm>", ">forearm"};
    case leftHand: return {"<hand", "hand>", ">hand"};
    case leftThigh: return {"<upleg", "thigh>", "<upperleg", "upperleg>", "<thigh", ">thigh", "leg<"};
    case leftShin: return {"<leg", "calf>", "<lowerleg", "lowerleg>", "shin>", "<shin", ">calf"};
    default: return {"<foot", "foot>", ">foot"};
    }
}

int findKnown(const std::vector<std::string>& plainNames, Bone bone, std::string_view side) {
    for (const std::string_view pattern : knownNames(bone)) {
        std::string name;
        for (const char c : pattern)
            name += c == '<' ? side : c == '>' ? side.substr(0, 1) : std::string_view(&c, 1);
        if (const auto found = std::ranges::find(plainNames, name); found != plainNames.end())
            return static_cast<int>(found - plainNames.begin());
    }
    return -1;
}

} // namespace

SkinPart::Region regionOf(int bone) {
    if (!isOfUpperBody(bone))
        return SkinPart::Region::legs;
    const bool isOfArm = bone > indexOf(leftShoulder) && bone != indexOf(rightShoulder);
    return isOfArm ? SkinPart::Region::arms : SkinPart::Region::trunk;
}

Pose mirrored(const Pose& pose) {
    Pose other = pose;
    for (Quat& turn : other.turns)
        turn = mirrored(turn);
    for (const Bone left : leftBones)
        std::swap(other.turns[indexOf(left)], other.turns[rightOf(left)]);
    other.shift.y = -pose.shift.y;
    return other;
}

Bone twinOf(Bone bone) {
    for (const Bone left : leftBones)
        if (const auto right = static_cast<Bone>(rightOf(left)); bone == left || bone == right)
            return bone == left ? right : left;
    return bone;
}

void blendUpperBody(Pose& pose, const Pose& toward, double share) {
    for (int bone = indexOf(spine); bone <= indexOf(rightHand); ++bone)
        pose.turns[bone] = blendTurns(pose.turns[bone], toward.turns[bone], share);
}

std::optional<double> headingOf(const Pose& pose) {
    const Vec3 across = pose.turns[0] * Vec3(0, 1, 0);
    return length(horizontal(across)) > 0.3 ? std::optional(math::atan2(-across.x, across.y)) : std::nullopt;
}

Pose facingOn(Pose upper, const Pose& lower) {
    const Quat& hipsTurn = lower.turns[0];
    const Quat half = conjugate(hipsTurn) * turnAbout(worldUp, -headingOf(lower).value_or(0) / 2) * hipsTurn;
    // Half in the spine, and half in the chest.
    const Quat back = upper.turns[indexOf(spine)];
    upper.turns[indexOf(spine)] = half * back;
    upper.turns[indexOf(chest)] = conjugate(back) * half * back * upper.turns[indexOf(chest)];
    return upper;
}

BoneMatch matchBones(std::span<const std::string> names, std::span<const BoneName> map) {
    std::vector<std::string> plainNames;
    for (const std::string& name : names)
        plainNames.push_back(plainBoneName(name));
    BoneMatch match{};
    for (const Bone bone : {hips, spine, chest, neck, head})
        match[indexOf(bone)] = findKnown(plainNames, bone, {});
    for (const Bone left : leftBones) {
        match[indexOf(left)] = findKnown(plainNames, left, "left");
        match[rightOf(left)] = findKnown(plainNames, left, "right");
    }
    // Rigify numbers one chain from the hips to the head.
    if (match[indexOf(hips)] < 0 && std::ranges::count(plainNames, "spine006") > 0)
        for (int bone = 0; const char* name : {"spine", "spine001", "spine003", "spine004", "spine006"})
            match[bone++] = indexOfName(plainNames, name);
    for (const BoneName& given : map) {
        const int exact = indexOfName(names, given.name);
        const int found = exact >= 0 ? exact : indexOfName(plainNames, plainBoneName(given.name));
        if (!given.name.empty() && (found >= 0 || !given.mayBeAbsent))
            match[indexOf(given.bone)] = found;
    }
    return match;
}

bool hasAllLimbs(const BoneMatch& match) {
    return std::ranges::all_of(std::array{hips, leftThigh, rightThigh, leftUpperArm, rightUpperArm},
                               [&](Bone bone) { return match[indexOf(bone)] >= 0; });
}

std::optional<std::string> misnamedBone(const BoneMatch& match, std::span<const std::string> names,
                                        std::span<const BoneName> map) {
    for (const BoneName& given : map)
        if (!given.name.empty() && !given.mayBeAbsent && match[indexOf(given.bone)] < 0)
            return fmt::format("it has no bone named {}.{}", inQuotes(given.name),
                               suggestOrList(given.name, namesIn(names)));
    return std::nullopt;
}

std::optional<std::string> matchProblem(const BoneMatch& match) {
    std::vector<std::string_view> missing;
    for (const Bone bone : {hips, leftThigh, rightThigh})
        if (match[indexOf(bone)] < 0)
            missing.push_back(choicesOf(bone)[indexOf(bone)].name);
    if (missing.empty())
        return std::nullopt;
    if (match[indexOf(leftThigh)] < 0 && match[indexOf(rightThigh)] < 0)
        return "it has no skeleton that stands on two legs. An animal is a mount's file. For a humanoid, name its "
               "hips and its thighs under bones.";
    return fmt::format("no bone was found for {}. Name them under bones.", fmt::join(missing, ", "));
}

} // namespace stirrup
