#pragma once

#include "core/world/world.h"

namespace stirrup {

/// With the project's starting contexts.
InputInstance startingInput(const Definitions& definitions);

/// The input half of a tick: evaluates the player's keys, and sets their `commands` by the project's bindings.
void takeCommands(Player& player, const Definitions& definitions, InputFrame frame, InputLog* log = nullptr);
/// All of that but the taking: the commands are left pending in the controller.
void hearInput(Player& player, const Definitions& definitions, InputFrame frame, InputLog* log = nullptr);

/// Gives a binding's command with this value, for the next tick.
void giveCommand(Player& player, const Binding& binding, const Vec3& value, const Definitions& definitions);

/// The input half of `adopt`, for one player.
void adoptInputAndBindings(Player& player, const Definitions& old, const Definitions& now);

} // namespace stirrup
