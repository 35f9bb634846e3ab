#pragma once

#include "core/animation/figure.h"
#include "core/collision/primitives.h"
#include "core/models/node_tree.h"

namespace stirrup {

/// A scene's meshes at rest, in the file's own space. Its vertices name nodes, and it has no `bones` yet.
struct FileSkin {
    Skin skin;
    std::vector<int> rigidOn; ///< For each part, the node that it hangs on, or -1 for a part that bones bend.
    bool isBent = false;      ///< Whether any is.
    /// For each node, around the vertices that it moves most. Rigid parts count only if there are no others.
    std::vector<Bounds> extents;
};

/// Throws FileError, also if there are no triangles.
FileSkin readSkin(SceneFile& source, const NodeTree& tree, std::vector<std::string>& textureProblems);

/// Takes a skin into a figure's space, and onto its rig. `toFigure` mirrors, and scales evenly.
Skin fitSkin(FileSkin file, const Matrix& toFigure, const Rig& rig, std::span<const int> boneOfNode);

/// With one bone, at the origin.
std::shared_ptr<const Figure> rigidFigure(FileSkin file, const Matrix& toFigure);

} // namespace stirrup
