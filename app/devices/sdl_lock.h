#pragma once

#include <mutex>

namespace stirrup {

/// SDL guards neither its hints nor its counts of started parts. The pads' thread holds this while it polls, and
/// the speaker while it starts or stops.
inline std::mutex sdlLock;

} // namespace stirrup
