#pragma once

#include "core/project/project.h"

namespace stirrup {

/// Writes assets' new texts, by their paths, as one change. Those in `precious`, and any with comments or in a doubtful
/// encoding, are first copied under .stirrup/originals, and the copies' paths are returned by theirs. Throws FileError,
/// having changed nothing, also if a file is no longer as the project read it, could not be read, or could not be then.
std::map<std::string, std::string> writeAssets(const Project& project, const std::map<std::string, std::string>& texts,
                                               const std::set<std::string>& precious = {});

} // namespace stirrup
