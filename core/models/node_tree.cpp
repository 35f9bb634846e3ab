#include "core/models/node_tree.h"

#include "core/animation/rig.h"

#include <span>
#include <unordered_set>

namespace stirrup {

Vec3 nearestAxis(const Vec3& direction) {
    const Vec3 size = abs(direction);
    int axis = size.y >= size.z ? 1 : 2;
    if (size.x >= size[axis])
        axis = 0;
    Vec3 nearest{};
    nearest[axis] = direction[axis] < 0 ? -1 : 1;
    return nearest;
}

NodeTree::NodeTree(const SceneFile& source) : nodes{source.scene().mRootNode}, parents{-1} {
    for (size_t i = 0; i < nodes.size(); ++i) {
        names.emplace_back(nodes[i]->mName.C_Str());
        restInParent.push_back(toMatrix(nodes[i]->mTransformation));
        for (const aiNode* child : std::span(nodes[i]->mChildren, nodes[i]->mNumChildren)) {
            nodes.push_back(child);
            parents.push_back(static_cast<int>(i));
        }
    }
    // A mesh can have the name of a bone, as an object Head beside the bone Head. The name then means the bone.
    std::unordered_set<std::string> ofBones;
    for (const bool isMesh : {false, true}) {
        for (size_t i = 0; i < nodes.size(); ++i) {
            if ((nodes[i]->mNumMeshes > 0) != isMesh)
                continue;
            byName_.try_emplace(names[i], static_cast<int>(i));
            if (!isMesh)
                ofBones.insert(plainBoneName(names[i]));
            else if (ofBones.contains(plainBoneName(names[i])))
                names[i] += " (mesh)";
        }
    }
    // An FBX root has no transform of its own. Newer assimps put the file's axes and units there, which we apply
    // ourselves.
    if (source.format == SceneFormat::fbx)
        restInParent.front() = Matrix(1);
    rest = inScene(restInParent);
}

std::vector<Matrix> NodeTree::inScene(std::vector<Matrix> local) const {
    for (size_t i = 1; i < local.size(); ++i)
        local[i] = local[parents[i]] * local[i];
    return local;
}

int NodeTree::find(const aiString& name) const {
    const auto found = byName_.find(name.C_Str());
    return found != byName_.end() ? found->second : -1;
}

int NodeTree::commonAncestor(int first, int second) const {
    while (first != second) {
        int& later = first > second ? first : second;
        later = parents[later];
    }
    return first;
}

} // namespace stirrup
