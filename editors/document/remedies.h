#pragma once

#include "core/assets/json.h"

#include <span>

namespace stirrup {

struct JoinedRemedies {
    Json::Array edits;
    int count = 0; ///< Of the remedies that they carry out.
};

/// Several fixes or waivers as one. Each was worked out by itself, so one that changes what an earlier one has changed
/// or moved is left out, and its warning stays for another go.
JoinedRemedies joinRemedies(std::span<const Json> remedies);

} // namespace stirrup
