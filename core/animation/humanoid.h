// The one skeleton that every rider and every clip is mapped onto.
#pragma once

#include "core/animation/pose.h"
#include "core/assets/fields.h"

#include <optional>
#include <span>
#include <string>

namespace stirrup {

enum class Bone {
    hips,
    spine,
    chest,
    neck,
    head,
    leftShoulder,
    leftUpperArm,
    leftForearm,
    leftHand,
    rightShoulder,
    rightUpperArm,
    rightForearm,
    rightHand,
    leftThigh,
    leftShin,
    leftFoot,
    rightThigh,
    rightShin,
    rightFoot,
};

constexpr auto choicesOf(Bone) {
    return std::to_array<Choice>({
        {"hips", "The bone that the spine and both legs hang from"},
        {"spine", "The lowest bone of the back"},
        {"chest", "The bone that the arms hang from"},
        {"neck", "The neck"},
        {"head", "The head"},
        {"leftShoulder", "The collarbone"},
        {"leftUpperArm", "From the shoulder to the elbow"},
        {"leftForearm", "From the elbow to the wrist"},
        {"leftHand", "The hand"},
        {"rightShoulder", "The collarbone"},
        {"rightUpperArm", "From the shoulder to the elbow"},
        {"rightForearm", "From the elbow to the wrist"},
        {"rightHand", "The hand"},
        {"leftThigh", "From the hip to the knee"},
        {"leftShin", "From the knee to the ankle"},
        {"leftFoot", "The foot"},
        {"rightThigh", "From the hip to the knee"},
        {"rightShin", "From the knee to the ankle"},
        {"rightFoot", "The foot"},
    });
}

inline constexpr int boneCount = choicesOf(Bone{}).size();
inline constexpr std::array<int, boneCount> boneParents{-1, 0, 1, 2, 3, 2, 5, 6, 7, 2, 9, 10, 11, 0, 13, 14, 0, 16, 17};

constexpr int indexOf(Bone bone) {
    return static_cast<int>(bone);
}

// The built-in rider, whose size every clip is scaled to, in cm.
inline constexpr double standardHeight = 180;
inline constexpr double standardHipsHeight = 96;
inline constexpr double standardLegLength = 84; ///< From the hip to the ankle.
inline constexpr double hipsAboveSeat = 10;

/// With left and right swapped.
Pose mirrored(const Pose& pose);

/// Like `blend`, but only from the spine up.
void blendUpperBody(Pose& pose, const Pose& toward, double share);

struct BoneName {
    Bone bone = Bone::hips;
    std::string name;

    bool operator<(const BoneName& other) const { return std::tie(bone, name) < std::tie(other.bone, other.name); }

    static constexpr auto fields = FieldList{
        field("bone", &BoneName::bone, "A bone of the humanoid skeleton").required().headline(),
        field("name", &BoneName::name, "What the file calls it").names("bone").headline(),
    };
};

/// For each bone, its place among a file's names, or -1.
using BoneMatch = std::array<int, boneCount>;

/// Finds the bones by the names in `map`, and the rest by Mixamo's, Unreal's, Unity's or Blender's names.
BoneMatch matchBones(std::span<const std::string> names, std::span<const BoneName> map);

/// Why a file cannot be used with this match, with the remedy.
std::optional<std::string> matchProblem(const BoneMatch& match, std::span<const std::string> names,
                                        std::span<const BoneName> map);

} // namespace stirrup
