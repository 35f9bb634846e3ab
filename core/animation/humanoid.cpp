#include "core/animation/humanoid.h"

#include "core/assets/names.h"

#include <fmt/format.h>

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
    case spine: return {"spine", "spine01", "spine1"};
    case chest: return {"spine2", "upperchest", "chest", "spine05", "spine03", "spine1"};
    case neck: return {"neck", "neck01", "neck1"};
    case head: return {"head"};
    case leftShoulder: return {"<shoulder", "clavicle>", "shoulder>", ">clavicle"};
    case leftUpperArm: return {"<arm", "upperarm>", "<upperarm", ">upperarm"};
    case leftForearm: return {"<forearm", "lowerarm>", "<lowerarm", "forearm>", ">forearm"};
    case leftHand: return {"<hand", "hand>", ">hand"};
    case leftThigh: return {"<upleg", "thigh>", "<upperleg", "upperleg>", "<thigh", ">thigh"};
    case leftShin: return {"<leg", "calf>", "<lowerleg", "lowerleg>", "shin>", "<shin", ">calf"};
    default: return {"<foot", "foot>", ">foot"};
    }
}

/// Without a namespace such as "mixamorig:", which differs from one download to the next.
std::string plainName(std::string_view name) {
    std::string plain = foldName(name.substr(name.find_last_of(":|") + 1));
    std::erase_if(plain, [](char c) { return c == '_' || c == '.' || c == '-'; });
    for (const std::string_view prefix : {"mixamorig", "bip0", "def"})
        if (plain.starts_with(prefix))
            plain.erase(0, plain.find_first_not_of("0123456789", prefix.size()));
    return plain;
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

Pose mirrored(const Pose& pose) {
    Pose other = pose;
    for (Quat& turn : other.turns)
        turn = mirrored(turn);
    for (const Bone left : leftBones)
        std::swap(other.turns[indexOf(left)], other.turns[rightOf(left)]);
    other.shift.y = -pose.shift.y;
    return other;
}

void blendUpperBody(Pose& pose, const Pose& toward, double share) {
    for (int bone = indexOf(spine); bone <= indexOf(rightHand); ++bone)
        pose.turns[bone] = blendTurns(pose.turns[bone], toward.turns[bone], share);
}

BoneMatch matchBones(std::span<const std::string> names, std::span<const BoneName> map) {
    std::vector<std::string> plainNames;
    for (const std::string& name : names)
        plainNames.push_back(plainName(name));
    BoneMatch match{};
    for (const Bone bone : {hips, spine, chest, neck, head})
        match[indexOf(bone)] = findKnown(plainNames, bone, {});
    for (const Bone left : leftBones) {
        match[indexOf(left)] = findKnown(plainNames, left, "left");
        match[rightOf(left)] = findKnown(plainNames, left, "right");
    }
    for (const BoneName& given : map) {
        if (given.name.empty())
            continue;
        const int exact = indexOfName(names, given.name);
        match[indexOf(given.bone)] = exact >= 0 ? exact : indexOfName(plainNames, plainName(given.name));
    }
    return match;
}

std::optional<std::string> matchProblem(const BoneMatch& match, std::span<const std::string> names,
                                        std::span<const BoneName> map) {
    for (const BoneName& given : map)
        if (!given.name.empty() && match[indexOf(given.bone)] < 0)
            return fmt::format("it has no bone named {}.{}", inQuotes(given.name),
                               suggestOrList(given.name, namesIn(names)));
    std::vector<std::string_view> missing;
    for (const Bone bone : {hips, head, leftUpperArm, leftForearm, leftHand, rightUpperArm, rightForearm, rightHand,
                            leftThigh, leftShin, leftFoot, rightThigh, rightShin, rightFoot})
        if (match[indexOf(bone)] < 0)
            missing.push_back(choicesOf(bone)[indexOf(bone)].name);
    if (missing.empty())
        return std::nullopt;
    if (missing.size() > 10)
        return "its bones have names that Stirrup does not know, or it has no humanoid skeleton. Name them under "
               "bones.";
    return fmt::format("no bone was found for {}. Name them under bones.", fmt::join(missing, ", "));
}

} // namespace stirrup
