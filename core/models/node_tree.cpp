#include "core/models/node_tree.h"

#include "core/assets/files.h"

#include <algorithm>
#include <cmath>

namespace stirrup {
namespace {

/// The axis, or its opposite, that is nearest to a direction.
Vec3 nearestAxis(const Vec3& v) {
    const Vec3 size = abs(v);
    const int axis = size.x >= size.y && size.x >= size.z ? 0 : size.y >= size.z ? 1 : 2;
    Vec3 nearest{};
    nearest[axis] = v[axis] < 0 ? -1 : 1;
    return nearest;
}

} // namespace

NodeTree::NodeTree(const aiScene& scene) : nodes{scene.mRootNode}, parents{-1} {
    for (size_t i = 0; i < nodes.size(); ++i) {
        names.emplace_back(nodes[i]->mName.C_Str());
        for (const aiNode* child : std::span(nodes[i]->mChildren, nodes[i]->mNumChildren)) {
            nodes.push_back(child);
            parents.push_back(static_cast<int>(i));
        }
    }
}

std::vector<Matrix> NodeTree::inScene(std::vector<Matrix> local) const {
    for (size_t i = 1; i < local.size(); ++i)
        local[i] = local[parents[i]] * local[i];
    return local;
}

std::vector<Matrix> NodeTree::restInParent() const {
    std::vector<Matrix> local;
    local.reserve(nodes.size());
    for (const aiNode* node : nodes)
        local.push_back(toMatrix(node->mTransformation));
    return local;
}

RestPose::RestPose(const NodeTree& tree, const BoneMatch& bones)
    : nodes(tree.inScene(tree.restInParent())), match(bones), axes(1) {
    const auto way = [&](Bone from, Bone to) { return positionOf(indexOf(to)) - positionOf(indexOf(from)); };
    legLength = length(way(Bone::leftThigh, Bone::leftShin)) + length(way(Bone::leftShin, Bone::leftFoot));
    const Vec3 up = nearestAxis(way(Bone::leftFoot, Bone::head) + way(Bone::rightFoot, Bone::head));
    const Vec3 right = unit(alongPlane(way(Bone::leftThigh, Bone::rightThigh), up));
    if (!std::isfinite(legLength) || legLength < 1e-9 || isZero(right))
        throw FileError("its legs have no length, or are both in one place. Check the bone map, and the export.");
    axes = transpose(glm::dmat3(cross(up, right), right, up)); // All these formats are right-handed.

    // In our rest pose the limbs hang straight down, and the feet are flat.
    toRest.fill(noTurn);
    using enum Bone;
    for (const Bone limb : {leftUpperArm, rightUpperArm, leftThigh, rightThigh}) {
        const int upper = indexOf(limb);
        Quat turn = noTurn;
        for (const int bone : {upper, upper + 1})
            toRest[bone] = turn = turnBetween(turn * unit(positionOf(bone + 1) - positionOf(bone)), -worldUp) * turn;
        if (limb < leftThigh)
            toRest[upper + 2] = turn;
    }
}

Vec3 RestPose::positionOf(int bone) const {
    return match[bone] >= 0 ? axes * Vec3(nodes[match[bone]][3]) : positionOf(boneParents[bone]);
}

} // namespace stirrup
