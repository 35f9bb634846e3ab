#pragma once

#include "core/commands/command.h"
#include "core/math/vec.h"

namespace stirrup {

struct AbilityRequest {
    int ability = -1;
    Command command = Command::startAbility;
};

inline constexpr size_t mostAbilityRequests = 8;
inline constexpr size_t mostSectors = 32;
inline constexpr double degreesPerLookUnit = 2.5;
inline constexpr double steepestPitch = 89.9;

struct PitchLimits {
    double lowest = -steepestPitch;
    double highest = steepestPitch;

    /// An override can cross them, and then the highest wins.
    double clamp(double pitch) const { return std::min(std::max(pitch, lowest), highest); }
};

/// All that a player asks of their character in one tick. Gameplay acts on nothing else.
/// Angles are absolute and held buttons are levels, so one of these stands alone.
struct TickCommands {
    Vec3 move{}; ///< In world space, and of any length.
    double yaw = 0;
    double pitch = 0;
    CommandSet held;     ///< Those that last, and have not been stopped.
    CommandSet requests; ///< Those given this tick.
    // Of playMontage.
    int montage = -1;
    int section = -1;
    int airDrop = -1; ///< Of callAirDrop.
    int door = -1;    ///< One whose own input this player has just satisfied.

    // A bit for each action that feeds a table.
    std::uint64_t ongoingActions = 0;
    std::uint64_t triggeredActions = 0;

    std::array<AbilityRequest, mostAbilityRequests> abilities; ///< In order, up to the first that names none.
    int sector = 0;  ///< Of an open wheel, counted from 1, if the player points at one.
    int weapon = -1; ///< Of equip.

    /// Asks for it, and begins or ends what it makes last.
    void note(Command command);
    /// Asking for the same twice in a tick counts once.
    void note(const AbilityRequest& request);

    bool asks(Command command) const { return requests.has(command); }
    bool holds(Command command) const { return held.has(command); }
    /// In first person.
    bool facesView() const { return holds(Command::toggleView); }
};

/// Gathers movement input until movement consumes it, later in the same tick.
struct Pawn {
    Vec3 pendingInput{};
    bool ignoresInput = false;

    void addMovementInput(const Vec3& direction, double scale = 1, bool isForced = false);
    Vec3 consumeMovementInput();
};

/// Turns a tick's commands into TickCommands.
struct Controller {
    Pawn pawn;
    TickCommands pending;
    Vec2 pendingTurn{};

    void give(Command command, const Vec3& value);

    /// Ends the tick. As in Unreal the view turns only now, so `move` used the yaw that the player saw.
    TickCommands take(const PitchLimits& limits = {});
};

} // namespace stirrup
