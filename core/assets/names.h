#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace stirrup {

/// A name as it is compared: without spaces, and with Latin, Greek and Cyrillic letters in lower case.
std::string foldName(std::string_view name);
bool sameName(std::string_view a, std::string_view b);
std::string_view trim(std::string_view text);

/// The candidate that needs the fewest edits to become `name`. Empty if there are none.
std::string_view nearestName(std::string_view name, std::span<const std::string_view> candidates);

/// ` Did you mean "X"?` if a candidate is close enough to be a typing slip, else nothing.
std::string didYouMean(std::string_view name, std::span<const std::string_view> candidates);

/// "holdTimeThreshold" as "Hold Time Threshold", the way that Unreal labels it.
std::string displayName(std::string_view identifier);

/// Text for a message: in quotes, and cut short if it is long.
std::string inQuotes(std::string_view text);

/// A finite number written with a decimal point, whatever the locale.
std::optional<double> parseNumber(std::string_view text);

} // namespace stirrup
