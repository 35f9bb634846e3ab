#include "core/exchange/unity/unity_controls.h"

#include "core/assets/names.h"
#include "core/exchange/mapping_parts.h"
#include "core/input/keys.h"

#include <algorithm>

namespace stirrup {

namespace {

// Every stick has these, and no file says so.
constexpr double stickDeadZone = 0.125;
constexpr double stickOuterZone = 0.925;
constexpr double countsPerMouseUnit = 1 / 0.07;

using KeyNames = std::map<std::string_view, std::vector<Key>>;

UnityControl buttonsOf(const std::vector<Key>& keys) {
    UnityControl control;
    for (const Key key : keys)
        control.keys.push_back({std::string(nameOf(key))});
    return control;
}

UnityControl buttonsIn(const KeyNames& names, std::string_view name) {
    const auto found = names.find(name);
    return found != names.end() ? buttonsOf(found->second) : UnityControl{};
}

UnityControl keyboardControl(std::string_view name) {
    using enum Key;
    static const KeyNames others{{"space", {SpaceBar}},
                                 {"backquote", {Tilde}},
                                 {"quote", {Apostrophe}},
                                 {"minus", {Hyphen}},
                                 {"uparrow", {Up}},
                                 {"downarrow", {Down}},
                                 {"leftarrow", {Left}},
                                 {"rightarrow", {Right}},
                                 {"shift", {LeftShift, RightShift}},
                                 {"ctrl", {LeftControl, RightControl}},
                                 {"alt", {LeftAlt, RightAlt}},
                                 {"leftctrl", {LeftControl}},
                                 {"rightctrl", {RightControl}},
                                 {"leftmeta", {LeftCommand}},
                                 {"rightmeta", {RightCommand}},
                                 {"leftwindows", {LeftCommand}},
                                 {"rightwindows", {RightCommand}},
                                 {"numpadenter", {Enter}},
                                 {"numpadplus", {Add}},
                                 {"numpadminus", {Subtract}},
                                 {"numpadmultiply", {Multiply}},
                                 {"numpaddivide", {Divide}},
                                 {"numpadperiod", {Decimal}}};
    if (name.starts_with("#(") && name.ends_with(')')) // By what is printed on it.
        name = name.substr(2, name.size() - 3);
    const std::string_view stem = name.substr(0, name.size() - std::min<size_t>(name.size(), 1));
    if (!name.empty() && name.back() >= '0' && name.back() <= '9' &&
        (stem.empty() || stem == "digit" || stem == "numpad"))
        return buttonsOf({keyAfter(stem == "numpad" ? NumPadZero : Zero, name.back() - '0')});
    const std::optional<Key> key = findKey(name);
    return key && (deviceOf(*key) == Device::keyboard || key == AnyKey) ? buttonsOf({*key}) : buttonsIn(others, name);
}

struct UnityPart {
    int axis = 0;
    double half = 0; ///< The sign of the half that counts, or 0 for the whole axis.
};

std::optional<UnityPart> partNamed(std::string_view name) {
    static const std::map<std::string_view, UnityPart> parts{{"x", {0, 0}},     {"y", {1, 0}},  {"right", {0, 1}},
                                                             {"left", {0, -1}}, {"up", {1, 1}}, {"down", {1, -1}}};
    const auto found = parts.find(name);
    return found != parts.end() ? std::optional(found->second) : std::nullopt;
}

/// `sign` is that of our axis against Unity's.
UnityControl axisControl(Key key, const UnityPart& part, double sign, Json last) {
    Json::Array modifiers;
    pointAlong(0, part.half != 0 ? sign * part.half : sign, modifiers);
    if (part.half != 0)
        modifiers.push_back(clampModifier(0, deviceOf(key) == Device::mouse ? 1000 : 1));
    if (!last.isNull())
        modifiers.push_back(std::move(last));
    return {{{std::string(nameOf(key)), std::move(modifiers)}}, 1, false, deviceOf(key) == Device::mouse};
}

UnityControl mouseControl(std::string_view name, std::string_view partName, bool asButton) {
    using enum Key;
    static const KeyNames buttons{{"leftbutton", {LeftMouseButton}},   {"press", {LeftMouseButton}},
                                  {"rightbutton", {RightMouseButton}}, {"middlebutton", {MiddleMouseButton}},
                                  {"backbutton", {ThumbMouseButton}},  {"forwardbutton", {ThumbMouseButton2}}};
    const std::optional<UnityPart> part = partNamed(partName);
    const Json toCounts = scalarModifier({countsPerMouseUnit, countsPerMouseUnit, 1});
    if (name == "delta" && part)
        return axisControl(part->axis == 0 ? MouseX : MouseY, *part, 1, toCounts);
    if (name == "delta")
        return UnityControl{{{"Mouse2D", Json::Array(1, toCounts)}}, 2, false, true};
    if (name != "scroll")
        return buttonsIn(buttons, name);
    if (!part) {
        UnityControl wheel{{{"MouseWheelAxis"}}, 2, false, true};
        pointAlong(1, 1, wheel.keys.front().modifiers);
        return wheel;
    }
    if (part->axis == 0)
        return {};
    if (asButton && part->half != 0)
        return buttonsOf({part->half > 0 ? MouseScrollUp : MouseScrollDown});
    return axisControl(MouseWheelAxis, *part, 1, {});
}

UnityControl stickControl(Key stick, std::string_view partName, bool asButton) {
    const double upward = stick == Key::Gamepad_Right2D ? -1 : 1; // As in Unreal.
    const std::optional<UnityPart> part = partNamed(partName);
    if (part && part->half != 0 && asButton)
        return buttonsOf({keyAfter(stick, part->axis == 1 ? (part->half > 0 ? 3 : 4) : (part->half > 0 ? 6 : 5))});
    if (part)
        return axisControl(keyAfter(stick, 1 + part->axis), *part, part->axis == 1 ? upward : 1,
                           deadZoneModifier("axial", stickDeadZone, stickOuterZone));
    Json::Array modifiers(1, deadZoneModifier("radial", stickDeadZone, stickOuterZone));
    if (upward < 0)
        modifiers.emplace_back(Json::Object{{"type", "negate"}, {"x", false}, {"z", false}});
    return {{{std::string(nameOf(stick)), std::move(modifiers)}}, 2};
}

UnityControl dpadControl(std::string_view partName) {
    using enum Key;
    const std::optional<UnityPart> wanted = partNamed(partName);
    UnityControl control{.axes = wanted ? 1 : 2, .isOfButtons = true};
    for (const auto& [key, part] : {std::pair(Gamepad_DPad_Right, UnityPart{0, 1}),
                                    {Gamepad_DPad_Left, {0, -1}},
                                    {Gamepad_DPad_Up, {1, 1}},
                                    {Gamepad_DPad_Down, {1, -1}}}) {
        if (wanted && wanted->axis == part.axis && wanted->half == part.half)
            return buttonsOf({key});
        if (wanted && (wanted->axis != part.axis || wanted->half != 0))
            continue;
        control.keys.push_back({std::string(nameOf(key))});
        pointAlong(wanted ? 0 : part.axis, part.half, control.keys.back().modifiers);
    }
    return control;
}

UnityControl padControl(std::string_view name, std::string_view part, bool asButton) {
    using enum Key;
    static const KeyNames buttons{{"buttonsouth", {Gamepad_FaceButton_Bottom}},
                                  {"a", {Gamepad_FaceButton_Bottom}},
                                  {"cross", {Gamepad_FaceButton_Bottom}},
                                  {"buttoneast", {Gamepad_FaceButton_Right}},
                                  {"b", {Gamepad_FaceButton_Right}},
                                  {"circle", {Gamepad_FaceButton_Right}},
                                  {"buttonwest", {Gamepad_FaceButton_Left}},
                                  {"x", {Gamepad_FaceButton_Left}},
                                  {"square", {Gamepad_FaceButton_Left}},
                                  {"buttonnorth", {Gamepad_FaceButton_Top}},
                                  {"y", {Gamepad_FaceButton_Top}},
                                  {"triangle", {Gamepad_FaceButton_Top}},
                                  {"start", {Gamepad_Special_Right}},
                                  {"select", {Gamepad_Special_Left}},
                                  {"leftshoulder", {Gamepad_LeftShoulder}},
                                  {"rightshoulder", {Gamepad_RightShoulder}},
                                  {"leftstickpress", {Gamepad_LeftThumbstick}},
                                  {"rightstickpress", {Gamepad_RightThumbstick}},
                                  {"lefttriggerbutton", {Gamepad_LeftTrigger}},
                                  {"righttriggerbutton", {Gamepad_RightTrigger}}};
    if (name == "leftstick" || name == "rightstick")
        return stickControl(name == "leftstick" ? Gamepad_Left2D : Gamepad_Right2D, part, asButton);
    if (name == "dpad")
        return dpadControl(part);
    if (name != "lefttrigger" && name != "righttrigger")
        return buttonsIn(buttons, name);
    const Key trigger = name == "lefttrigger" ? Gamepad_LeftTrigger : Gamepad_RightTrigger;
    return asButton ? buttonsOf({trigger}) : axisControl(keyAfter(trigger, 1), {}, 1, {});
}

/// Such as "{Submit}", which each device has a control for.
UnityControl controlOfUsage(std::string_view device, std::string_view usage) {
    using enum Key;
    static const KeyNames usages{{"{submit}", {Enter, Gamepad_FaceButton_Bottom}},
                                 {"{cancel}", {Escape, Gamepad_FaceButton_Right}},
                                 {"{back}", {Escape, ThumbMouseButton, Gamepad_FaceButton_Right}},
                                 {"{menu}", {Gamepad_Special_Right}},
                                 {"{primaryaction}", {LeftMouseButton, Gamepad_FaceButton_Bottom}},
                                 {"{secondaryaction}", {RightMouseButton, Gamepad_FaceButton_Left}}};
    return device == "*" ? buttonsIn(usages, usage) : UnityControl{};
}

bool isPadLayout(std::string_view device) {
    constexpr std::array<std::string_view, 4> marks{"gamepad", "xinput", "dualshock", "switchpro"};
    return std::ranges::any_of(marks,
                               [&](std::string_view mark) { return device.find(mark) != std::string_view::npos; });
}

} // namespace

UnityControl controlAt(std::string_view path, bool asButton) {
    const std::string folded = foldName(path);
    std::array<std::string_view, 3> steps;
    std::string_view rest = folded;
    rest.remove_prefix(rest.starts_with('/') ? 1 : 0);
    for (std::string_view& step : steps) {
        step = rest.substr(0, rest.find('/'));
        rest.remove_prefix(std::min(step.size() + 1, rest.size()));
    }
    auto [device, name, part] = steps;
    if (device.starts_with('<'))
        device = device.substr(1, device.find('>') - 1);
    if (name.starts_with('{'))
        return controlOfUsage(device, name);
    if (device == "keyboard")
        return keyboardControl(name);
    if (device == "mouse" || device == "pointer")
        return mouseControl(name, part, asButton);
    return isPadLayout(device) ? padControl(name, part, asButton) : UnityControl{};
}

} // namespace stirrup
