#include "core/exchange/godot/godot_events.h"

#include "core/assets/json_writer.h"
#include "core/assets/names.h"
#include "core/exchange/godot/config_file.h"

#include <algorithm>
#include <fmt/format.h>

namespace stirrup {

namespace {

constexpr int firstSpecialKey = 4'194'304;
constexpr int firstSpecialKeyOfGodot3 = 16'777'216;

int wholeNumberIn(const Json& value) {
    return static_cast<int>(std::clamp(value.number(), -1e9, 1e9));
}

template <size_t Count>
Key keyAt(const std::array<Key, Count>& keys, int index) {
    return index >= 0 && index < static_cast<int>(Count) ? keys[index] : Key::None;
}

Key specialKeyOf(int place) {
    using enum Key;
    constexpr std::array first{None,      Escape,      Tab,         None,    BackSpace, Enter,   Enter,
                               Insert,    Delete,      Pause,       None,    None,      None,    Home,
                               End,       Left,        Up,          Right,   Down,      PageUp,  PageDown,
                               LeftShift, LeftControl, LeftCommand, LeftAlt, CapsLock,  NumLock, ScrollLock};
    constexpr int f1 = 28;
    constexpr int padSigns = 129;
    constexpr int padZero = 134;
    if (place >= f1 && place < f1 + 12)
        return keyAfter(F1, place - f1);
    if (place >= padZero && place < padZero + 10)
        return keyAfter(NumPadZero, place - padZero);
    return place < f1 ? keyAt(first, place)
                      : keyAt(std::array{Multiply, Divide, Subtract, Decimal, Add}, place - padSigns);
}

Key keyOfCode(int code) {
    using enum Key;
    constexpr std::string_view signs = " `-=[]\\;',./";
    constexpr std::array ofSigns{SpaceBar,  Tilde,     Hyphen,     Equals, LeftBracket, RightBracket,
                                 Backslash, Semicolon, Apostrophe, Comma,  Period,      Slash};
    if (code >= firstSpecialKey)
        return specialKeyOf(code - firstSpecialKey);
    if (code >= 'A' && code <= 'Z')
        return keyAfter(A, code - 'A');
    if (code >= '0' && code <= '9')
        return keyAfter(Zero, code - '0');
    const size_t place = code > 0 && code < 128 ? signs.find(static_cast<char>(code)) : std::string_view::npos;
    return place != std::string_view::npos ? ofSigns[place] : None;
}

/// But for the key's own.
std::vector<std::string_view> heldIn(const Json& event, Key key) {
    std::vector<std::string_view> held;
    const bool isControl = event["ctrl_pressed"].boolean() || event["command_or_control_autoremap"].boolean();
    for (const auto& [isHeld, name] : {std::pair<bool, std::string_view>(event["shift_pressed"].boolean(), "Shift"),
                                       {isControl, "Control"},
                                       {event["alt_pressed"].boolean(), "Alt"},
                                       {event["meta_pressed"].boolean(), "Command"}})
        if (isHeld && !nameOf(key).ends_with(name))
            held.push_back(name);
    return held;
}

ReadEvent readKeyEvent(const Json& event) {
    const int byLayout = wholeNumberIn(event["keycode"]);
    const int byPlace = wholeNumberIn(event["physical_keycode"]);
    const int given = byLayout != 0 ? byLayout : byPlace;
    const int code = given != 0 ? given : wholeNumberIn(event["key_label"]);
    const Key key = keyOfCode(code);
    if (code == 0)
        return {};
    if (key == Key::None)
        return {{},
                code > firstSpecialKeyOfGodot3
                    ? fmt::format("its key {} is a code of Godot 3, which Godot 4 never sends either", code)
                    : fmt::format("Stirrup has no key for Godot's code {}", code)};
    ReadEvent read{.isByLabel = code != byPlace && code > ' ' && code < firstSpecialKey};
    if (code == firstSpecialKey + 6)
        read.problem = "Stirrup has one key for both Enters";
    const bool hasSides = key >= Key::LeftShift && key <= Key::RightCommand;
    const int side = byLayout == 0 ? wholeNumberIn(event["location"]) : 0;
    if (!hasSides || side != 2)
        read.bindings.push_back({key, 1, heldIn(event, key)});
    if (hasSides && side != 1)
        read.bindings.push_back({keyAfter(key, 1), 1, heldIn(event, key)});
    return read;
}

ReadEvent readButton(Key key, const Json& event, std::string_view what) {
    if (key == Key::None)
        return {{}, fmt::format("Stirrup has no {} {}", what, writeJsonLine(event["button_index"]))};
    return {{{key, 1, heldIn(event, key)}}};
}

ReadEvent readPadEvent(const Json& event, bool isAxis) {
    using enum Key;
    constexpr std::array axes{Gamepad_LeftX,  Gamepad_LeftY,           Gamepad_RightX,
                              Gamepad_RightY, Gamepad_LeftTriggerAxis, Gamepad_RightTriggerAxis};
    constexpr std::array buttons{Gamepad_FaceButton_Bottom, Gamepad_FaceButton_Right, Gamepad_FaceButton_Left,
                                 Gamepad_FaceButton_Top,    Gamepad_Special_Left,     None,
                                 Gamepad_Special_Right,     Gamepad_LeftThumbstick,   Gamepad_RightThumbstick,
                                 Gamepad_LeftShoulder,      Gamepad_RightShoulder,    Gamepad_DPad_Up,
                                 Gamepad_DPad_Down,         Gamepad_DPad_Left,        Gamepad_DPad_Right};
    if (!isAxis)
        return readButton(keyAt(buttons, wholeNumberIn(event["button_index"])), event, "pad button");
    const Key key = keyAt(axes, wholeNumberIn(event["axis"]));
    if (key == None)
        return {{}, fmt::format("Stirrup has no pad axis {}", writeJsonLine(event["axis"]))};
    // Godot counts both sticks downward. Unreal counts the left one upward.
    return {{{key, (event["axis_value"].number() < 0) == (key == Gamepad_LeftY) ? 1.0 : -1.0}}};
}

} // namespace

ReadEvent readGodotEvent(const Json& event) {
    using enum Key;
    constexpr std::array mouseButtons{
        None, LeftMouseButton,  RightMouseButton, MiddleMouseButton, MouseScrollUp, MouseScrollDown, None,
        None, ThumbMouseButton, ThumbMouseButton2};
    const std::string& type = event[godotClassField].text();
    if (event.isNull())
        return {};
    if (type == "InputEventKey")
        return readKeyEvent(event);
    if (type == "InputEventMouseButton")
        return readButton(keyAt(mouseButtons, wholeNumberIn(event["button_index"])), event, "mouse button");
    if (type != "InputEventJoypadButton" && type != "InputEventJoypadMotion")
        return {{}, fmt::format("Stirrup has no event like {}", inQuotes(type))};
    ReadEvent read = readPadEvent(event, type == "InputEventJoypadMotion");
    if (const int pad = wholeNumberIn(event["device"]); pad > 0 && !read.bindings.empty())
        read.problem = fmt::format("in Godot it hears only pad {}, and here the player's own pad", pad);
    return read;
}

} // namespace stirrup
