#pragma once

#include "core/assets/engine_fields.h"
#include "core/assets/fields.h"
#include "core/movement/camera_settings.h"
#include "core/movement/feel_pin.h"

#include <optional>

namespace stirrup {

inline constexpr double fastestSpeed = 100'000;

struct DodgeSettings {
    double distance = 400;
    double time = 0.3;
    double cooldown = 0.5;
    AssetRef montage;
    std::string section;

    static constexpr auto fields = FieldList{
        field("distance", &DodgeSettings::distance, "How far it goes, if nothing is in the way")
            .centimetres()
            .between(0, 10000),
        field("time", &DodgeSettings::time, "How long that takes").seconds().between(0.01, 10),
        field("cooldown", &DodgeSettings::cooldown, "The wait from the end of one dodge to the next")
            .seconds()
            .atLeast(0),
        field("montage", &DodgeSettings::montage, "What it looks like. The distance and the time stay those above")
            .refersTo("montage")
            .sectionIn("section")
            .mayBeMissing(),
        field("section", &DodgeSettings::section, "Its section. Without it, the first").names("section"),
    };
};

struct AimSettings {
    double speed = 300;

    static constexpr auto fields = FieldList{
        field("speed", &AimSettings::speed, "The top speed while aiming. The body then faces the view")
            .speed()
            .between(0, fastestSpeed),
    };
};

struct FloatingSettings {
    double maxSpeed = 1200;
    double acceleration = 4000;
    double deceleration = 8000;
    double turningBoost = 8;

    static constexpr auto fields = FieldList{
        field("maxSpeed", &FloatingSettings::maxSpeed, "The top speed").speed().between(0, fastestSpeed),
        field("acceleration", &FloatingSettings::acceleration, "How fast speed builds at full input")
            .acceleration()
            .atLeast(0),
        field("deceleration", &FloatingSettings::deceleration, "How fast it slows with no input")
            .acceleration()
            .atLeast(0),
        field("turningBoost", &FloatingSettings::turningBoost, "How quickly it changes direction")
            .atLeast(0)
            .step(0.05),
    };
};

struct Attribute {
    std::string name;
    double max = 100;
    std::optional<double> start;
    double regen = 0;
    double regenDelay = 0;

    bool operator==(const Attribute&) const = default;

    static constexpr auto fields = FieldList{
        field("name", &Attribute::name, "What costs and tables call it").names("new").required().headline(),
        field("max", &Attribute::max, "Its highest value. Its lowest is 0").atLeast(0).step(0.5),
        field("start", &Attribute::start, "Its value at the start of a life")
            .atLeast(0)
            .step(0.5)
            .whenUnset("Its maximum"),
        field("regen", &Attribute::regen, "What it gains each second. Negative wears it down").step(0.5),
        field("regenDelay", &Attribute::regenDelay, "How long after it last fell it starts to gain")
            .seconds()
            .atLeast(0),
    };
};

struct Reaches {
    double wall = 40;
    double ledge = 100;
    double ledgeHeight = 220;
    double aimPoint = 2500;
    double target = 1000;

