#pragma once

#include "core/animation/limb_mesh.h"
#include "core/assets/json.h"

namespace stirrup {

/// A number, or up to three, with zero for those left out.
Vec3 vectorOf(const Json& numbers);

/// Turns a built-in figure's keyframes into a clip. resources/figures/README.md gives their format.
Clip bakeClip(const Json& clip, const Json& poses, const Figure& figure, std::span<const Limb> limbs);

} // namespace stirrup
