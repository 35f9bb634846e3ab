// Fits a humanoid's legs to the world. It keeps no state, so a rewound tick looks as it did.
#pragma once

#include "core/gameplay/actor.h"
#include "core/looks/placed_figure.h"

namespace stirrup {

/// How much of an actor's legs these motions have, under whatever montage plays.
double shareOfLegs(const Animator& animator, std::initializer_list<Motion> motions, const Montages& montages);

/// A foot that is down stays where it is, and each foot stands on the ground under it. The hips sink as far as that
/// needs. With no `ground` it is flat.
void fitFeet(PlacedFigure& body, const Actor& actor, const CompiledRider& rider, const Montages& montages,
             const Obstacles* ground);

/// Lifts a figure whose build takes it under its origin, as a large head does in a roll.
void keepAboveGround(PlacedFigure& body);

} // namespace stirrup
