#include "core/exchange/binding_guesses.h"

#include "core/assets/names.h"

#include <algorithm>

namespace stirrup {

namespace {

struct Guess {
    std::string_view ending; ///< Of an action's name, in lower case and without signs.
    std::string_view valueType;
    std::string_view command;
    std::string_view stop;
};

/// The first that fits counts.
constexpr auto guesses = std::to_array<Guess>({
    {"move", "axis2d", "move"},
    {"movement", "axis2d", "move"},
    {"look", "axis2d", "look"},
    {"lookmouse", "axis2d", "look"},
    {"lookstick", "axis2d", "look"},
    {"moveforward", "axis1d", "moveForward"},
    {"moveforwardbackward", "axis1d", "moveForward"},
    {"moveforwardbackwards", "axis1d", "moveForward"},
    {"moveright", "axis1d", "move"},
    {"moverightleft", "axis1d", "move"},
    {"moveup", "axis1d", "ascend"},
    {"turn", "axis1d", "look"},
    {"turnrate", "axis1d", "look"},
    {"lookleftright", "axis1d", "look"},
    {"lookhorizontal", "axis1d", "look"},
    {"lookup", "axis1d", "lookUp"},
    {"lookuprate", "axis1d", "lookUp"},
    {"lookupdown", "axis1d", "lookUp"},
    {"lookvertical", "axis1d", "lookUp"},
    {"jump", "", "jump", "stopJumping"},
    {"sprint", "", "sprint", "stopSprinting"},
    {"crouch", "", "crouch", "uncrouch"},
    {"aim", "", "startAim", "stopAim"},
    {"secondaryfire", "", "startAim", "stopAim"},
    {"alternatefire", "", ""},
    {"fire", "", "startFire", "stopFire"},
    {"reload", "", "reload"},
    {"interact", "", "interact"},
    {"roll", "", "dodge"},
    {"dodge", "", "dodge"},
    {"viewmode", "", "toggleView"},
    {"toggleperspective", "", "toggleView"},
});

/// Many games scale their look in code, and some take up as positive. This pushes a mouse or a stick up and to the
/// right, and makes up for both.
Json scaleOfLook(const InputDefinitions& input, int action) {
    constexpr double degreesPerSecondAtOne = 2.5 * 60;
    Vec3 scale{1, 1, 1};
    for (const MappingSlot& slot : input.mappingSlots) {
        const bool isStick = slot.key == Key::Gamepad_Right2D;
        if (slot.action != action || (!isStick && slot.key != Key::Mouse2D))
            continue;
        Vec3 value{0.7, isStick ? -0.7 : 0.7, 0};
        for (const auto stack : {slot.stacks.modifiers, input.actionSlots[action].stacks.modifiers}) {
            std::vector<ModifierMemory> memory(stack.size());
            value = runModifiers(stack, memory, value, ValueType::axis2d, {});
        }
        const bool isTooSlow = isStick && std::abs(value.x) * degreesPerSecondAtOne < 10;
        scale = isTooSlow ? Vec3(80, 50, 1) : Vec3(1);
        scale.y *= value.y > 0 ? -1 : 1;
        if (!isStick)
            break;
    }
    return Json::Array{scale.x, scale.y, scale.z};
}

} // namespace

Json::Array guessBindings(std::string_view engineName, const InputDefinitions& input, int action) {
    const InputAction& asset = *input.actions[action].asset;
    std::string name = foldName(engineName);
    std::erase(name, '_');
    if (name.ends_with("action"))
        name.resize(name.size() - std::string_view("action").size());
    const std::string_view valueType = choicesOf(ValueType{})[static_cast<size_t>(asset.valueType)].name;
    const auto guess = std::ranges::find_if(guesses, [&](const Guess& one) {
        return name.ends_with(one.ending) && valueType == (one.valueType.empty() ? "boolean" : one.valueType);
    });
    Json::Array bindings;
    if (guess == guesses.end() || guess->command.empty())
        return bindings;
    const auto bind = [&](std::string_view event, std::string_view command) -> Json& {
        return bindings.emplace_back(
            Json::Object{{"action", input.actions[action].name}, {"event", event}, {"command", command}});
    };
    const bool hasTriggers = !asset.triggers.empty();
    const bool isBrief = hasTriggers && std::ranges::all_of(asset.triggers, [](const Trigger& trigger) {
                             return std::holds_alternative<Pressed>(trigger) || std::holds_alternative<Tap>(trigger);
                         });
    if (guess->command == "crouch" && isBrief) {
        bind("triggered", "toggleCrouch");
        return bindings;
    }
    Json& start = bind(!guess->valueType.empty() || (guess->stop.empty() && hasTriggers) ? "triggered" : "started",
                       guess->command);
    if (const Json scale = guess->command == "look" ? scaleOfLook(input, action) : Json();
        !scale.isNull() && scale != Json::Array{1, 1, 1})
        start.set("scale", scale);
    if (!guess->stop.empty())
        bind("completed", guess->stop);
    if (!guess->stop.empty() && hasTriggers)
        bind("canceled", guess->stop);
    return bindings;
}

} // namespace stirrup
