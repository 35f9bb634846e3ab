#pragma once

#include "core/assets/diagnostic.h"
#include "core/assets/json.h"
#include <set>

namespace stirrup {

struct EngineLink;

/// Assets that have been read from an engine's files, and not yet written.
struct ImportedInput {
    struct Item {
        std::string name;
        Json tree;
        std::string source; ///< The file that it came from.
        /// Only stands in for an action that the source names and does not hold. The project's own is better.
        bool isStandIn = false;
        std::vector<std::string>
            formerPackages;           ///< Those of the redirectors that lead to it, and one that it has left.
        bool isLegacy = false;        ///< From the mappings of an .ini.
        bool isPartOfAnother = false; ///< So it is never activated or bound itself.
    };

    /// Whoever reads the files sets it.
    const EngineLink* link = nullptr;
    std::vector<Item> assets;
    std::string player; ///< The character that is likeliest to be the player's, if there is any.
    /// Fields of project.json that the game has changed from their defaults.
    Json settings;
    /// What was approximated or left out. An error is a file that could not be read.
    Diagnostics report;

    /// `wanted` as a file's name on any platform, and unlike all that this has given before.
    std::string claimName(std::string_view wanted);

private:
    std::set<std::string> claimed_;
};

} // namespace stirrup
