#pragma once

#include "core/animation/figure.h"
#include "core/models/node_tree.h"

#include <optional>

namespace stirrup {

/// A scene's meshes on the humanoid skeleton, at the standard height. Nothing if it has none. Throws FileError.
/// A bone that the skeleton lacks, such as a finger, moves with the nearest one above it.
std::optional<Figure> readSkin(const aiScene& scene, const NodeTree& tree, const RestPose& rest, SceneFormat format);

} // namespace stirrup
