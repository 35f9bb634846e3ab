// What all windows share. A window is a described struct, with any of these functions:
//   open, close   when it does
//   leave         when it goes, however that comes about, to set the body as it should go on
//   continuesAs   whether what it remembers suits an edited version. Otherwise that opens afresh
//   tune          on each open tick, first of all, to change the character's values
//   tick          on each open tick, before the character moves
//   land          on each open tick, after that
//   link          once, on the copy that runs
//   mirror        swaps its left and right, on the copy that a table's row plays mirrored
// It never starts or ends an ability at once, so no ring of abilities can stall a tick.
#pragma once

#include "core/gameplay/abilities/ability_state.h"
#include "core/gameplay/abilities/perception.h"

#include <limits>
#include <map>

namespace stirrup {

struct AbilityBook;
class Performance;

inline constexpr double forEver = std::numeric_limits<double>::infinity();

/// An amount of each attribute, by its name.
using Amounts = std::map<std::string, double>;

inline constexpr auto commandChoices = choicesOf(Command{});

struct WindowSpan {
    double from = 0;
    std::optional<double> to;

    /// `previous` is the time of the tick before.
    bool isOpenAt(double time, double previous) const {
        const bool isFirstTick = previous < from - microsecond;
        return time >= from - microsecond && (isFirstTick || time < to.value_or(forEver) - microsecond);
    }

    void check(Checker& checker) const {
        if (to)
            checker.inOrder("from", from, "to", *to);
    }

    static constexpr auto fields = FieldList{
        field("from", &WindowSpan::from, "When it opens").seconds().between(0, 3600).headline(),
        field("to", &WindowSpan::to, "When it closes. Without it, at the end")
            .seconds()
            .between(0, 3600)
            .whenUnset("The end")
            .headline(),
    };
};

/// What the open windows want of one tick's movement.
struct Guidance {
    CommandSet locked;
    double turnRate = forEver; ///< While movement input is locked.
    std::optional<Vec3> faces; ///< A point for the body to turn to.
    bool setsFacing = false;   ///< A window has turned the body itself.
    std::optional<Vec3> levelVelocity;
};

/// One open window's turn.
struct WindowRun {
    Performance& performance;
    Performer& actor;
    OpenWindow& memory;
    Guidance& guidance;
    const TickCommands& commands; ///< As they were asked.
    const Character& character;   ///< With no override.
    const Rules& rules;
    double dt;
    double time;
    double from;
    double end; ///< Its own, or its ability's if that is sooner.

    /// The share of it that has passed by the end of this tick. One with no end takes a second.
    double shareAfterTick() const;
    double shareBeforeTick() const;

    Perception sees() const;
    /// This tick's character, to change.
    Character& tuned() const;
    /// Its ability ends at the start of the next tick.
    void finish(RunningAbility::Ending ending) const;
    void startLater(int ability) const;
    /// For the actor's next move.
    void give(Command command) const;
    void equip(int weapon) const;
    void addTo(std::string_view attribute, double amount) const;
    void raiseCue(int cue, int effect, const Vec3& position) const;
    void strike(const Strike& blow) const;
    /// The enemy that is locked on to, or else the one within reach.
    Target enemy() const;

    /// Upward, it leaves the ground.
    void setVerticalSpeed(double speed) const;
    /// At this velocity for this tick, with no gravity.
    void carry(const Vec3& velocity) const;
    void face(const Vec3& direction) const;
};

enum class Frame { body, input, view, wall };

constexpr auto choicesOf(Frame) {
    return std::to_array<Choice>({
        {"body", "X is the way that the body faces, Y is to its right and Z is up"},
        {"input", "X is where the stick points or, with no input, the way that the body faces"},
        {"view", "X is where the view points, up or down too"},
        {"wall", "X is along the nearest wall, Y is away from it and Z is up. With no wall, as for the body"},
    });
}

Vec3 toWorld(const Vec3& vector, Frame frame, const WindowRun& run);

enum class ExitVelocity { none, own, entry };

constexpr auto choicesOf(ExitVelocity) {
    return std::to_array<Choice>({
        {"none", "It stops"},
        {"own", "It goes on at the velocity of its last tick"},
        {"entry", "It goes on at the speed that it began with"},
    });
}

inline constexpr std::string_view exitVelocityHelp = "How the character moves on when it closes";

/// With `wasCarried`, its vertical speed was the window's too.
void leaveWith(ExitVelocity exit, bool wasCarried, const OpenWindow& memory, CharacterState& body);

/// A warning if a window's main field is not set.
void needField(Checker& checker, std::string_view name, bool isSet);
/// A warning if only a binding can give this command.
void needPlainCommand(Checker& checker, Command command);

template <class Owner, class Value>
constexpr auto abilityField(std::string_view name, Value Owner::*member, std::string_view help) {
    return field(name, member, help).refersTo("ability");
}

template <class Owner>
constexpr auto amountsField(std::string_view name, Amounts Owner::*member, std::string_view help) {
    return field(name, member, help).names("attribute").atLeast(0).step(0.5);
}

} // namespace stirrup
