#pragma once

#include "core/assets/fields.h"

namespace stirrup {

struct CameraSettings {
    double fieldOfView = 90;
    double armLength = 400;
    double shoulderOffset = 0;
    double lag = 0;

    static constexpr auto fields = std::tuple{
        field("fieldOfView", &CameraSettings::fieldOfView, "How wide the view is, from side to side")
            .degrees()
            .between(5, 170),
        field("armLength", &CameraSettings::armLength, "How far behind the eye the camera is, where there is room")
            .centimetres()
            .between(0, 10000),
        field("shoulderOffset", &CameraSettings::shoulderOffset, "How far to the right; negative is left")
            .centimetres()
            .between(-1000, 1000),
        field("lag", &CameraSettings::lag, "The time for the camera to catch up half of the way; 0 is rigid")
            .seconds()
            .between(0, 5)
            .step(0.002),
    };
};

inline constexpr double fastestSpeed = 100'000;

/// The tuning of a character, with the names and defaults of Unreal's character movement.
struct Character {
    static constexpr std::string_view typeName = "character";
    static constexpr std::string_view help = "The player's capsule: how it moves, and how the camera follows it";

    std::string description;

    double maxWalkSpeed = 600;
    double maxSprintSpeed = 900;
    double minAnalogWalkSpeed = 0;
    double maxAcceleration = 2048;
    double groundFriction = 8;
    double rotationRate = 360;
    double maxStepHeight = 45;
    double walkableFloorAngle = 44.765;

    double brakingDecelerationWalking = 2048;
    double brakingFrictionFactor = 2;
    bool useSeparateBrakingFriction = false;
    double brakingFriction = 0;

    double jumpZVelocity = 420;
    double gravityScale = 1;
    double terminalVelocity = 4000;
    double airControl = 0.05;
    double fallingLateralFriction = 0;
    double brakingDecelerationFalling = 0;

    double capsuleRadius = 34;
    double capsuleHalfHeight = 88;
    double eyeHeight = 152;

    CameraSettings thirdPersonCamera;

    double maxSimulationTimeStep = 0.05;
    int maxSimulationIterations = 8;

    void check(Checker& checker) const;

    static constexpr auto fields = std::tuple{
        field("description", &Character::description, "A note for your team"),

        field("maxWalkSpeed", &Character::maxWalkSpeed, "The top speed on the ground, and sideways in the air")
            .speed()
            .between(0, fastestSpeed)
            .startsGroup("Walking"),
        field("maxSprintSpeed", &Character::maxSprintSpeed, "The top speed while sprinting")
            .speed()
            .between(0, fastestSpeed),
        field("minAnalogWalkSpeed", &Character::minAnalogWalkSpeed, "The speed at the slightest push of a stick")
            .speed()
            .between(0, fastestSpeed),
        field("maxAcceleration", &Character::maxAcceleration, "How fast speed builds at full input")
            .acceleration()
            .atLeast(0),
        field("groundFriction", &Character::groundFriction, "Grip. More turns and stops faster; 0 is ice")
            .atLeast(0)
            .step(0.05),
        field("rotationRate", &Character::rotationRate, "How fast the body turns toward where it is pushed")
            .in("°/s")
            .atLeast(0),
        field("maxStepHeight", &Character::maxStepHeight, "The highest step that it walks up")
            .centimetres()
            .between(0, 1000),
        field("walkableFloorAngle", &Character::walkableFloorAngle,
              "The steepest slope that it stands on. A steeper one is a wall")
            .degrees()
            .between(0, 90),

        field("brakingDecelerationWalking", &Character::brakingDecelerationWalking,
              "Steady slowing on the ground with no input, on top of friction")
            .acceleration()
            .atLeast(0)
            .startsGroup("Braking"),
        field("brakingFrictionFactor", &Character::brakingFrictionFactor, "Multiplies friction while braking")
            .atLeast(0),
        field("useSeparateBrakingFriction", &Character::useSeparateBrakingFriction,
              "Brake with brakingFriction in every mode, in place of the mode's own friction"),
        field("brakingFriction", &Character::brakingFriction, "The friction while braking, if it is separate")
            .atLeast(0)
            .step(0.05),

        field("jumpZVelocity", &Character::jumpZVelocity,
              "The upward speed at take-off. 420 jumps 90 cm and 700 jumps 250")
            .speed()
            .between(0, fastestSpeed)
            .startsGroup("Jumping and falling"),
        field("gravityScale", &Character::gravityScale, "Multiplies gravity, which is 980 cm/s²").between(0, 100),
        field("terminalVelocity", &Character::terminalVelocity, "The fastest fall").speed().between(0, fastestSpeed),
        field("airControl", &Character::airControl,
              "The share of maxAcceleration in the air. Doubled below 25 cm/s, up to 1")
            .atLeast(0)
            .step(0.005),
        field("fallingLateralFriction", &Character::fallingLateralFriction, "Friction on sideways movement in the air")
            .atLeast(0),
        field("brakingDecelerationFalling", &Character::brakingDecelerationFalling,
              "Steady sideways slowing in the air with no input")
            .acceleration()
            .atLeast(0),

        field("capsuleRadius", &Character::capsuleRadius, "Half the capsule's width")
            .centimetres()
            .between(1, 5000)
            .startsGroup("Body"),
        field("capsuleHalfHeight", &Character::capsuleHalfHeight, "Half the capsule's height, caps included")
            .centimetres()
            .between(1, 5000),
        field("eyeHeight", &Character::eyeHeight, "The eye's height above the feet. The camera turns about it")
            .centimetres()
            .between(0, 10000),

        field("thirdPersonCamera", &Character::thirdPersonCamera, "The camera behind the character"),

        field("maxSimulationTimeStep", &Character::maxSimulationTimeStep, "A longer tick is split into substeps")
            .seconds()
            .between(0.0005, 0.5)
            .step(0.001)
            .startsGroup("Simulation"),
        field("maxSimulationIterations", &Character::maxSimulationIterations,
              "The most substeps in a tick. The last takes all the time left")
            .between(1, 100),
    };
};

} // namespace stirrup
