#pragma once

#include "core/collision/nearby.h"
#include "core/collision/oriented_box.h"
#include "core/commands/controller.h"
#include "core/movement/character.h"
#include "core/movement/character_state.h"

namespace stirrup {

/// A command that was given, and did nothing.
struct Refusal {
    enum class Reason {
        wrongMode,
        crouched,
        noJumpsLeft,
        noWall,
        noLedge,
        coolingDown,
        locked,
        dead,
        riding,
        notRiding,
        squeezed,
        noSection,
        needsLegs,
        handsFull,
        lockWindow,
        noOtherWeapon,
        notCarried,
        equipping,
        reloading,
        noAmmo,
        betweenRounds,
    };
    Command command = Command::jump;
    Reason reason = Reason::wrongMode;
    double amount = 0; ///< The time in the air, the reach to a wall, the time left, or a weapon's index.
};

/// What one step did, for views to show. Filling it changes no result.
struct StepLog {
    struct Sweep {
        Capsule capsule;
        Vec3 delta{};
        std::optional<Hit> hit;
    };

    Vec3 input{}; ///< As the mode used it: levelled, kept in its plane and capped.
    Vec3 acceleration{};
    double speedLimit = 0;
    Vec3 displacement{};
    std::array<Sweep, 24> sweeps;
    size_t sweepCount = 0;
    std::array<Refusal, 12> refusals;
    size_t refusalCount = 0;
};

/// The world as one character's step sees it. Its time is that of the end of the step.
struct Surroundings : Obstacles {
    std::span<const OrientedBox> waters;
    StepLog* log = nullptr;
    const Bvh* waterTree = nullptr; ///< Of `waters`, if they have one.

    /// Logs the refusal of those of `commands` that were asked for.
    void refuse(const TickCommands& asked, std::initializer_list<Command> commands, Refusal::Reason reason,
                double amount = 0) const {
        for (const Command command : commands)
            if (log && asked.asks(command) && log->refusalCount < log->refusals.size())
                log->refusals[log->refusalCount++] = {command, reason, amount};
    }
};

struct StepEvents {
    bool jumped = false;
    bool dodged = false;
    bool landed = false;
    double landingSpeed = 0; ///< Downward.
};

Capsule capsuleOf(const CharacterState& state, const Character& character);

/// A character at `position`: pushed out of anything that it is inside, and standing if a floor is within a step.
CharacterState placeCharacter(const Character& character, const Vec3& position, double facing,
                              const Surroundings& surroundings);

/// Carries a character over to edited tuning.
void adopt(CharacterState& state, const Character& old, const Character& now);

/// One tick of one character. It depends on nothing but its arguments, and allocates nothing.
StepEvents step(CharacterState& state, const Character& character, const TickCommands& commands, double dt,
                const Surroundings& surroundings);

} // namespace stirrup
