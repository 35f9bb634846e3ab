#pragma once

#include "core/movement/step.h"

namespace stirrup {

enum class CameraKind : std::uint8_t { thirdPerson, firstPerson, aim, firstPersonAim };

/// The part of a camera's settings that blends.
struct Framing {
    double fieldOfView = 90;
    double armLength = 0;
    double shoulderOffset = 0;
    double height = 0;
    // How much of the steepest pitch its limits take away, so that 0 is no limit.
    double lostBelow = 0;
    double lostAbove = 0;

    PitchLimits pitchLimits() const { return {lostBelow - steepestPitch, steepestPitch - lostAbove}; }
    bool operator==(const Framing&) const = default;
};

struct CameraState {
    Vec3 pivot{};      ///< Follows the eye.
    double crouch = 0; ///< How far the eye has sunk, from 0 to 1.
    CameraKind kind = CameraKind::thirdPerson;
    Framing blendsFrom;
    double blended = 1; ///< From 0 to 1.
    Vec2 followed{};    ///< The view's yaw and pitch at its latest step.
    Vec2 trail{};       ///< From that to where it points, by its rotation lag.
    double sinceLook = 0;
};

struct CameraView {
    Vec3 position{};
    double yaw = 0;
    double pitch = 0;
    double fieldOfView = 90;

    bool operator==(const CameraView&) const = default;
};

CameraState placeCamera(const CharacterState& state, const Character& character, const TickCommands& commands = {});
void stepCamera(CameraState& camera, const CharacterState& state, const Character& character,
                const TickCommands& commands, double dt);

/// After a player's look, and before the view turns: how far recentring turns it in this tick.
Vec2 recenter(CameraState& camera, const CharacterState& state, const Character& character,
              const Controller& controller, double dt);

Framing framingOf(const CameraState& camera, const Character& character);

/// Where the camera is: at the end of its arm, or as far along it as the level allows.
CameraView viewThrough(const CameraState& camera, const CharacterState& state, const Character& character, double yaw,
                       double pitch, const Obstacles& obstacles);

} // namespace stirrup
