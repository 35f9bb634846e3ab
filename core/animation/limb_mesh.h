#pragma once

#include "core/animation/figure.h"

namespace stirrup {

/// A ball at each end and a cone between them, fixed to one joint: what built-in figures are made of.
struct Limb {
    int joint = 0;
    Vec3 from{};
    Vec3 to{};
    double fromRadius = 0;
    double toRadius = 0;
    Vec3 squash{1}; ///< Scales the balls along the figure's axes.
    Vec3 color{};
};

/// As a part of its own.
void addLimb(Skin& skin, const Limb& limb);

/// The height of the lowest point of any of them.
double lowestPoint(std::span<const Limb> limbs, const Figure& figure, const Pose& pose);

} // namespace stirrup
