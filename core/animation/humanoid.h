// The one skeleton that every rider and every clip is mapped onto.
#pragma once

#include "core/animation/pose.h"
#include "core/animation/skin.h"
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

constexpr bool isOfUpperBody(int bone) {
    return bone >= indexOf(Bone::spine) && bone <= indexOf(Bone::rightHand);
}

SkinPart::Region regionOf(int bone);

/// With left and right swapped.
Pose mirrored(const Pose& pose);
/// The same bone of the other side, or itself.
Bone twinOf(Bone bone);

/// Like `blend`, but only from the spine up.
void blendUpperBody(Pose& pose, const Pose& toward, double share);

/// The way that a pose's hips face, in degrees to the right, by the line across them, which a somersault does not turn.
/// Nothing while that line is upright.
std::optional<double> headingOf(const Pose& pose);

/// `upper`, with its back turned so that it faces on over the hips of `lower`, as in a strafe.
Pose facingOn(Pose upper, const Pose& lower);

struct BoneName {
    Bone bone = Bone::hips;
    std::string name;

    /// It was given for a whole folder, so a file need not have it.
    bool mayBeAbsent = false;

    bool operator<(const BoneName& other) const {
        return std::tie(bone, name, mayBeAbsent) < std::tie(other.bone, other.name, other.mayBeAbsent);
    }
    bool operator==(const BoneName&) const = default;

    static constexpr auto fields = FieldList{
        field("bone", &BoneName::bone, "A bone of the humanoid skeleton").required().headline(),
        field("name", &BoneName::name, "What the file calls it").names("bone").headline(),
    };
};

/// For each bone, its place among a file's names, or -1.
using BoneMatch = std::array<int, boneCount>;

/// Finds the bones by the names in `map`, and the rest by Mixamo's, Unreal's, Unity's, Blender's or Rigify's names.
BoneMatch matchBones(std::span<const std::string> names, std::span<const BoneName> map);

/// Whether it has hips, both legs and both arms. Otherwise the skeleton's shape may tell more.
bool hasAllLimbs(const BoneMatch& match);

// Each gives why a file cannot be used with this match, with the remedy.
std::optional<std::string> misnamedBone(const BoneMatch& match, std::span<const std::string> names,
                                        std::span<const BoneName> map);
std::optional<std::string> matchProblem(const BoneMatch& match);

} // namespace stirrup
