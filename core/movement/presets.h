#pragma once

#include "core/movement/character.h"

#include <array>

namespace stirrup {

/// The values in which Unreal's Third Person template differs from the defaults.
struct PresetValue {
    std::string_view field;
    double Character::*member;
    double value;
};

inline constexpr auto thirdPersonTemplate = std::to_array<PresetValue>({
    {"capsuleRadius", &Character::capsuleRadius, 42},
    {"capsuleHalfHeight", &Character::capsuleHalfHeight, 96},
    {"maxWalkSpeed", &Character::maxWalkSpeed, 500},
    {"minAnalogWalkSpeed", &Character::minAnalogWalkSpeed, 20},
    {"brakingDecelerationWalking", &Character::brakingDecelerationWalking, 2000},
    {"brakingDecelerationFalling", &Character::brakingDecelerationFalling, 1500},
    {"jumpZVelocity", &Character::jumpZVelocity, 700},
    {"airControl", &Character::airControl, 0.35},
    {"rotationRate", &Character::rotationRate, 500},
});

} // namespace stirrup
