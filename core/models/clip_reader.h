#pragma once

#include "core/models/node_tree.h"

namespace stirrup {

/// Samples an animation onto the humanoid skeleton. Throws FileError.
Clip readClip(const aiAnimation& animation, const NodeTree& tree, const RestPose& rest);

} // namespace stirrup
