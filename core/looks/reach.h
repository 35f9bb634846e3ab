#pragma once

#include "core/looks/placed_figure.h"

namespace stirrup {

/// Points and turns are in the figure's own space.
struct Reach {
    Bone limb; ///< An upper arm or a thigh.
    Vec3 target{};
    Vec3 bend{};           ///< The way that the elbow or the knee should go, if the pose does not say.
    Quat endTurn = noTurn; ///< The hand or the foot keeps the turn that it had, and then takes this.
};

/// Two-bone IK: turns a limb so that its wrist or its ankle is at the target, or as near as it reaches. A limb of one
/// piece only points at it.
void reach(PlacedFigure& body, const Reach& wanted);

/// From the hip to the ankle, or the shoulder to the wrist.
double lengthOfLimb(const Figure& figure, Bone limb);

} // namespace stirrup
