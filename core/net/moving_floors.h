// Online, each player's moves run at a tick of their own, while a world shows its moving floors at one time. So in a
// world, whoever is on such a floor is kept where it has them at that world's present tick.
#pragma once

#include "core/world/world.h"

namespace stirrup::net {

/// The moving body that it stands on, climbs or jumps over, or -1.
int moverUnder(const CharacterState& state, const Scene& scene);
/// A rider's is their horse's.
int moverUnder(const Actor& actor, const World& world, const Scene& scene);

/// How far such a body goes between two ticks. For -1, nowhere.
Vec3 travelOf(int mover, long long from, long long to, const World& world, const Scene& scene);

// Each takes those who are on a moving floor to where it has them at another tick.
/// With their horse.
void carryPlayer(World& world, int player, long long from, long long to, const Scene& scene);
void carryEveryone(World& world, long long from, long long to, const Scene& scene);

/// Begins the next played tick. Dummies and loose horses follow their floors in their own step.
void advanceClock(World& world, const Scene& scene);

} // namespace stirrup::net
