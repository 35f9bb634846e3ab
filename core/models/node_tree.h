#pragma once

#include "core/models/scene_file.h"

#include <unordered_map>

namespace stirrup {

/// A scene's nodes in a flat list, each after its parent.
struct NodeTree {
    std::vector<const aiNode*> nodes;
    std::vector<int> parents;
    std::vector<std::string> names;
    std::vector<Matrix> restInParent;
    std::vector<Matrix> rest; ///< In the file's space.

    explicit NodeTree(const SceneFile& source);

    /// Each node's place in the scene, from its place in its parent.
    std::vector<Matrix> inScene(std::vector<Matrix> local) const;
    /// The first with this name, or -1.
    int find(const aiString& name) const;
    Vec3 positionOf(int node) const { return Vec3(rest[node][3]); }
    /// The lowest node that is at or above both.
    int commonAncestor(int first, int second) const;

private:
    std::unordered_map<std::string, int> byName_;
};

/// The axis, or its opposite, that is nearest to a direction.
Vec3 nearestAxis(const Vec3& direction);

inline glm::dmat3 withoutScale(const Matrix& m) {
    return {unit(Vec3(m[0])), unit(Vec3(m[1])), unit(Vec3(m[2]))};
}

} // namespace stirrup
