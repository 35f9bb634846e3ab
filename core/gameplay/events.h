#pragma once

#include "core/math/vec.h"
#include <array>
#include <string_view>

namespace stirrup {

enum class EventType {
    jumped,
    dodged,
    landed,
    respawned,
    mounted,
    dismount,
    dismountRefused,
    landing,
    shot,
    hit,
    overlap,
    died,
    pickup,
    airDropCalled,
    airDropLanded,
    explosion,
    effect,
    healthChanged,
    ammoChanged,
    jumpStart,
    jumpEnd,
    reloadStart,
    reloadEnd,
    climbStart,
    climbEnd,
    promptChanged,
    doorOpened,
    joined,
    abilityStarted,
    abilityEnded,
    abilityRefused,
    cue,
    equipped,
    spreadChanged,
    gaugeChanged,
};

constexpr std::string_view nameOf(EventType type) {
    constexpr std::array names{
        "jumped",          "dodged",        "landed",        "respawned",     "mounted",        "dismount",
        "dismountRefused", "landing",       "shot",          "hit",           "overlap",        "died",
        "pickup",          "airDropCalled", "airDropLanded", "explosion",     "effect",         "healthChanged",
        "ammoChanged",     "jumpStart",     "jumpEnd",       "reloadStart",   "reloadEnd",      "climbStart",
        "climbEnd",        "promptChanged", "doorOpened",    "joined",        "abilityStarted", "abilityEnded",
        "abilityRefused",  "cue",           "equipped",      "spreadChanged", "gaugeChanged"};
    return names[static_cast<size_t>(type)];
}

/// Such an event only feeds the HUD, and no trace has it.
constexpr bool isOnlyForHud(EventType type) {
    return type == EventType::promptChanged || type == EventType::spreadChanged || type == EventType::gaugeChanged;
}

/// Something in a world, by its place in the world's list of that kind, or among the level's objects.
struct Target {
    enum class Kind { none, object, player, dummy, horse, drop, zone };

    Kind kind = Kind::none;
    int index = -1;
    int slot = -1; ///< Of one of a drop's boxes.

    bool operator==(const Target&) const = default;
};

enum class DismountRefusal { none, airborne, blocked, tooFarBelow, tooSteep, blockedOrTooFarBelow };

constexpr std::string_view reasonOf(DismountRefusal refusal) {
    switch (refusal) {
    case DismountRefusal::airborne: return "the horse is in the air";
    case DismountRefusal::blocked: return "both sides and the rear are blocked";
    case DismountRefusal::tooFarBelow: return "the ground is too far below";
    case DismountRefusal::tooSteep: return "the ground is too steep to stand on";
    case DismountRefusal::blockedOrTooFarBelow: return "each way off is blocked, or has too long a drop";
    case DismountRefusal::none: break;
    }
    return {};
}

/// Why an ability cannot start.
struct Obstacle {
    enum class Reason { none, running, lacksTag, blocked, cost, cooldown, noRow, dead };

    Reason reason = Reason::none;
    int place = 0;    ///< Among its `requires`, its `blockedBy` or its `cost`.
    int ability = -1; ///< The one that a cancel window would have started in place of the one asked for.

    explicit operator bool() const { return reason != Reason::none; }
    bool operator==(const Obstacle&) const = default;
};

/// In the order of the reasons. Traces and takes have these.
inline constexpr std::array<std::string_view, 8> obstacleNames{"none", "running",  "requires", "blocked",
                                                               "cost", "cooldown", "no-row",   "dead"};

/// Something that happened in a tick.
struct Event {
    EventType type = EventType::jumped;
    int player = 0;        ///< -1 if no player did it.
    double speed = 0;      ///< Of a landing.
    int horse = -1;        ///< The one that was mounted or left.
    int decision = -1;     ///< Its place among the tick's decisions.
    std::string_view side; ///< Where a rider got off. It points to a literal.
    DismountRefusal refusal = DismountRefusal::none;

    Target source;     ///< Who shot or struck, or whose ability it is.
    Target target;     ///< What was hit, died, exploded or was taken; the zone of an effect.
    double amount = 0; ///< The damage of a hit, or the new health or ammunition.
    double most = 0;   ///< The maximum of those.
    int reserve = -1;
    int effect = -1;
    Vec3 position{}; ///< For a shot, where it ends, or where a projectile starts.
    Vec3 normal = worldUp;

    int ability = -1;
    int cutShort = -1; ///< In place of that, for one that an edit has ended: its place in the world's list of such.
    int cue = -1;      ///< Its place in the book.
    Obstacle obstacle;
    bool isCanceled = false;
    bool isMelee = false;
    bool isGuarded = false;

    bool isHeadshot = false; ///< With a weapon for which that counts.
    bool isActive = false;   ///< Of a gauge.
    int weapon = -1;
    int pellet = 0;       ///< Among those of one round.
    double travelled = 0; ///< By a shot that has hit.
    Vec3 velocity{};      ///< Of a projectile that starts.
    int gauge = -1;
    int wheel = -1; ///< That a gauge shows, by its place in the book.

    bool operator==(const Event&) const = default;
};

} // namespace stirrup
