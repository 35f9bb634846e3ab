#pragma once

#include "core/animation/steed.h"
#include "core/gameplay/horse.h"
#include "core/looks/placed_figure.h"

namespace stirrup {

struct MountView {
    PlacedFigure body;
    const Steed* steed = nullptr;
    // As its back bobs and tilts.
    Vec3 saddle{};
    Quat saddleTurn = noTurn;
    double cycle = 0; ///< Of its strongest gait, from 0 to 1.
};

/// `time` drives what it does while it stands.
MountView viewOfMount(const Horse& horse, const Mount& mount, const Steed& steed, double time);

/// From 0 to 1 in each stride of its strongest gait.
double cycleOf(const Horse& horse, const Mount& mount, const Steed& steed);

/// Puts a seated rider's feet in the stirrups or, with legs too short for those, against the flanks.
void fitToStirrups(PlacedFigure& rider, const MountView& mount, double share);

} // namespace stirrup
