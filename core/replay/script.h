#pragma once

#include "core/replay/moment.h"

namespace stirrup {

/// Does to a moment what a take says, tick by tick.
class Script {
public:
    /// The project must outlive it. With a `tickRate` other than the take's, everything happens at the nearest tick to
    /// its time.
    Script(std::shared_ptr<const Take> take, const Project& project, std::optional<int> tickRate = {});

    const Take& take() const { return *take_; }
    long long length() const { return length_; }
    /// With the take's edits so far.
    const Project& project() const { return edited_ ? *edited_ : *project_; }

    /// Before the first tick.
    Moment start();

    struct Cue {
        bool isEdited = false;
        bool isReplaced = false;
        std::vector<TakeEvent> events;
    };
    /// Applies the edits and any state of the moment's next tick, and gives the events to apply after them.
    Cue cue(Moment& moment);

    /// An event, by its place in the take, and a tick of this play.
    struct Timed {
        long long tick;
        int event;

        bool operator<(const Timed& other) const { return std::pair(tick, event) < std::pair(other.tick, other.event); }
    };
    /// Gives events that are still to come other ticks, as if the file had those. `moved` is in the take's order.
    void reschedule(std::span<const Timed> moved);
    /// The tick of this play for one of the take's.
    long long scaled(int tick) const;

    /// After the project was edited.
    void reapplyEdits();

    /// Goes through all of the edits, with no ticks between, and gives what keeps one from taking effect and what the
    /// states then lack. Their `file` and `line` are left for the caller. Only `start` may follow.
    Diagnostics rehearse();

private:
    bool applyEditsUpTo(long long tick, Diagnostics* problems = nullptr);
    Moment restore(const Json& state, long long tick) const;

    std::shared_ptr<const Take> take_;
    const Project* project_;
    std::optional<int> tickRate_;
    long long length_;
    std::vector<Timed> events_; ///< By tick, then in file order.
    size_t eventsDone_ = 0;
    size_t editsDone_ = 0;
    long long editedUpTo_ = 0;
    std::optional<Project> edited_;
};

} // namespace stirrup
