// What a HUD knows of its player. It learns all of it from events.
#pragma once

#include "core/assets/fields.h"
#include "core/gameplay/events.h"

namespace stirrup {

/// What the built-in elements show.
struct Status {
    double health = 0;
    double maxHealth = 0;
    int ammo = 0;
    int maxAmmo = 0;
    int reserve = -1; ///< -1 if it has no limit.
    bool isJumping = false;
    bool isReloading = false;
    bool isClimbing = false;
    Target prompt;   ///< What interact would act on. In the saddle, the player.
    int weapon = -1; ///< The one in hand, if there is a choice.
    double spread = 0;

    bool operator==(const Status&) const = default;
};

/// What one of the other elements shows.
struct Gauge {
    double value = 0; ///< Of an ability, what is left of its cooldown.
    double most = 0;
    bool isActive = false;
    Target target;  ///< Of a lock-on.
    int wheel = -1; ///< One that is open, by its place in the book. Then `value` is its chosen sector, from 1.

    bool operator==(const Gauge&) const = default;
};

/// Adds an event for each difference. So every start has its end, whatever cut it short. A new life has its health
/// and ammunition told in any case.
void announce(Status& announced, const Status& now, bool isNewLife, int player, std::vector<Event>& events);

Event eventFor(const Gauge& gauge, int index, int player);

/// Takes one full reading when its player is added, and from then on only listens. Its gauges are also read afresh
/// after an edit or a rewind, and so are no state.
struct HudModel {
    Status shown;
    double sinceHit = largestNumber; ///< Since the player last hit something that it hurt.
    double sinceHurt = largestNumber;
    std::vector<Gauge> gauges;

    /// After each tick, with all of its events.
    void listen(std::span<const Event> events, int player, double dt);
    void forgetHits() { sinceHit = sinceHurt = largestNumber; }
};

} // namespace stirrup
