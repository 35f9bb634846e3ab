#pragma once

#include "core/animation/humanoid.h"
#include "core/collision/primitives.h"
#include "core/models/node_tree.h"

namespace stirrup {

/// Finds a humanoid's bones by where they are: two legs to the ground, two arms to the sides, and a head on top.
/// `extents` are a skin's, or empty. `axes` are the file's. Nothing is found in what does not stand on two legs.
BoneMatch matchByShape(const NodeTree& tree, std::span<const Bounds> extents, const Matrix& axes);

} // namespace stirrup
