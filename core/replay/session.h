#pragma once

#include "core/replay/history.h"
#include "core/replay/script.h"

namespace stirrup {

/// Live play, always recorded: on the devices or a take, rewound or not. The project must outlive it.
class Session {
public:
    explicit Session(const Project& project, const History::Limits& limits = {});

    /// After `shownTick`.
    const Moment& now() const { return moment_; }
    const StepLog& stepLog() const { return stepLog_; }
    const History& history() const { return history_; }
    /// As the history counts. Before the first tick, -1.
    long long shownTick() const { return shownTick_; }
    bool isPlayingTake() const { return script_.has_value(); }
    long long lengthOfTake() const { return script_ ? script_->length() : 0; }
    bool isTakeOver() const { return script_ && moment_.world.nextTick() >= script_->length(); }

    /// A new world at the spawn, with the same players, link, toggles and tick rate.
    void restart();
    void play(std::shared_ptr<const Take> take);
    /// Goes on from where the take is, with the project's own values.
    void endTake();

    /// After the project was edited.
    void follow();
    /// Applies just before the next tick.
    void send(TakeEvent event);
    /// For the first player. An active one goes above all others.
    void setContextActive(const std::string& name, bool isActive);
    /// Any other change by hand, which a take then has to store as a whole state.
    void intervene(const std::function<void(World&, const Definitions&)>& change);

    /// Online with these settings, or with nothing offline.
    void setLink(const std::optional<LinkSettings>& settings);

    /// After a rewind, this forgets what had followed.
    void tick();

    /// Goes to the end of a recorded tick. `onTheWay` is called after that one and after each of the `leadUp` before
    /// it, with `now` there.
    void show(
        long long tick, long long leadUp = 0, const std::function<void()>& onTheWay = [] {});

private:
    const Project& project() const { return script_ ? script_->project() : *project_; }
    void breakOff();

    const Project* project_;
    Moment moment_;
    History history_;
    StepLog stepLog_;
    std::optional<Script> script_;
    std::vector<TakeEvent> pending_;
    long long shownTick_ = -1;
    std::string projectsLevel_;
    Followed followed_;
    long long followedRevision_ = -1; ///< Of the project, if the moment runs on its own files.
    bool isBroken_ = true;
    bool isBehind_ = false; ///< A rewind has brought back earlier definitions.
};

} // namespace stirrup
