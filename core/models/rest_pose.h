#pragma once

#include "core/animation/humanoid.h"
#include "core/collision/primitives.h"
#include "core/models/node_tree.h"

namespace stirrup {

/// A humanoid as its file has it at rest, and the way from the file's space to ours.
/// The axes and the size come from the bones themselves, so no unit has to be known.
struct RestPose {
    BoneMatch match;
    glm::dmat3 axes;      ///< Turns and mirrors the file's directions into ours.
    double legLength = 0; ///< In the file's units.
    std::array<Quat, boneCount> toRest;

    /// `extents` are a skin's, or empty. `fileUp` counts if the bones do not tell. Throws FileError if they have no
    /// shape.
    RestPose(const NodeTree& tree, const BoneMatch& bones, std::span<const Bounds> extents, const Vec3& fileUp);

    /// Along our axes, in the file's units.
    Vec3 positionOf(int bone) const { return axes * points_[bone]; }
    /// Where the hips are with straight legs, whatever pose the file rests in.
    Vec3 standingHips() const;

private:
    /// In the file's space. A limb that lacks its lower bones ends where its flesh does, and any other bone that the
    /// file lacks is where its parent is.
    std::array<Vec3, boneCount> points_{};
};

} // namespace stirrup
