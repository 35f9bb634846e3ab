#pragma once

#include "core/replay/edit_log.h"
#include "core/replay/lanes.h"

#include <functional>

namespace stirrup {

/// The latest play: a snapshot each second, and the input and the edits between them. Its ticks count on through
/// restarts.
class History {
public:
    struct Limits {
        double seconds = 600;
        size_t bytes = 90'000'000;
    };

    /// A stretch that plays on from one snapshot.
    struct Segment {
        /// Far smaller than a TakeEvent, which matters with a mouse.
        struct KeyEvent {
            long long tick;
            int player;
            Key key;
            Vec2 value;
        };

        long long first = 0;
        Moment start;         ///< With `loaded` it has no definitions: `startOf` compiles them again.
        bool isBreak = false; ///< It does not follow from the one before, as after a restart.
        std::shared_ptr<const Project> loaded;
        std::vector<KeyEvent> keys;
        std::vector<std::pair<long long, TakeEvent>> others;
        double seconds = 0;
        size_t bytes = 0;

        /// Their `tick` is not set.
        std::vector<TakeEvent> eventsAt(long long tick) const;
    };

    History() = default;
    explicit History(const Limits& limits) : limits_(limits) {}

    /// Records a tick, and runs it.
    void run(Moment& moment, std::span<const TakeEvent> events, const Followed& followed, bool isBreak, StepLog* log);

    /// Forgets the ticks from `end` on.
    void truncate(long long end);

    long long first() const { return segments_.empty() ? end_ : segments_.front().first; }
    long long end() const { return end_; }
    const std::deque<Segment>& segments() const { return segments_; }
    const Segment& segmentAt(long long tick) const;
    const Lanes& lanes() const { return lanes_; }
    const EditLog& edits() const { return edits_; }
    size_t bytes() const { return bytes_ + edits_.bytes() + lanes_.bytes(); }

    /// The earliest tick, from `earliest` on, from which playing up to `tick` is quick. Each edit has to be compiled.
    long long quickStartFor(long long tick, long long earliest) const;
    /// With that tick's edits, and without its events.
    Moment startOf(long long tick) const;
    /// With that tick's events applied, so that ticking it runs the tick.
    Moment before(long long tick) const;

    /// Runs the ticks from `first` to `last` again in `moment`, and calls `after` for each.
    void replay(long long first, long long last, Moment& moment, const TickLog& log,
                const std::function<void()>& after) const;

private:
    void markEdits(size_t firstEntry);
    void letGoOfDefinitions(const Definitions& now);
    void charge(Segment& segment, size_t bytes);
    void startSegment(const Moment& moment, bool isBreak);

    Limits limits_;
    std::deque<Segment> segments_;
    long long end_ = 0;
    EditLog edits_;
    Lanes lanes_;
    double seconds_ = 0;
    size_t bytes_ = 0;
};

} // namespace stirrup
