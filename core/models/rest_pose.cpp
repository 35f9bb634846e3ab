#include "core/models/rest_pose.h"

#include "core/assets/files.h"

#include <algorithm>
#include <cmath>
#include <glm/matrix.hpp>

namespace stirrup {
namespace {

constexpr std::array limbs{Bone::leftUpperArm, Bone::rightUpperArm, Bone::leftThigh, Bone::rightThigh};

bool isFilled(const Bounds& extent) {
    return extent.min.x <= extent.max.x;
}

double groundOf(std::span<const Bounds> extents, const Vec3& up) {
    std::optional<double> ground;
    for (const Bounds& extent : extents)
        if (isFilled(extent))
            ground = std::min({ground.value_or(largestNumber), dot(extent.min, up), dot(extent.max, up)});
    return ground.value_or(0);
}

} // namespace

RestPose::RestPose(const NodeTree& tree, const BoneMatch& bones, std::span<const Bounds> extents, const Vec3& fileUp)
    : match(bones), axes(1) {
    using enum Bone;
    for (int bone = 0; bone < boneCount; ++bone)
        points_[bone] = match[bone] >= 0 ? tree.positionOf(match[bone]) : points_[boneParents[bone]];
    const auto has = [&](Bone bone) { return match[indexOf(bone)] >= 0; };
    const auto way = [&](Bone from, Bone to) { return points_[indexOf(to)] - points_[indexOf(from)]; };
    const bool isWhole = has(head) && has(leftFoot) && has(rightFoot);
    const Vec3 up = isWhole ? nearestAxis(way(leftFoot, head) + way(rightFoot, head)) : fileUp;

    for (const Bone limb : limbs) {
        const int upper = indexOf(limb);
        const int last = match[upper + 1] >= 0 ? upper + 1 : upper;
        Vec3& end = points_[upper + 2];
        if (match[upper + 2] < 0 && limb >= leftThigh)
            end -= up * (dot(end, up) - groundOf(extents, up));
        else if (match[upper + 2] < 0 && match[last] >= 0 && !extents.empty() && isFilled(extents[match[last]]))
            end += (extents[match[last]].center() - end) * 1.6;
        else if (match[upper + 2] < 0)
            end += end - points_[upper];
        if (match[upper + 1] < 0)
            points_[upper + 1] = (points_[upper] + end) / 2.0;
    }

    legLength = length(way(leftThigh, leftShin)) + length(way(leftShin, leftFoot));
    const Vec3 right = unit(alongPlane(way(leftThigh, rightThigh), up));
    if (!std::isfinite(legLength) || legLength < 1e-9 || isZero(right))
        throw FileError("its legs have no length, or are both in one place. Check the bone map, and the export.");
    // All these formats are right-handed, unless a scale has mirrored the whole skeleton.
    const double handedness = determinant(tree.rest[match[0]]) < 0 ? -1 : 1;
    axes = transpose(glm::dmat3(cross(up, right) * handedness, right, up));

    // In our rest pose the limbs hang straight down, and the feet are flat.
    toRest.fill(noTurn);
    for (const Bone limb : limbs) {
        const int upper = indexOf(limb);
        Quat turn = noTurn;
        for (const int bone : {upper, upper + 1})
            toRest[bone] = turn = turnBetween(turn * unit(positionOf(bone + 1) - positionOf(bone)), -worldUp) * turn;
        if (limb < leftThigh)
            toRest[upper + 2] = turn;
    }
}

Vec3 RestPose::standingHips() const {
    const auto heightOf = [&](Bone bone) { return positionOf(indexOf(bone)).z; };
    Vec3 hips = positionOf(0);
    hips.z += std::min(heightOf(Bone::leftFoot), heightOf(Bone::rightFoot)) + legLength - heightOf(Bone::leftThigh);
    return hips;
}

} // namespace stirrup
