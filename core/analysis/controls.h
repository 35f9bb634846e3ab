#pragma once

#include "core/input/input_instance.h"
#include "core/project/project.h"

namespace stirrup {

/// What one key does.
struct KeyUse {
    std::string label; ///< Such as "Sprint (hold)".
    std::string context;
    std::string pointer;
    bool isConsumed = false;
};

struct KeyUses {
    std::vector<KeyUse> uses; ///< Those that are consumed come last.
    std::vector<std::string> conflicts;
};

/// Under these contexts and this rebinds profile, or -1.
std::map<Key, KeyUses> findControls(const Project& project, std::span<const ActiveContext> contexts, int profile);

} // namespace stirrup
