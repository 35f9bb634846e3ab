#pragma once

#include "core/commands/controller.h"
#include "core/movement/character.h"
#include "core/movement/character_state.h"

namespace stirrup {

/// The world as one character's step sees it.
struct Surroundings {
    const Scene& scene;
};

struct StepEvents {
    bool jumped = false;
    bool landed = false;
    double landingSpeed = 0; ///< Downward.
};

/// A character at `position`: pushed out of anything that it is inside, and standing if a floor is within a step.
CharacterState placeCharacter(const Character& character, const Vec3& position, double facing,
                              const Surroundings& surroundings);

/// One tick of one character. It depends on nothing but its arguments, and allocates nothing.
StepEvents step(CharacterState& state, const Character& character, const TickCommands& commands, double dt,
                const Surroundings& surroundings);

} // namespace stirrup
