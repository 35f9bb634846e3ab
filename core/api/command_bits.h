#pragma once

#include "core/commands/controller.h"

#include <stirrup/stirrup.h>

namespace stirrup::api {

// Between the interface's bits, which are fixed for good, and the simulation's, which are not.
StirrupCommands toC(const TickCommands& commands);
/// Throws a Failure.
TickCommands fromC(const StirrupCommands& commands);

} // namespace stirrup::api
