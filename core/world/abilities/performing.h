#pragma once

#include "core/gameplay/abilities/performance.h"
#include "core/world/abilities/world_arena.h"

namespace stirrup {

Cast castOf(const World& world, const Target& self, const Definitions& definitions);

/// The abilities of a player or a dummy, around their move in one tick. Making it runs all that comes before the move.
/// In a project with no book it only passes the commands on.
class Performing {
public:
    /// `asked` must outlive it.
    Performing(World& world, const Target& self, const TickCommands& asked, const Definitions& definitions,
               bool decides = true);
    Performing(const Performing&) = delete;
    Performing& operator=(const Performing&) = delete;

    bool isStopped() const { return parts_ && parts_->performance.isStopped(); }
    const TickCommands& commands() const { return parts_ ? parts_->performance.commands() : asked_; }
    Turn turnIn(const Place& place);
    void afterMoving(size_t firstEvent) {
        if (parts_)
            parts_->performance.afterMoving(firstEvent);
    }

private:
    struct Parts {
        Parts(Performing& owner, bool decides);

        Place place;
        WorldArena arena;
        Performance performance;
    };

    Turn plainTurnIn(const Place& place) const;
    void perform(bool decides);

    World& world_;
    Target self_;
    const TickCommands& asked_;
    const Definitions& definitions_;
    std::optional<Parts> parts_;
};

/// Answers a table for a player as their abilities would now, and changes nothing.
class Foreseeing {
public:
    Foreseeing(const World& world, int player, const Definitions& definitions);
    Foreseeing(const Foreseeing&) = delete;
    Foreseeing& operator=(const Foreseeing&) = delete;

    /// Null in a project with no book.
    Sensor* sensor() { return performance_ ? &*performance_ : nullptr; }

private:
    Performer copy_;
    Place place_;
    WorldView arena_;
    Character room_;
    std::vector<Event> events_;
    std::vector<Decision> decisions_;
    std::optional<Performance> performance_;
};

/// Within a tick: cancels all that run but those which start on `spared`, and gives up what is due or buffered.
void cancelAbilities(World& world, const Target& self, const Definitions& definitions,
                     std::optional<Occurrence> spared = {});

/// Of an event that has one, or else empty.
std::string_view abilityOf(const Event& event, const World& world, const Rules& rules);

} // namespace stirrup
