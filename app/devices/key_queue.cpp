#include "app/devices/key_queue.h"

#include <algorithm>

namespace stirrup {

void KeyQueue::push(const KeyChange& change) {
    const std::scoped_lock lock(mutex_);
    // A key's changes must not overtake each other, whatever their clocks say.
    Clock::time_point time = change.time;
    if (const auto latest = std::ranges::find(changes_.rbegin(), changes_.rend(), change.key, &KeyChange::key);
        latest != changes_.rend())
        time = std::max(time, latest->time);
    changes_.push_back({time, change.key, change.value, change.pad});
}

bool KeyQueue::withdraw(const KeyChange& change) {
    const std::scoped_lock lock(mutex_);
    return std::erase_if(changes_, [&](const KeyChange& other) {
               return other.key == change.key && other.value == change.value && other.time == change.time;
           }) > 0;
}

std::vector<KeyChange> KeyQueue::takeUntil(Clock::time_point time) {
    const std::scoped_lock lock(mutex_);
    const auto isDue = [&](const KeyChange& change) { return change.time <= time; };
    std::vector<KeyChange> due;
    std::ranges::copy_if(changes_, std::back_inserter(due), isDue);
    std::erase_if(changes_, isDue);
    return due;
}

} // namespace stirrup
