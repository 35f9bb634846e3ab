#pragma once

#include "core/gameplay/actor.h"
#include "core/gameplay/arsenal.h"

#include <utility>

namespace stirrup {

/// Times that are this close count as the same.
inline constexpr double microsecond = 1e-6;

/// In place of an ability's index, for the windows of the section that is playing.
inline constexpr int ofTheSection = -1;

/// In place of an ability's index, for a tag that a game grants.
inline constexpr int ofTheGame = -2;

struct RunningAbility {
    enum class Ending { none, completed, canceled };

    int ability = -1;
    double time = 0;
    bool hasMoved = false;        ///< In the tick of that time. So not yet in its first tick, nor in a hit stop.
    Ending ending = Ending::none; ///< How it is to end, at the start of the next tick.
    // What it began to play.
    int montage = -1;
    int section = -1;
};

/// With what the window remembers. Each type says what it keeps in which.
struct OpenWindow {
    int ability = ofTheSection;
    int window = 0;
    Vec3 point{};
    Vec3 way{};
    Vec3 entryVelocity{};
    double amount = 0;
    Target target;
};

/// Whom a window that is still open has hit.
struct Struck {
    int ability = ofTheSection;
    int window = 0;
    Target target;
};

struct Cooldown {
    int ability = -1;
    double left = 0;
};

struct AttributeState {
    int attribute = -1;
    double value = 0;
    double sinceFall = largestNumber;
};

/// A start that no one asked for, and that is tried once.
struct DueStart {
    enum class Manner {
        plain,
        over,  ///< It starts over if it is running.
        forced ///< That, whatever blocks it.
    };

    int ability = -1;
    Manner manner = Manner::plain;
    double heldTime = 0; ///< How long the one that it follows ran.
};

struct BufferedStart {
    int ability = -1;
    double age = 0;
    Obstacle obstacle; ///< Of its latest try.
};

/// The latest that landed on an actor.
struct Blow {
    Vec3 from{}; ///< The level direction toward the attacker.
    double damage = 0;
    int tag = -1;
    Vec3 knockback{}; ///< Until the hit stop is over.
};

/// What abilities have made of an actor. Tags, overrides and locks follow from what is running and open, so none can be
/// left behind.
struct AbilityState {
    std::vector<RunningAbility> running;
    std::vector<OpenWindow> open; ///< In the order of opening.
    std::vector<Struck> struck;
    std::vector<Cooldown> cooldowns;
    std::vector<AttributeState> attributes; ///< In the character's order.
    std::vector<DueStart> due;
    std::vector<int> triggerTags; ///< Those that were held after the latest tick, and that start something.
    std::vector<int> givenTags;   ///< Those that a game grants, until it takes them back.
    /// The names of those that an edit or a move by hand has ended. The next tick reports them.
    std::vector<std::string> cutShort;
    BufferedStart buffered;
    Blow blow;
    double stopLeft = 0; ///< Of a hit stop.
    // Built-in commands that wait for the actor's next move.
    CommandSet givenByWindows;
    CommandSet askedInStop;
    int weaponAsked = -1; ///< By either.
    /// For how much longer a jump that was asked for can take a cancel window.
    double jumpWait = 0;
    int sectionOwner = -1;
    // The section whose windows run, and its time when they last did.
    int montage = -1;
    int section = -1;
    double sectionTime = 0;
    int randomDraws = 0;
    bool hasSpawned = false;

    const RunningAbility* find(int ability) const {
        const auto found = std::ranges::find(running, ability, &RunningAbility::ability);
        return found != running.end() ? &*found : nullptr;
    }
    RunningAbility* find(int ability) { return const_cast<RunningAbility*>(std::as_const(*this).find(ability)); }
};

/// An actor that can have abilities: a player or a dummy.
struct Performer : Actor {
    AbilityState abilities;
    std::vector<CarriedWeapon> carried; ///< A dummy has only the weapon in its hand.
    std::vector<GivenCondition> givenConditions;

    Arsenal arsenal(const Rules& rules) { return {weapon, carried, rules}; }
};

} // namespace stirrup
