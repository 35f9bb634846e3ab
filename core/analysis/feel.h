#pragma once

#include "core/movement/step.h"

#include <vector>

namespace stirrup {

/// What a character's values add up to, found by running the simulation and never by formula.
/// Times are exact: a tick in which something happens is cut at that moment.
/// A figure is missing if it does not happen within 20 simulated seconds, as with a stop on ice.
struct Feel {
    struct Stretch {
        double time = 0;
        double distance = 0;
    };
    struct Jump {
        double height = 0;
        double length = 0;
        double airTime = 0;
    };

    std::optional<Stretch> toTopSpeed;
    std::optional<Stretch> toStop;

    // At top walking speed with the stick forward, holding each jump, and using every further jump at the top of the
    // last.
    std::optional<Jump> jump;
    std::optional<double> widestGap;
    std::optional<double> highestLedge; ///< By jumping, without a climb.
    // Likewise at top sprinting speed.
    std::optional<Jump> sprintingJump;
    std::optional<double> widestSprintingGap;
    std::optional<Jump> tappedJump; ///< One jump, let go in the next tick.

    std::vector<Vec2> speedCurve; ///< (time, speed), from rest to top speed and back.
    std::vector<Vec2> jumpArc;    ///< (distance, height)
    std::vector<Vec2> sprintingArc;

    std::optional<double> valueOf(FeelFigure figure) const;
};

/// With `only`, the other figures may be left out.
Feel measureFeel(Character character, int tickRate, std::span<const FeelFigure> only = {});

/// Where the feet would go in a jump from here, through the real level. From a standstill it shows a running jump.
std::vector<Vec3> predictJump(CharacterState state, const Character& character, const TickCommands& commands, double dt,
                              Surroundings surroundings);

} // namespace stirrup
