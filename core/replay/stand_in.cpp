#include "core/replay/stand_in.h"

#include <algorithm>
#include <set>

namespace stirrup {

StandIn::StandIn(std::shared_ptr<const Take> take, int role, int player) : take_(std::move(take)), player_(player) {
    for (const TakeEvent& event : take_->events)
        if (event.player == role && (event.key || !event.action.name.empty()))
            events_.push_back(&event);
    std::ranges::stable_sort(events_, {}, &TakeEvent::tick);
}

std::vector<TakeEvent> StandIn::next(int tickRate) {
    std::vector<TakeEvent> due;
    if (tick_ >= take_->length()) { // It lets go of everything for a tick.
        std::set<std::pair<std::optional<Key>, std::string>> released;
        for (const TakeEvent* event : events_)
            if (released.emplace(event->key, event->action.name).second)
                due.push_back({.player = player_, .key = event->key, .action = event->action, .value = {{}}});
        tick_ = 0;
        done_ = 0;
        return due;
    }
    for (; done_ < events_.size() && events_[done_]->tick <= tick_ + 1e-6; ++done_)
        due.emplace_back(*events_[done_]).player = player_;
    tick_ += static_cast<double>(take_->tickRate) / tickRate;
    return due;
}

} // namespace stirrup
