// A world's air drops: the level's, and after them those that were called.
#pragma once

#include "core/world/world.h"

namespace stirrup {

inline constexpr int mostCalledDrops = 16;

/// Sets `world.props` to what is solid of the drops and the doors now.
void gatherProps(World& world, const Definitions& definitions);

Drop dropFor(const AirDropObject& object, const Rules& rules);

/// Lands a drop at once. Returns false, and leaves it at its height, if no ground is under it.
bool settle(Drop& drop, const Stage& stage);

std::string nameOfCalledDrop(long long number);
long long calledNumberOf(const Drop& drop);

/// Ahead of a player. The oldest called drop makes room for it.
Drop& callDrop(World& world, int player, int asset, const Definitions& definitions);
void destroyDrop(World& world, int drop, const Definitions& definitions);
void stepDrops(World& world, const Definitions& definitions);

/// The nearest box that a player could take, from a crate or the ground, and how far it is.
std::optional<std::pair<Target, double>> boxInReach(const World& world, int player, const Definitions& definitions);
void takeBox(World& world, int player, const Target& box, const Definitions& definitions);

void adoptDrops(World& world, const Definitions& old, const Definitions& now);

} // namespace stirrup
