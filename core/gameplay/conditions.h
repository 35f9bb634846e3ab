#pragma once

#include "core/gameplay/mount.h"
#include "core/movement/step.h"
#include "core/tables/condition_table.h"

namespace stirrup {

/// What the game can tell a table.
enum class Condition {
    direction,
    movement,
    ground,
    slopeAngle,
    hasObstacle,
    obstacleAhead,
    obstacleBeside,
    context,
    speed,
    fallSpeed,
    health,
    isAiming,
    isCrouched,
    airborne,
    mode,
    verticalSpeed,
    inputDirection,
    hitDirection,
    hitDamage,
    hitTag,
    heldTime,
    ledgeHeight,
    ledgeDepth,
    targetDistance,
    weapon,
    random,
};

constexpr auto choicesOf(Condition) {
    return std::to_array<Choice>({
        {"direction", "The side that was asked for, unless only the other is free"},
        {"movement", "The gait, by speed"},
        {"ground", "The surface's tag, or else its kind by angle"},
        {"slopeAngle", "The angle of the ground underneath, in degrees"},
        {"hasObstacle", "Either obstacleAhead or obstacleBeside"},
        {"obstacleAhead", "Something that the horse cannot walk over is near in front"},
        {"obstacleBeside", "Neither side is free, so the rider gets off at the rear"},
        {"context", "Whether the rider is fighting, near an obstacle, still steering, or none of those"},
        {"speed", "The speed over the ground, in cm/s"},
        {"fallSpeed", "The downward speed, in cm/s. For a landing, at the moment of impact"},
        {"health", "The character's health"},
        {"isAiming", "Whether the character aims"},
        {"isCrouched", "Whether the character crouches"},
        {"airborne", "The horse is in a jump or a fall. A table without this input refuses a dismount then"},
        {"mode", "The movement mode"},
        {"verticalSpeed", "The upward speed, in cm/s. Negative in a fall"},
        {"inputDirection", "Where the stick points, against the body"},
        {"hitDirection", "Where the latest blow came from, against the body"},
        {"hitDamage", "The damage of the latest blow"},
        {"hitTag", "The hitTag of the latest blow, or none"},
        {"heldTime", "How long the ability ran whose next this one is, in seconds"},
        {"ledgeHeight", "The height of the ledge ahead above the feet, in cm. 0 with none"},
        {"ledgeDepth", "How far the top of that ledge goes on, up to 500 cm"},
        {"targetDistance", "The distance to the locked-on or nearest enemy, in cm. A million with none"},
        {"weapon", "The name of the weapon"},
        {"random", "A number from 0 to 1, new each time"},
    });
}

/// Those that feed an input of their name which has no source. Stored tables have toggles named as the others are.
std::span<const Choice> conditionsByName();

/// Whether only a Sensor knows it, and not Conditions.
constexpr bool needsSensor(Condition condition) {
    using enum Condition;
    return condition == hitDirection || condition == hitDamage || condition == hitTag || condition == heldTime ||
           condition == ledgeHeight || condition == ledgeDepth || condition == targetDistance || condition == weapon ||
           condition == random;
}

enum class Side { left, right, rear };
enum class Gait { standing, walking, running, galloping };
enum class Situation { normal, mounted, nearObject, combat };

/// All that was sensed at one moment.
struct Conditions {
    Side direction = Side::left; ///< Never the rear.
    Gait movement = Gait::standing;
    std::string_view ground; ///< It may point into the level.
    double slopeAngle = 0;
    bool obstacleAhead = false;
    bool obstacleBeside = false;
    Situation context = Situation::normal;
    double speed = 0;
    double fallSpeed = 0;
    double health = 0;
    bool isAiming = false;
    bool isCrouched = false;
    bool airborne = false;
    std::string_view mode;
    double verticalSpeed = 0;
    std::string_view inputDirection;
};

/// A number or a flag, or else a name.
struct ConditionValue {
    double number = 0;
    std::string_view name;
};

/// Finds what is too dear to sense unless a table asks, and what only abilities know.
class Sensor {
public:
    virtual ~Sensor() = default;
    virtual ConditionValue sense(int table, int input) = 0;
};

/// "front", "back", "left" or "right" of a body, or "none" for no direction.
std::string_view nameOfBearing(const Vec3& direction, double facing);

ConditionValue valueOf(Condition condition, const Conditions& conditions);
InputKind kindOf(Condition condition);
/// The names that an enum condition can be. Some `canBeAnyName` besides.
std::span<const std::string_view> namesOf(Condition condition);
constexpr bool canBeAnyName(Condition condition) {
    return condition == Condition::ground || condition == Condition::hitTag || condition == Condition::weapon;
}

Gait gaitAt(double speed, const Thresholds& thresholds);

/// The world as gameplay sees it.
struct Place : Surroundings {
    std::span<const std::string> surfaces; ///< The tag of each level object.
};

/// Sets all that a body's own motion and the ground under it decide, and returns that ground.
std::optional<Hit> senseFooting(Conditions& conditions, const CharacterState& body, const Thresholds& thresholds,
                                const Place& place);

} // namespace stirrup
