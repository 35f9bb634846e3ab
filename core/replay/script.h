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

    /// After the project was edited.
    void reapplyEdits();

    /// Goes through all of the edits, with no ticks between, and gives what keeps one from taking effect and what the
    /// states then lack. Their `file` and `line` are left for the caller. Only `start` may follow.
    Diagnostics rehearse();

private:
    long long scaled(int tick) const;
    bool applyEditsUpTo(long long tick, Diagnostics* problems = nullptr);
    Moment restore(const Json& state, long long tick) const;

    std::shared_ptr<const Take> take_;
    const Project* project_;
    std::optional<int> tickRate_;
    long long length_;
    std::vector<const TakeEvent*> events_; ///< By tick, then in file order.
    size_t eventsDone_ = 0;
    size_t editsDone_ = 0;
    long long editedUpTo_ = 0;
    std::optional<Project> edited_;
};

} // namespace stirrup
