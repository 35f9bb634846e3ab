#pragma once

#include "core/replay/lanes.h"
#include "core/replay/moment.h"

namespace stirrup {

/// Expectations that a lane shows the same at a take's `tick` as it does in this moment. With no lane, or one that has
/// nothing at this tick to pin, they are the first player's place and mode.
Json::Array pinOf(const Moment& moment, const std::optional<Lanes::Id>& lane, int tick);

/// The speed has no spans, so it is no lane of the history's.
inline const Lanes::Id speedLane{Lanes::Group::mode, "Speed"};

} // namespace stirrup
