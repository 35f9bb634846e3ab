#pragma once

#include "core/replay/moment.h"
#include "core/world/world.h"

namespace stirrup {

enum class IdleActions { omitted, included };

/// The state after the latest tick, as one line of a trace. Its fields are promised: see docs/commands.md.
Json traceOf(const World& world, const Definitions& definitions, IdleActions idle = IdleActions::omitted);

/// That, or online the server's, with each client's under "clients".
Json traceOf(const Moment& moment, IdleActions idle = IdleActions::omitted);
/// Its `hash` is empty.
Json traceWithoutHash(const Moment& moment, IdleActions idle = IdleActions::omitted);

/// One of a player's "actions".
Json traceAction(const ActionState& action);

} // namespace stirrup
