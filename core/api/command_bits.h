#pragma once

#include "core/animation/animator.h"
#include "core/commands/controller.h"

#include <stirrup/stirrup.h>

namespace stirrup::api {

// Between the interface's bits, which are fixed for good, and the simulation's, which are not.
StirrupCommands toC(const TickCommands& commands, const Montages& montages);
/// Throws a Failure.
TickCommands fromC(const StirrupCommands& commands, const Montages& montages);

} // namespace stirrup::api
