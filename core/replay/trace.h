#pragma once

#include "core/sim/world.h"

namespace stirrup {

enum class IdleActions { omitted, included };

/// The state after the latest tick, as one line of a trace. Its fields are promised: see docs/commands.md.
Json traceOf(const World& world, const Definitions& definitions, IdleActions idle = IdleActions::omitted);

/// Covers the state's fields, and never padding or indices. Comparable only within one release.
std::uint64_t hashOf(const World& world, const Definitions& definitions);

} // namespace stirrup
