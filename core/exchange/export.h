#pragma once

#include "core/assets/diagnostic.h"

#include <map>

namespace stirrup {

struct Format;

/// A whole export, made in memory so that a failure writes nothing.
struct Export {
    /// Bytes by path, which is relative to the output folder and has forward slashes.
    std::map<std::string, std::string> files;
    /// An info says what is exact, and a warning what was approximated or left out. With an error nothing is written.
    Diagnostics report;
    const Format* format = nullptr;
    /// The name of its kind. Empty for a file that the designer has named, which no later export takes for stale.
    std::string kind;
    /// It has every file of its kind, so any other that an earlier one wrote is stale.
    bool isWhole = true;
    /// Where its libraries are. A teammate's export on another system adds that system's, which are never stale.
    std::string libraryFolder;
    /// Files that are the user's own once they are there. They are written only into a folder that lacks
    /// `startsWithout`.
    std::map<std::string, std::string> starters;
    std::string startsWithout;
};

} // namespace stirrup
