#pragma once

#include "core/sim/project.h"

namespace stirrup {

/// Plays a take, and gives an error for each expectation that it misses or that keeps it from playing.
Diagnostics runExpectations(const Project& project, const Asset& take, const std::atomic<bool>* stop = nullptr);

} // namespace stirrup
