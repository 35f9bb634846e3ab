#pragma once

#include "core/gameplay/abilities/purse.h"

namespace stirrup {

/// Who performs, besides their state.
struct Cast {
    Target self;
    double maxHealth = 0;
    std::span<const AssetRef> listed; ///< The abilities that can start by themselves.
    std::string_view weapon;
    long long seed = 0;
    bool decides = true; ///< It is no client's guess.
};

/// One actor's abilities through one tick: `beforeMoving`, then the move with `turnIn`, then `afterMoving`.
class Performance final : public Sensor {
public:
    /// `room` is for the tuned character, so that making that allocates nothing. The rules must have a book.
    Performance(Performer& actor, const Cast& cast, const Turn& turn, Arena& arena, Character& room);

    /// Abilities end, windows open and close, requests are tried, and the open windows have their say.
    void beforeMoving();
    /// In a hit stop the actor is not to move, and there is no `afterMoving`.
    bool isStopped() const { return isStopped_; }
    /// With locks applied, and what windows have given.
    const TickCommands& commands() const { return commands_; }
    /// Those that windows gave. A player's controller must hear the ones that last.
    CommandSet given() const { return given_; }
    /// `place` must last until `afterMoving`.
    Turn turnIn(const Place& place);
    /// `firstEvent` is the first of the move's. Hits are struck last, and may change the place.
    void afterMoving(size_t firstEvent);

    /// As a binding would ask.
    void request(int ability);

    ConditionValue sense(int table, int input) override;

    // For windows.
    Perception sees() const { return {actor_, asked_, turn_.character, *place_, arena_}; }
    Purse purse() const { return {actor_, book_, cast_.maxHealth, cast_.decides}; }
    Arena& arena() const { return arena_; }
    Character& tuned();
    Target enemy() const;
    void report(Event event) const;

private:
    using Ending = RunningAbility::Ending;
    struct Choosing {
        Playing playing;
        std::optional<Decision> decision;
    };

    // In performance_tags.cpp.
    bool holds(int tag) const;
    int firstHeld(const std::vector<NameRef>& tags, bool isHeld) const;
    ConditionValue senseCondition(Condition condition);
    void forgetLostTags();
    void noteGainedTags();

    // In performance_starts.cpp.
    Obstacle obstacleTo(int ability, bool isForced) const;
    Obstacle choose(int ability, Choosing& choosing);
    /// Ends `replaced`, an ability or `ofTheSection`, if the other could start once that has gone.
    Obstacle tryStart(int ability, std::optional<int> replaced = {}, bool isForced = false);
    void start(int ability, const Choosing& choosing);
    void playFor(int ability, const Playing& playing);
    void end(int ability, Ending ending);
    void cutSection();
    Obstacle tryRequest(int ability);
    void tryBuffered();
    void refuse(int ability, const Obstacle& obstacle) const;
    void stop(int ability);
    void dropBuffered();
    bool couldAct(Command command) const;
    void cancelByCommands();
    void startDue();

    // In performance.cpp.
    void runTimers();
    void endAbilities();
    void followSection(double time);
    void closeWindows(int ability, double time, double previous);
    void closeAll(int ability) { closeWindows(ability, -1, -1); }
    void openWindows(int ability, double time, double previous);
    WindowRun runOf(OpenWindow& open);
    void carryOverStop();
    void obeyRequests();
    void guide();
    void applyLocks();
    void steerBody();

    Performer& actor_;
    AbilityState& state_;
    Cast cast_;
    Turn turn_;
    const Place* place_;
    const AbilityBook& book_;
    Arena& arena_;
    Character& room_;
    TickCommands asked_;
    TickCommands commands_;
    Guidance guidance_;
    std::optional<int> leaving_; ///< Its tags do not count, while another is tried in its place.
    CommandSet given_;
    double heldTime_ = 0;
    bool startsEvenIfDead_ = false;
    bool isTuned_ = false;
    bool isStopped_ = false;
};

/// Has those of `listed` that start on it do so in the next tick.
void noteOccurrence(AbilityState& state, Occurrence occurrence, std::span<const AssetRef> listed,
                    const AbilityBook& book);

/// Takes an ability off the running ones. Its windows leave the body as they would, and start nothing. Returns its
/// event, which has no actor yet.
Event removeAbility(Performer& actor, int ability, bool isCanceled, const AbilityBook& book);

} // namespace stirrup
