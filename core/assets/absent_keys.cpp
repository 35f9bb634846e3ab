#include "core/assets/absent_keys.h"

#include "core/assets/names.h"

#include <algorithm>
#include <array>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <set>

namespace stirrup {
namespace {

struct AbsentDevice {
    std::string_view name;
    /// In lower case, with a space after each. One that ends in * stands for all names that start so.
    std::string_view keys;
};

constexpr std::string_view vrController = "a VR controller";

constexpr auto absentDevices = std::to_array<AbsentDevice>({
    {"a touch screen", "touch1 touch2 touch3 touch4 touch5 touch6 touch7 touch8 touch9 touch10 gesture_* "},
    {"a motion sensor", "tilt rotationrate gravity acceleration "},
    {vrController, "motioncontroller_* oculus* magicleap* daydream_* steamvr_* openxr* pico* "},
    {"a pad's touchpad", "gamepad_special_left_x gamepad_special_left_y gamepad_special_left_touched steam_* "},
    {"a platform's own buttons", "android_* global_* virtual_* ps4_special "},
    {"one that only Unity has", "<* "},
    {"a joystick or a wheel", "genericusbcontroller_* "},
    {"a keyboard of another layout",
     "ampersand asterix caret colon dollar exclamation leftparantheses rightparantheses quote underscore section "
     "a_accentgrave e_accentgrave e_accentaigu c_cedille "},
});

bool isAmongKeys(std::string_view folded, std::string_view keys) {
    while (!keys.empty()) {
        const std::string_view key = keys.substr(0, keys.find(' '));
        keys.remove_prefix(key.size() + 1);
        if (key.ends_with('*') ? folded.starts_with(key.substr(0, key.size() - 1)) : folded == key)
            return true;
    }
    return false;
}

/// Each maker's plugin adds its own, all named like Vive_Left_Trigger_Click.
bool isNamedLikeVrKey(std::string_view folded) {
    const std::string_view afterMaker = folded.substr(std::min(folded.find('_'), folded.size()));
    return !folded.starts_with("gamepad") && std::ranges::count(afterMaker, '_') >= 3 &&
           (afterMaker.starts_with("_left_") || afterMaker.starts_with("_right_"));
}

} // namespace

std::optional<std::string_view> absentDeviceOf(std::string_view key) {
    const std::string folded = foldName(key);
    for (const AbsentDevice& device : absentDevices)
        if (isAmongKeys(folded, device.keys))
            return device.name;
    return isNamedLikeVrKey(folded) ? std::optional(vrController) : std::nullopt;
}

std::string describeAbsentKeys(std::span<const std::string> keys) {
    constexpr size_t mostNamed = 3;
    std::set<std::string_view> seen;
    std::set<std::string_view> devices;
    std::vector<std::string> named;
    for (const std::string& key : keys) {
        if (seen.insert(key).second && named.size() < mostNamed)
            named.push_back(inQuotes(key));
        devices.insert(absentDeviceOf(key).value_or("another device"));
    }
    const std::string more = seen.size() > mostNamed ? fmt::format(" and {} more", seen.size() - mostNamed) : "";
    return fmt::format("the preview has no such device as {}, so it never presses {}{}. Your engine does, so such keys "
                       "are kept.",
                       fmt::join(devices, " or "), fmt::join(named, ", "), more);
}

} // namespace stirrup
