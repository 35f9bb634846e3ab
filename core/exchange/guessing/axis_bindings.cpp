#include "core/exchange/guessing/axis_bindings.h"

#include "core/assets/names.h"

#include <array>
#include <cmath>
#include <fmt/format.h>

namespace stirrup {

namespace {

struct AxisPush {
    Key key;
    double amount = 1;
    bool isOpposite = false; ///< It means left or back.
};

enum PushIndex {
    pushW,
    pushZ,
    pushS,
    pushA,
    pushD,
    pushUp,
    pushDown,
    pushLeft,
    pushRight,
    leftStickUp,
    leftStickRight,
    mouseUp,
    mouseRight,
    rightStickUp,
    rightStickRight,
};

constexpr double mouseCountsPushed = 10;

/// In the order of PushIndex.
constexpr auto axisPushes = std::to_array<AxisPush>({
    {Key::W},
    {Key::Z}, // Forward on a French keyboard.
    {Key::S, 1, true},
    {Key::A, 1, true},
    {Key::D},
    {Key::Up},
    {Key::Down, 1, true},
    {Key::Left, 1, true},
    {Key::Right},
    {Key::Gamepad_LeftY},
    {Key::Gamepad_LeftX},
    {Key::MouseY, mouseCountsPushed},
    {Key::MouseX, mouseCountsPushed},
    {Key::Gamepad_RightY, -1},
    {Key::Gamepad_RightX},
});

/// The speeds of looking that are left as they are, and the one that any other is scaled to.
struct LookSpeeds {
    double slowest;
    double fastest;
    double usual;
    double ofValueOne; ///< The look command's 2.5° a unit, at 60 Hz.
};

constexpr LookSpeeds stickTurnSpeeds{30, 500, 200, 2.5 * 60}; // Degrees a second.
constexpr LookSpeeds stickTiltSpeeds{20, 500, 125, 2.5 * 60};
constexpr LookSpeeds mouseLookSpeeds{0.02, 1, 0.175, 2.5 / mouseCountsPushed}; // Degrees a count.

/// Each action's value on the last tick on which it fired, by when any smoothing has settled.
std::vector<Vec3> valuesWhilePushed(const AxisPush& push, const InputDefinitions& definitions, InputInstance input) {
    constexpr int ticks = 20;
    std::vector<Vec3> values(input.actions.size());
    for (int tick = 0; tick < ticks; ++tick) {
        input.keys.set(push.key, {push.amount, 0, 0});
        evaluate(input, definitions, {});
        for (size_t action = 0; action < values.size(); ++action)
            if (input.actions[action].state == TriggerState::triggered)
                values[action] = input.actions[action].value * (push.isOpposite ? -1.0 : 1.0);
    }
    return values;
}

double toThreeDigits(double number) {
    return parseNumber(fmt::format("{:.3g}", number)).value_or(1);
}

/// What makes a value go the right way at full speed. Less than a walk is a rate that the game scales in code.
double moveScaleFor(double value) {
    if (!isNonZero({value, 0, 0}))
        return 1;
    return std::abs(value) < 0.25 ? toThreeDigits(1 / value) : std::copysign(1.0, value);
}

double lookScaleFor(double value, const LookSpeeds& speeds) {
    if (!isNonZero({value, 0, 0}))
        return 1;
    const double speed = std::abs(value) * speeds.ofValueOne;
    const bool isSane = speed >= speeds.slowest && speed <= speeds.fastest;
    return std::copysign(isSane ? 1 : toThreeDigits(speeds.usual / speed), value);
}

/// Whether a 2D action has right on Y, and forward or up on X.
bool hasAxesSwapped(const Vec3& right, const Vec3& ahead) {
    if (isNonZero(ahead))
        return std::abs(ahead.x) > std::abs(ahead.y);
    return std::abs(right.y) > std::abs(right.x);
}

void setBindingScale(Json& binding, double x, double y) {
    if (x != 1 || y != 1)
        binding.set("scale", Json::Array{x, y, 1});
}

} // namespace

AxisReadings::AxisReadings(const InputDefinitions& input, const InputInstance& start) : input_(input) {
    values_.reserve(axisPushes.size());
    for (const AxisPush& push : axisPushes)
        values_.push_back(valuesWhilePushed(push, input, start));
}

Vec3 AxisReadings::firstAnswer(int action, std::initializer_list<int> pushes) const {
    for (const int push : pushes)
        if (isNonZero(values_[push][action]))
            return values_[push][action];
    return {};
}

ActionRole AxisReadings::roleByKeys(int action) const {
    const auto answers = [&](int push) { return isNonZero(values_[push][action]); };
    const ValueType valueType = input_.actions[action]->valueType;
    if (valueType == ValueType::boolean)
        return ActionRole::none;
    const bool goesForward = (answers(pushW) && answers(pushS)) || answers(leftStickUp);
    const bool goesRight = (answers(pushA) && answers(pushD)) || answers(leftStickRight);
    const bool tilts = answers(mouseUp) || answers(rightStickUp);
    const bool turns = answers(mouseRight) || answers(rightStickRight);
    if (valueType != ValueType::axis1d) {
        if (goesForward && goesRight)
            return ActionRole::move;
        return tilts && turns ? ActionRole::look : ActionRole::none;
    }
    for (const auto& [fits, role] : {std::pair(goesRight, ActionRole::right),
                                     {goesForward, ActionRole::forward},
                                     {turns, ActionRole::turn},
                                     {tilts, ActionRole::tilt}})
        if (fits)
            return role;
    return ActionRole::none;
}

void AxisReadings::fitMove(int action, ActionRole role, Json& binding) const {
    if (role == ActionRole::move) {
        const Vec3 ahead = firstAnswer(action, {pushW, leftStickUp, pushUp, pushZ});
        const Vec3 right = firstAnswer(action, {pushA, leftStickRight, pushRight});
        const bool isSwapped = hasAxesSwapped(right, ahead);
        if (isSwapped)
            binding.set("swapAxes", true);
        return setBindingScale(binding, moveScaleFor(isSwapped ? right.y : right.x),
                               moveScaleFor(isSwapped ? ahead.x : ahead.y));
    }
    const bool isLengthwise = role == ActionRole::forward || role == ActionRole::backward;
    Vec3 value = isLengthwise ? firstAnswer(action, {pushW, leftStickUp, pushUp, pushS, pushDown})
                              : firstAnswer(action, {pushD, leftStickRight, pushRight, pushA, pushLeft});
    if (!isNonZero(value) && (role == ActionRole::backward || role == ActionRole::left))
        value.x = -1;
    binding.set("command", isLengthwise ? "moveForward" : "move");
    setBindingScale(binding, moveScaleFor(value.x), 1);
}

void AxisReadings::fitLook(int action, ActionRole role, Json& binding) const {
    // One scale serves all of an action's keys, and the mouse comes first.
    const bool hasMouse = isNonZero(firstAnswer(action, {mouseRight, mouseUp}));
    const Vec3 right = firstAnswer(action, {hasMouse ? mouseRight : rightStickRight});
    const Vec3 down = -firstAnswer(action, {hasMouse ? mouseUp : rightStickUp});
    const LookSpeeds& turning = hasMouse ? mouseLookSpeeds : stickTurnSpeeds;
    const LookSpeeds& tilting = hasMouse ? mouseLookSpeeds : stickTiltSpeeds;
    binding.set("command", role == ActionRole::tilt ? "lookUp" : "look");
    if (role != ActionRole::look)
        return setBindingScale(
            binding, role == ActionRole::tilt ? lookScaleFor(down.x, tilting) : lookScaleFor(right.x, turning), 1);
    const bool isSwapped = hasAxesSwapped(right, down);
    if (isSwapped)
        binding.set("swapAxes", true);
    setBindingScale(binding, lookScaleFor(isSwapped ? right.y : right.x, turning),
                    lookScaleFor(isSwapped ? down.x : down.y, tilting));
}

Json AxisReadings::bindingFor(int action, ActionRole role) const {
    Json binding = Json::Object{{"action", input_.actions[action].name},
                                {"event", "triggered"},
                                {"command", role == ActionRole::ascend ? "ascend" : "move"}};
    if (isMovingRole(role))
        fitMove(action, role, binding);
    else if (isLookingRole(role))
        fitLook(action, role, binding);
    return binding;
}

} // namespace stirrup
