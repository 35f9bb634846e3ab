#pragma once

#include "core/animation/figure.h"

namespace stirrup {

/// When and where a humanoid's feet are on the ground in one cycle of a clip. Lengths are the figure's own.
struct Footfalls {
    struct Foot {
        double middle = 0;   ///< The phase halfway through its time on the ground.
        double halfSpan = 0; ///< Half of that time, as a share of the cycle.
        Vec3 place{};        ///< Of the ankle, at that phase.
    };

    std::array<Foot, 2> feet; ///< Left, and right.
    Vec3 stride{};            ///< The way that one cycle covers, going by how the feet push back.
};

/// `ahead` is about the way that the clip is meant to go.
Footfalls findFootfalls(const Figure& figure, const Clip& clip, const Vec3& ahead);

} // namespace stirrup
