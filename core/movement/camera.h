#pragma once

#include "core/movement/step.h"

namespace stirrup {

struct CameraState {
    Vec3 pivot{}; ///< Follows the eye.
};

struct CameraView {
    Vec3 position{};
    double yaw = 0;
    double pitch = 0;
    double fieldOfView = 90;

    bool operator==(const CameraView&) const = default;
};

CameraState placeCamera(const CharacterState& state, const Character& character);
void stepCamera(CameraState& camera, const CharacterState& state, const Character& character, double dt);

/// Where the camera is: at the end of its arm, or as far along it as the level allows.
CameraView viewThrough(const CameraState& camera, const CharacterState& state, const Character& character, double yaw,
                       double pitch, const Surroundings& surroundings);

} // namespace stirrup
