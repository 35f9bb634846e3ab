#pragma once

#include "core/animation/humanoid.h"
#include "core/models/scene_file.h"

namespace stirrup {

/// A scene's nodes in a flat list, each after its parent.
struct NodeTree {
    std::vector<const aiNode*> nodes;
    std::vector<int> parents;
    std::vector<std::string> names;

    explicit NodeTree(const aiScene& scene);

    /// Each node's place in the scene, from its place in its parent.
    std::vector<Matrix> inScene(std::vector<Matrix> local) const;
    std::vector<Matrix> restInParent() const;
};

/// A humanoid as its file has it at rest, and the way from the file's space to ours.
/// The axes and the size come from the bones themselves, so no unit or up axis has to be known.
struct RestPose {
    std::vector<Matrix> nodes; ///< In the file's space.
    BoneMatch match;
    glm::dmat3 axes;      ///< Turns and mirrors the file's directions into ours.
    double legLength = 0; ///< In the file's units.
    std::array<Quat, boneCount> toRest;

    /// Throws FileError if the bones have no shape.
    RestPose(const NodeTree& tree, const BoneMatch& bones);

    /// Along our axes, in the file's units. A bone that the file lacks is where its parent is.
    Vec3 positionOf(int bone) const;
};

} // namespace stirrup
