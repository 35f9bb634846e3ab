#pragma once

#include "core/replay/take_needs.h"

namespace stirrup {

/// Plays a take, and gives an error for each expectation that it misses, each field of it that is not known, and
/// whatever keeps it from playing.
Diagnostics runExpectations(const Project& project, const Asset& take, const std::atomic<bool>* stop = nullptr);

/// That, and the take's warnings, for one of many.
Diagnostics runExpectations(const BrokenAssets& broken, const Asset& take, const std::atomic<bool>* stop = nullptr);

} // namespace stirrup