    static constexpr auto fields = FieldList{
        field("wall", &Reaches::wall, "From the capsule, for the Near.Wall tags").centimetres().between(0, 10'000),
        field("ledge", &Reaches::ledge, "From the capsule to a ledge's wall, for Near.Ledge")
            .centimetres()
            .between(0, 10'000),
        field("ledgeHeight", &Reaches::ledgeHeight, "The highest ledge above the feet, for Near.Ledge")
            .centimetres()
            .between(0, 10'000),
        field("aimPoint", &Reaches::aimPoint, "From the eye, for Near.AimPoint and a grapple")
            .centimetres()
            .between(0, 100'000),
        field("target", &Reaches::target, "From the eye to an enemy, for Near.Target")
            .centimetres()
            .between(0, 100'000),
    };
};

inline constexpr std::string_view listedAbilitiesHelp = "Those that start by themselves, on a hit, a landing or a tag";

enum class PawnKind { character, floating, spectator };

constexpr auto choicesOf(PawnKind) {
    return std::to_array<Choice>({
        {"character", "Walks, jumps, falls, swims and flies"},
        {"floating", "Glides with no gravity, and slides along what it hits"},
        {"spectator", "Floats, and passes through everything"},
    });
}

enum class LandMode { walking, navWalking, flying, none };

constexpr auto choicesOf(LandMode) {
    return std::to_array<Choice>({
        {"walking", "Sweeps its capsule along the floor"},
        {"navWalking", "Follows the ground by a ray, and passes through walls: cheap, for crowds"},
        {"flying", "Starts in flight"},
        {"none", "Does not move"},
    });
}

/// The tuning of a character, with the names and defaults of Unreal's character movement.
struct Character {
    static constexpr std::string_view typeName = "character";
    static constexpr std::string_view help = "The player's capsule: how it moves, and how the camera follows it";

    std::string description;
    PawnKind pawn = PawnKind::character;
    LandMode defaultLandMovementMode = LandMode::walking;

    double maxWalkSpeed = 600;
    double maxSprintSpeed = 900;
    double minAnalogWalkSpeed = 0;
    double maxAcceleration = 2048;
    double groundFriction = 8;
    double rotationRate = 360;
    bool orientRotationToMovement = true;
    bool useControllerDesiredRotation = false;
    bool useControllerRotationYaw = false;
    double maxStepHeight = 45;
    double walkableFloorAngle = 44.765;
    double perchRadiusThreshold = 0;
    double perchAdditionalHeight = 40;
    bool useFlatBaseForFloorChecks = false;

    double brakingDecelerationWalking = 2048;
    double brakingFrictionFactor = 2;
    bool useSeparateBrakingFriction = false;
    double brakingFriction = 0;

    double jumpZVelocity = 420;
    double jumpMaxHoldTime = 0;
    bool applyGravityWhileJumping = true;
    int jumpMaxCount = 1;
    double coyoteTime = 0;
    double jumpBufferTime = 0;
    double gravityScale = 1;
    double fallGravityMultiplier = 1;
    double releaseGravityMultiplier = 1;
    double terminalVelocity = 4000;
    double airControl = 0.05;
    double airControlBoostMultiplier = 2;
    double airControlBoostVelocityThreshold = 25;
    double fallingLateralFriction = 0;
    double brakingDecelerationFalling = 0;

    double maxWalkSpeedCrouched = 300;
    double crouchedHalfHeight = 40;
    bool canWalkOffLedgesWhenCrouching = false;
    double maxClimbHeight = 200;
    double climbTime = 0.6;
    DodgeSettings dodge;
    AimSettings aim;

    double maxSwimSpeed = 300;
    double buoyancy = 1;
    double brakingDecelerationSwimming = 0;
    double maxFlySpeed = 600;
    double brakingDecelerationFlying = 0;

    double capsuleRadius = 34;
    double capsuleHalfHeight = 88;
    double eyeHeight = 152;
    double headHeight = 28;
    double maxHealth = 100;
    double respawnTime = 3;
    std::optional<Vec3> planeConstraint;
    AssetRef rider;
    AssetRef landingTable;

    CameraSettings thirdPersonCamera;
    CameraSettings firstPersonCamera{.armLength = 0};
    CameraSettings aimCamera{.fieldOfView = 65, .armLength = 180, .shoulderOffset = 60};

    double maxSimulationTimeStep = 0.05;
    int maxSimulationIterations = 8;
    FloatingSettings floatingPawn;

    std::vector<Attribute> attributes;
    std::vector<AssetRef> abilities;
    Reaches reaches;
    std::vector<FeelPin> expect;

    std::string enginePath;
    SharedJson engineValues;
    SharedJson engineFingerprint;
    SharedJson importFingerprint;

    /// In degrees a second.
    double turnRate() const { return rotationRate < 0 ? largestNumber : rotationRate; }
    void check(Checker& checker) const;

    static constexpr auto fields = FieldList{
        descriptionField(&Character::description),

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
        field("rotationRate", &Character::rotationRate, "How fast the body turns. Below 0, it turns at once")
            .in("°/s")
            .atLeast(-1),
        field("orientRotationToMovement", &Character::orientRotationToMovement,
              "The body turns toward where it is pushed"),
        field("useControllerDesiredRotation", &Character::useControllerDesiredRotation,
              "The body turns toward the view, unless it turns toward where it is pushed"),
        field("useControllerRotationYaw", &Character::useControllerRotationYaw,
              "The body always faces the view, whatever the rate and the two settings above"),
        field("maxStepHeight", &Character::maxStepHeight, "The highest step that it walks up")
            .centimetres()
            .between(0, 1000),
        field("walkableFloorAngle", &Character::walkableFloorAngle,
              "The steepest slope that it stands on. A steeper one is a wall")
            .degrees()
            .between(0, 90),
        field("perchRadiusThreshold", &Character::perchRadiusThreshold,
              "It slips off an edge that is this near to the side of its capsule")
            .centimetres()
            .between(0, 5000),
        field("perchAdditionalHeight", &Character::perchAdditionalHeight,
              "It does not slip while there is ground this far below, plus a step")
            .centimetres()
            .between(0, 1000),
        field("useFlatBaseForFloorChecks", &Character::useFlatBaseForFloorChecks,
              "It stays level with an edge that it stands on, and does not sink as its round foot would"),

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
        field("jumpMaxHoldTime", &Character::jumpMaxHoldTime, "How long a held jump keeps rising at full speed")
            .seconds()
            .between(0, 60),
        field("applyGravityWhileJumping", &Character::applyGravityWhileJumping,
              "Gravity acts during a held jump, whose speed is renewed on each tick. Off, gravity waits, and the "
              "height is the same at any tick rate"),
        field("jumpMaxCount", &Character::jumpMaxCount, "Jumps before landing again. Walking off an edge uses one up")
            .between(0, 100),
        field("coyoteTime", &Character::coyoteTime, "How long after walking off an edge the first jump still works")
            .seconds()
            .between(0, 10),
        field("jumpBufferTime", &Character::jumpBufferTime, "How long a jump asked for too early is remembered")
            .seconds()
            .between(0, 10),
        field("gravityScale", &Character::gravityScale, "Multiplies gravity, which is 980 cm/s²").between(0, 100),
        field("fallGravityMultiplier", &Character::fallGravityMultiplier,
              "Multiplies gravity again on the way down. Above 1, a jump comes down faster than it went up")
            .between(0, 100)
            .step(0.01),
        field("releaseGravityMultiplier", &Character::releaseGravityMultiplier,
              "Multiplies gravity again while a jump that was let go still rises. Above 1, a tap is a short hop")
            .between(0, 100)
            .step(0.01),
        field("terminalVelocity", &Character::terminalVelocity, "The fastest fall").speed().between(0, fastestSpeed),
        field("airControl", &Character::airControl, "The share of maxAcceleration in the air, up to 1")
            .atLeast(0)
            .step(0.005),
        field("airControlBoostMultiplier", &Character::airControlBoostMultiplier,
              "Multiplies air control while it is slow. At 0 there is no boost")
            .atLeast(0),
        field("airControlBoostVelocityThreshold", &Character::airControlBoostVelocityThreshold,
              "The sideways speed below which that boost applies")
            .speed()
            .between(0, fastestSpeed),
        field("fallingLateralFriction", &Character::fallingLateralFriction, "Friction on sideways movement in the air")
            .atLeast(0),
        field("brakingDecelerationFalling", &Character::brakingDecelerationFalling,
              "Steady sideways slowing in the air with no input")
            .acceleration()
            .atLeast(0),

        field("maxWalkSpeedCrouched", &Character::maxWalkSpeedCrouched, "The top speed while crouched")
            .speed()
            .between(0, fastestSpeed)
            .startsGroup("Crouching and climbing"),
        field("crouchedHalfHeight", &Character::crouchedHalfHeight,
              "Half the crouched height. Never less than the radius in effect")
            .centimetres()
            .between(0, 5000),
        field("canWalkOffLedgesWhenCrouching", &Character::canWalkOffLedgesWhenCrouching,
              "Off, a crouched character stops at any drop of more than a step"),
        field("maxClimbHeight", &Character::maxClimbHeight, "The highest ledge, above the feet, that it mantles onto")
            .centimetres()
            .between(0, 5000),
        field("climbTime", &Character::climbTime, "How long a climb takes").seconds().between(0.01, 60),
        field("dodge", &Character::dodge, "A quick dash"),
        field("aim", &Character::aim, "Moving while aiming"),

        field("maxSwimSpeed", &Character::maxSwimSpeed, "The top speed in water")
            .speed()
            .between(0, fastestSpeed)
            .startsGroup("Swimming and flying"),
        field("buoyancy", &Character::buoyancy, "Lift under water, against gravity: above 1 floats and below 1 sinks")
            .between(0, 100),
        field("brakingDecelerationSwimming", &Character::brakingDecelerationSwimming,
              "Steady slowing in water with no input")
            .acceleration()
            .atLeast(0),
        field("maxFlySpeed", &Character::maxFlySpeed, "The top speed in flight").speed().between(0, fastestSpeed),
        field("brakingDecelerationFlying", &Character::brakingDecelerationFlying,
              "Steady slowing in flight with no input")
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
        field("headHeight", &Character::headHeight, "How much of the capsule's top counts as the head, for a weapon")
            .centimetres()
            .between(0, 10000),

        field("maxHealth", &Character::maxHealth, "Its health at the start").above(0).step(1),
        field("respawnTime", &Character::respawnTime, "How long after dying it starts again")
            .seconds()
            .between(0, 3600),
        field("planeConstraint", &Character::planeConstraint,
              "The normal of a plane to stay in, such as [0, 1, 0] for a side-scroller"),

        field("attributes", &Character::attributes,
              "Numbers that abilities spend, such as stamina. Dummies have them too")
            .mostItems(100),
        field("abilities", &Character::abilities, listedAbilitiesHelp).refersTo("ability"),
        field("reaches", &Character::reaches, "How far it senses, for the Near tags and for tables"),

        field("rider", &Character::rider, "Its model and everyday clips. With none, the built-in rider")
            .refersTo("rider")
            .startsGroup("Animation"),
        field("landingTable", &Character::landingTable,
              "A table that picks what to play on landing, by fallSpeed, ground and movement")
            .refersTo("conditionTable"),
        field("thirdPersonCamera", &Character::thirdPersonCamera, "The camera behind the character"),
        field("firstPersonCamera", &Character::firstPersonCamera, "The camera after toggleView"),
        field("aimCamera", &Character::aimCamera,
              "The camera while aiming. In first person only its field of view is used"),

        field("maxSimulationTimeStep", &Character::maxSimulationTimeStep, "A longer tick is split into substeps")
            .seconds()
            .between(0.0005, 0.5)
            .step(0.001)
            .startsGroup("Simulation"),
        field("maxSimulationIterations", &Character::maxSimulationIterations,
              "The most substeps in a tick. The last takes all the time left")
            .between(1, 100),
        field("defaultLandMovementMode", &Character::defaultLandMovementMode,
              "The mode that it starts in, and lands in"),
        field("pawn", &Character::pawn, "What the player is. All three take the same movement input"),
        field("floatingPawn", &Character::floatingPawn, "How a floating pawn or a spectator moves")
            .onlyWhen("pawn", "floating spectator"),

        field("expect", &Character::expect, "The limits of its figures, which stirrup test checks")
            .forTheTeam()
            .mostItems(100),

        field("enginePath", &Character::enginePath,
              "The Blueprint that an export to Unreal sets, such as /Game/Characters/BP_Hero")
            .forTheTeam()
            .startsGroup("In the engine"),
        field("engineValues", &Character::engineValues,
              "What that Blueprint held when it was imported, and what had to be guessed. Leave it as it is")
            .recorded(),
        field("engineFingerprint", &Character::engineFingerprint, engineFingerprintHelp).recorded(),
        field("importFingerprint", &Character::importFingerprint, importFingerprintHelp).recorded(),
    };
};

} // namespace stirrup
