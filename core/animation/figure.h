#pragma once

#include "core/animation/rig.h"
#include "core/animation/skin.h"

#include <span>

namespace stirrup {

struct Joint {
    std::string name;
    int parent = -1; ///< Always before it.
    Vec3 position{}; ///< Where the skin has it.
    /// From how the skin holds the bone to how a pose with no turns does: for the arms of a T-pose, a quarter turn.
    Quat toRest = noTurn;
};

/// A jointed body, standing on the origin and facing +X. Immutable once shared.
struct Figure {
    std::vector<Joint> joints;
    /// Multiplies a pose's shift, so that short legs crouch less deeply.
    double shiftScale = 1;

    // The rest is only for its looks, and a bundle leaves it out.
    std::shared_ptr<const Rig> rig;
    std::shared_ptr<const Skin> skin;
    double standingLift = 0; ///< How much higher its hips are with straight legs than in the skin.
    double seatHeight = 0;   ///< Of what a humanoid sits on.
    double fileScale = 1;    ///< Its size against its file's, which a prop that was made for it takes too.
    /// Vertices that stick out furthest, to keep it above the ground in a clip that was made for another build.
    std::vector<std::uint32_t> outline;
};

/// Takes a point of the skin, relative to its joint or bone, to the figure's space.
struct JointPlace {
    Quat turn = noTurn;
    Vec3 position{};
    double scale = 1;

    Vec3 carry(const Vec3& offset) const { return position + turn * offset * scale; }
};

using JointPlaces = std::array<JointPlace, mostJoints>;

JointPlaces placeJoints(const Figure& figure, const Pose& pose);

/// Where a point of the skin is, if it follows this joint alone.
inline Vec3 carried(const Vec3& point, const Figure& figure, const JointPlaces& places, int joint) {
    return places[joint].carry(point - figure.joints[joint].position);
}

/// For each bone of its rig.
using BonePlaces = std::vector<JointPlace>;

BonePlaces placeBones(const Figure& figure, const Pose& pose, const Detail& detail);

inline Vec3 carried(const Vec3& point, const Rig& rig, const BonePlaces& places, int bone) {
    return places[bone].carry(point - rig.bones[bone].position);
}

/// A joint that the rig lacks goes with the nearest one above it.
Vec3 placeOfJoint(int joint, const Figure& figure, const BonePlaces& places);

/// Where a vertex of its skin is drawn.
Vec3 placeOfVertex(size_t vertex, const Figure& figure, const BonePlaces& places);

/// A rig with one bone for each joint.
std::shared_ptr<const Rig> rigOfJoints(std::span<const Joint> joints);

} // namespace stirrup
