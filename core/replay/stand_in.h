#pragma once

#include "core/project/take.h"

#include <memory>

namespace stirrup {

/// A take's input, over and over, for a player whom no one is playing.
class StandIn {
public:
    /// It plays as the take's `role`th player.
    StandIn(std::shared_ptr<const Take> take, int role, int player);

    /// For the next tick.
    std::vector<TakeEvent> next(int tickRate);

private:
    std::shared_ptr<const Take> take_;
    int player_;
    std::vector<const TakeEvent*> events_; ///< By tick.
    size_t done_ = 0;
    double tick_ = 0; ///< As the take counts.
};

} // namespace stirrup
