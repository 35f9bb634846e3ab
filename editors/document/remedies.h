#pragma once

#include "core/assets/json.h"

#include <span>

namespace stirrup {

/// Several fixes or waivers as one. Each was worked out by itself, so one that changes what an earlier one has changed
/// or moved is left out, and its warning stays for another go.
Json joinRemedies(std::span<const Json> remedies, const std::string& label);

} // namespace stirrup
