#pragma once

#include "core/animation/pose.h"

#include <cstdint>
#include <span>
#include <string>

namespace stirrup {

struct Joint {
    std::string name;
    int parent = -1; ///< Always before it.
    Vec3 position{}; ///< Where the skin has it.
    /// From how the skin holds the bone to how a pose with no turns does: for the arms of a T-pose, a quarter turn.
    Quat toRest = noTurn;
};

struct SkinVertex {
    std::array<float, 3> position;
    std::array<float, 3> normal;
    std::array<float, 3> color;
    std::array<float, 4> joints;
    std::array<float, 4> weights;
};

/// A jointed body, standing on the origin and facing +X. Immutable once shared.
struct Figure {
    std::vector<Joint> joints;
    std::vector<SkinVertex> vertices;
    std::vector<std::uint32_t> triangles; ///< Three vertices each.
    /// Multiplies a pose's shift, so that short legs crouch less deeply.
    double shiftScale = 1;
};

/// Takes a point of the skin, relative to its joint, to the figure's space.
struct JointPlace {
    Quat turn = noTurn;
    Vec3 position{};
};

using JointPlaces = std::array<JointPlace, mostJoints>;

JointPlaces placeJoints(const Figure& figure, const Pose& pose);

/// Where a point of the skin is, if it follows this joint alone.
inline Vec3 carried(const Vec3& point, const Figure& figure, const JointPlaces& places, int joint) {
    return places[joint].position + places[joint].turn * (point - figure.joints[joint].position);
}

} // namespace stirrup
