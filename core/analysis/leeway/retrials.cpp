#include "core/analysis/leeway/retrials.h"

#include "core/replay/expectations.h"
#include "core/replay/footprint.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace stirrup {

namespace {

constexpr size_t mostBytesOfSnapshots = 100'000'000;
/// A copy of a take with edits has a whole project in it.
constexpr long long mostSnapshotsWithEdits = 16;

bool isPressed(Key key) {
    return kindOf(key) == KeyKind::button || key == Key::Gamepad_LeftTriggerAxis ||
           key == Key::Gamepad_RightTriggerAxis;
}

} // namespace

std::vector<Press> pressesOf(const Take& take) {
    std::vector<int> order(take.events.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int index) { return take.events[index].tick; });
    std::vector<Press> presses;
    std::map<std::tuple<int, std::optional<Key>, std::string>, size_t> held;
    const int length = take.length();
    for (const int index : order) {
        const TakeEvent& event = take.events[index];
        if (event.key ? !isPressed(*event.key) : event.action.name.empty())
            continue;
        const std::tuple id(event.player, event.key, event.action.name);
        const bool isDown = !isZero(event.value.value);
        if (isDown && event.tick < length && held.try_emplace(id, presses.size()).second)
            presses.push_back({event.tick, event.player, event.key, event.action.name});
        if (const auto press = held.find(id); press != held.end())
            presses[press->second].events.push_back(index);
        if (!isDown)
            held.erase(id);
    }
    return presses;
}

Retrials::Retrials(const std::shared_ptr<const Take>& take, const Project& project, int tickRate,
                   const std::atomic<bool>* stop)
    : take_(take), stop_(stop) {
    Playback playback(take, project, tickRate != take->tickRate ? std::optional(tickRate) : std::nullopt);
    for (const TakeEvent& event : take->events)
        ticks_.push_back(playback.script().scaled(event.tick));
    // An expectation is about the end of its tick.
    for (const Expectation& one : take->expect)
        expectations_[std::max(playback.script().scaled(one.tick + 1) - 1, 0LL)].push_back(&one);
    firstFailure_ = end_ = expectations_.rbegin()->first + 1;

    const size_t bytes = bytesOf(playback) + sizeof(Script::Timed) * ticks_.size();
    const long long most = take->edits.empty() ? std::max(static_cast<long long>(mostBytesOfSnapshots / bytes), 1LL)
                                               : mostSnapshotsWithEdits;
    spacing_ = std::max(end_ / most + 1, 4LL);
    for (long long tick = 0; tick < end_ && (tick == 0 || !(stop && *stop)); ++tick) {
        if (tick % spacing_ == 0) {
            snapshots_.push_back(playback);
            hashes_.push_back(playback.network ? 0 : hashOf(playback));
        }
        playback.tick();
        if (firstFailure_ == end_ && !holdAfterTick(playback))
            firstFailure_ = tick;
    }
}

bool Retrials::holdAfterTick(const Playback& playback) const {
    const auto due = expectations_.find(playback.world.nextTick() - 1);
    return due == expectations_.end() || areMet(due->second, playback, playback.project().catalog());
}

bool Retrials::passesWith(std::vector<Script::Timed> moved) const {
    std::erase_if(moved, [&](const Script::Timed& one) { return one.tick == ticks_[one.event]; });
    std::ranges::sort(moved, {}, &Script::Timed::event);
    long long first = end_;
    long long last = 0;
    for (const auto& [tick, event] : moved) {
        first = std::min({first, tick, ticks_[event]});
        last = std::max({last, tick, ticks_[event]});
    }
    if (first >= end_ || firstFailure_ < first || (stop_ && *stop_))
        return passesUnchanged();

    Playback playback = snapshots_[first / spacing_];
    playback.script().reschedule(moved);
    // Once the moved events are over, a world that has come back to the unchanged one's state goes on as that did.
    // It is looked at ever more seldom.
    long long nextLook = last / spacing_ + 1;
    for (long long tick = playback.world.nextTick(), wait = 1; tick < end_; ++tick) {
        if (tick == nextLook * spacing_) {
            if (passesUnchanged() && !playback.network && hashOf(playback) == hashes_[nextLook])
                return true;
            if (stop_ && *stop_)
                return false;
            nextLook += std::exchange(wait, 2 * wait);
        }
        playback.tick();
        if (tick >= first && !holdAfterTick(playback))
            return false;
    }
    return true;
}

} // namespace stirrup
