#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace stirrup {

/// What reading an asset of this text would fail with, such as a limit that it passes. Ask before writing one.
std::optional<std::string> whyUnopenable(std::string_view text);

} // namespace stirrup
