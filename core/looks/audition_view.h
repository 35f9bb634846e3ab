#pragma once

#include "core/gameplay/audition.h"
#include "core/looks/placed_figure.h"

namespace stirrup {

/// Poses auditions. It keeps the rider that it has made for a blend space, until the rules change.
class AuditionView {
public:
    /// The performer first. Then its props, a horse if it starts in a saddle, and the ghost.
    std::vector<PlacedFigure> figuresOf(const Audition& audition, const Character& character,
                                        const std::shared_ptr<const Rules>& rules);

    /// The one that performs it.
    const CompiledRider& riderOf(const Audition& audition, const Character& character,
                                 const std::shared_ptr<const Rules>& rules);

private:
    struct Made {
        std::shared_ptr<const Rules> rules;
        const CompiledRider* from = nullptr;
        std::string blendSpace;
        CompiledRider rider;
    };
    Made made_;
};

/// Where a section's root motion takes the feet in each of its frames. Empty if it goes nowhere.
std::vector<Vec3> rootPathOf(const Audition& audition, const Character& character, const Rules& rules);

} // namespace stirrup
