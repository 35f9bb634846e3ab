#pragma once

#include "core/project/project.h"

namespace stirrup {

/// An action or a context that an import brings.
struct Newcomer {
    std::string name;       ///< In the project.
    std::string engineName; ///< Which says what it is for.
    bool isLegacy = false;
};

/// What project.json lacks for the newcomers to be played.
struct PlayableSettings {
    Json::Array contexts;
    Json::Array bindings;
    Diagnostics notes;
};

/// `project` has the newcomers, and is left with settings that were tried. `settings` is the tree of its project.json.
PlayableSettings guessSettings(std::span<const Newcomer> newcomers, const Json& settings, Project& project);

/// That tree with more contexts and bindings.
Json withEntries(Json settings, const Json::Array& contexts, const Json::Array& bindings);

} // namespace stirrup
