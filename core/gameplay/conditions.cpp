#include "core/gameplay/conditions.h"

#include <algorithm>
#include <cmath>

namespace stirrup {
namespace {

constexpr std::array<std::string_view, 2> sideNames{"left", "right"};
constexpr std::array<std::string_view, 4> gaitNames{"standing", "walking", "running", "galloping"};
constexpr std::array<std::string_view, 4> groundNames{"flat", "slope", "stairs", "uneven"};
constexpr std::array<std::string_view, 4> situationNames{"normal", "mounted", "nearObject", "combat"};
constexpr std::array<std::string_view, 5> bearingNames{"none", "front", "back", "left", "right"};
constexpr std::array<std::string_view, 7> modeNames{"walking",  "falling", "flying",     "swimming",
                                                    "climbing", "riding",  "dismounting"};

/// Without the last bits' noise, a 25° ramp is sensed as 25 and not just under it.
double denoised(double value) {
    return std::round(value * 1e8) / 1e8;
}

size_t stepOf(double value, double first, double second, double third) {
    return value < first ? 0 : value < second ? 1 : value < third ? 2 : 3;
}

} // namespace

std::span<const Choice> conditionsByName() {
    static constexpr auto all = choicesOf(Condition{});
    return std::span(all).first(static_cast<size_t>(Condition::mode));
}

std::string_view nameOfBearing(const Vec3& direction, double facing) {
    const Vec3 own = math::Yaw(facing).turnBack(unit(horizontal(direction)));
    if (isZero(own))
        return "none";
    if (std::abs(own.x) >= std::abs(own.y) - 1e-9)
        return own.x > 0 ? "front" : "back";
    return own.y > 0 ? "right" : "left";
}

ConditionValue valueOf(Condition condition, const Conditions& conditions) {
    const auto named = [&](auto value) { return ConditionValue{0, namesOf(condition)[static_cast<size_t>(value)]}; };
    const auto flag = [](bool value) { return ConditionValue{value ? 1.0 : 0.0}; };
    switch (condition) {
    case Condition::direction: return named(conditions.direction);
    case Condition::movement: return named(conditions.movement);
    case Condition::ground: return {0, conditions.ground};
    case Condition::slopeAngle: return {conditions.slopeAngle};
    case Condition::hasObstacle: return flag(conditions.obstacleAhead || conditions.obstacleBeside);
    case Condition::obstacleAhead: return flag(conditions.obstacleAhead);
    case Condition::obstacleBeside: return flag(conditions.obstacleBeside);
    case Condition::context: return named(conditions.context);
    case Condition::speed: return {conditions.speed};
    case Condition::fallSpeed: return {conditions.fallSpeed};
    case Condition::health: return {conditions.health};
    case Condition::isAiming: return flag(conditions.isAiming);
    case Condition::airborne: return flag(conditions.airborne);
    case Condition::isCrouched: return flag(conditions.isCrouched);
    case Condition::mode: return {0, conditions.mode};
    case Condition::verticalSpeed: return {conditions.verticalSpeed};
    case Condition::inputDirection: return {0, conditions.inputDirection};
    default: return {0, "none"};
    }
}

InputKind kindOf(Condition condition) {
    using enum Condition;
    constexpr std::array numbers{slopeAngle, speed,       fallSpeed,  health,         verticalSpeed, hitDamage,
                                 heldTime,   ledgeHeight, ledgeDepth, targetDistance, random};
    if (std::ranges::count(numbers, condition) > 0)
        return InputKind::number;
    return namesOf(condition).empty() && !canBeAnyName(condition) ? InputKind::boolean : InputKind::enumeration;
}

std::span<const std::string_view> namesOf(Condition condition) {
    switch (condition) {
    case Condition::direction: return sideNames;
    case Condition::movement: return gaitNames;
    case Condition::ground: return groundNames;
    case Condition::context: return situationNames;
    case Condition::mode: return modeNames;
    case Condition::inputDirection:
    case Condition::hitDirection: return bearingNames;
    case Condition::hitTag: return std::span(bearingNames).first(1);
    default: return {};
    }
}

Gait gaitAt(double speed, const Thresholds& thresholds) {
    return static_cast<Gait>(
        stepOf(denoised(speed), thresholds.standingBelow, thresholds.walkingBelow, thresholds.runningBelow));
}

std::optional<Hit> senseFooting(Conditions& conditions, const CharacterState& body, const Thresholds& thresholds,
                                const Place& place) {
    const auto ground = place.scene.castRay(body.position, {0, 0, -thresholds.groundCheckDistance}, place.time);
    conditions.slopeAngle = ground ? denoised(math::atan2(length(horizontal(ground->normal)), ground->normal.z)) : 0;
    conditions.ground =
        groundNames[stepOf(conditions.slopeAngle, thresholds.flatBelow, thresholds.slopeBelow, thresholds.stairsBelow)];
    if (const int object = ground && ground->body >= 0 ? place.scene.bodies()[ground->body].object : -1;
        object >= 0 && !place.surfaces[object].empty())
        conditions.ground = place.surfaces[object];
    conditions.speed = denoised(length(horizontal(body.velocity)));
    conditions.movement = gaitAt(conditions.speed, thresholds);
    conditions.fallSpeed = std::max(0.0, -body.velocity.z);
    return ground;
}

} // namespace stirrup
