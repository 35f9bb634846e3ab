#pragma once

#include "core/replay/moment.h"
#include "core/replay/take_needs.h"

namespace stirrup {

/// Plays a take, and gives an error for each expectation that it misses, each field of it that is not known, and
/// whatever keeps it from playing.
Diagnostics runExpectations(const Project& project, const Asset& take, const std::atomic<bool>* stop = nullptr);

/// That, and the take's warnings, for one of many.
Diagnostics runExpectations(const BrokenAssets& broken, const Asset& take, const std::atomic<bool>* stop = nullptr);

/// Whether all of these hold after the moment's latest tick, whatever ticks they name.
bool areMet(std::span<const Expectation* const> expectations, const Moment& moment, const Catalog& catalog);

} // namespace stirrup
