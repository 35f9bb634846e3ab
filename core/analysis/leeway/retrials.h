#pragma once

#include "core/replay/playback.h"

namespace stirrup {

/// A key or a fed action going down, with whatever follows up to its release.
struct Press {
    int tick = 0;
    int player = 0;
    std::optional<Key> key;
    std::string action;      ///< In place of a key.
    std::vector<int> events; ///< In the take, by time. Without a release, the last is not one.

    std::string name() const { return key ? std::string(nameOf(*key)) : action; }
};

/// By time. Sticks, the mouse's motion and the gyro have none.
std::vector<Press> pressesOf(const Take& take);

/// Plays a take again and again with some events moved, each time from a snapshot of how it goes unchanged.
class Retrials {
public:
    /// The take must have expectations. The project must outlive this.
    Retrials(const std::shared_ptr<const Take>& take, const Project& project, int tickRate,
             const std::atomic<bool>* stop);

    bool passesUnchanged() const { return firstFailure_ == end_; }
    /// After the last expectation.
    long long end() const { return end_; }
    /// At this tick rate.
    long long tickOf(int event) const { return ticks_[event]; }

    /// Whether every expectation holds with these events at other ticks. Any thread may call it.
    bool passesWith(std::vector<Script::Timed> moved) const;

private:
    bool holdAfterTick(const Playback& playback) const;

    std::shared_ptr<const Take> take_;
    const std::atomic<bool>* stop_;
    std::vector<long long> ticks_;
    std::map<long long, std::vector<const Expectation*>> expectations_;
    long long end_ = 0;
    long long firstFailure_ = 0;
    long long spacing_ = 1;
    std::vector<Playback> snapshots_;   ///< Before every `spacing_`th tick.
    std::vector<std::uint64_t> hashes_; ///< Of those. An online world has none, since packets are under way.
};

} // namespace stirrup
