// Keys that an engine has, and that no device of the preview can press.
#pragma once

#include "core/assets/diagnostic.h"

#include <optional>

namespace stirrup {

inline constexpr std::string_view absentKeyCode = "no-such-device";

/// What Unreal gives a combo's mapping in place of a key. The combo runs without one, so nothing is missing.
inline constexpr std::string_view comboKeyName = "ComboKey";

/// What such a key is on, such as "a touch screen". Nothing for any other name.
std::optional<std::string_view> absentDeviceOf(std::string_view key);

/// One message for all of these keys, which names the first few.
std::string describeAbsentKeys(std::span<const std::string> keys);

} // namespace stirrup
