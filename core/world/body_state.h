// The state of what moves.
#pragma once

#include "core/gameplay/actor.h"
#include "core/gameplay/horse.h"
#include "core/world/state_visitor.h"

namespace stirrup {

struct Definitions;

// Positions are sent in steps of 1/128 cm, and angles in steps of 1/1024°.
inline constexpr double stepsPerCentimetre = 128;
inline constexpr double stepsPerDegree = 1024;
/// For an angle that is only looked at.
inline constexpr double coarseStepsPerDegree = stepsPerDegree / 16;

/// The slots in the record of a character or a horse. A vector takes three.
namespace bodySlot {
enum {
    lag,
    position,
    velocity = position + 3,
    facing = velocity + 3,
    aimYaw,
    aimPitch,
    ammo,
    flags,
    mode,
    health,
    reserve,
    weaponPhase,
    climb,
    ridingPhase,
    horse,
    montage,
    section,
    sectionStart,
    team,
    mover,
    firstFree
};
enum { pitch = aimYaw, groundOffset = aimPitch }; // Of a horse.
enum Flag { crouched, wedged, hasJumped, aiming, firstPerson, absent };
} // namespace bodySlot

void visitState(StateVisitor& visitor, Actor& actor, const Definitions& definitions);
void visitState(StateVisitor& visitor, Horse& horse, const Definitions& definitions);

} // namespace stirrup
