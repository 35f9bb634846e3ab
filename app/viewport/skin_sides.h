#pragma once

#include "core/animation/skin.h"

namespace stirrup {

/// The side of a part's triangles that can be seen. Leaving the other out halves what a software renderer shades.
enum class SeenSide { both, front, back };

/// For each part. A mesh that is closed, or nearly, shows only its outside. A cape or a leaf shows both.
std::vector<SeenSide> seenSidesOf(const Skin& skin);

} // namespace stirrup
