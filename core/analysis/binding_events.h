// Which of an action's events suits a command.
#pragma once

#include "core/analysis/press_timing.h"
#include "core/commands/command.h"

namespace stirrup {

/// The timings of an action's mappings or, if it has none, of its own triggers. Empty for -1.
std::vector<PressTiming> timingsOf(const InputDefinitions& input, int action);

/// A plain key is Triggered on every tick, so a one-off command goes on Started. A tap or a hold sends Started on any
/// press, so there it waits for Triggered.
TriggerEvent suitableEvent(Command command, std::span<const PressTiming> timings);

} // namespace stirrup
