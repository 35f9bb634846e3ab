#pragma once

#include "core/replay/lanes.h"
#include "core/replay/moment.h"

#include <functional>

namespace stirrup {

/// The latest play: a snapshot each second and at each edit, and the input between them. Its ticks count on through
/// restarts.
class History {
public:
    struct Limits {
        double seconds = 600;
        size_t bytes = 90'000'000;
    };

    /// The versions of assets that ran, by path.
    using Files = std::map<std::string, AssetFilePtr>;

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
        Moment start;
        bool isBreak = false; ///< It does not follow from the one before, as after a restart.
        Files replaced;       ///< The earlier versions of what was edited just before it. Null if there was none.
        std::vector<KeyEvent> keys;
        std::vector<std::pair<long long, TakeEvent>> others;
        double seconds = 0;
        size_t bytes = 0;

        /// Their `tick` is not set.
        std::vector<TakeEvent> eventsAt(long long tick) const;
    };

    History() = default;
    explicit History(const Limits& limits) : limits_(limits) {}

    /// The project that a moment has followed since the tick before, if any.
    struct Edited {
        const Project* project = nullptr;
        std::optional<std::set<std::string>> paths; ///< If it is known that no other asset has changed.
    };

    /// Records a tick, and runs it.
    void run(Moment& moment, std::span<const TakeEvent> events, const Edited& edited, bool isBreak, StepLog* log);

    /// Forgets the ticks from `end` on.
    void truncate(long long end);

    long long first() const { return segments_.empty() ? end_ : segments_.front().first; }
    long long end() const { return end_; }
    const std::deque<Segment>& segments() const { return segments_; }
    const Segment& segmentAt(long long tick) const;
    const Lanes& lanes() const { return lanes_; }
    const Files& latestFiles() const { return files_; }
    size_t bytes() const { return bytes_ + lanes_.bytes(); }

    /// With that tick's events applied, so that ticking it runs the tick.
    Moment before(long long tick) const;

    /// Runs the ticks from `first` to `last` again in `moment`, and calls `after` for each.
    void replay(long long first, long long last, Moment& moment, const TickLog& log,
                const std::function<void()>& after) const;

private:
    /// Returns the versions that this has replaced.
    Files followFiles(const Edited& edited);
    void startSegment(const Moment& moment, const Edited& edited, bool isBreak);

    Limits limits_;
    std::deque<Segment> segments_;
    long long end_ = 0;
    Files files_;
    Lanes lanes_;
    double seconds_ = 0;
    size_t bytes_ = 0;
};

/// The running version of each asset that play depends on.
History::Files filesOf(const Project& project);

} // namespace stirrup
