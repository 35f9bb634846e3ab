#pragma once

#include <string>
#include <vector>

namespace stirrup {

/// One reason, in a designer's words.
struct Cause {
    std::string code; ///< Stable, for scripts.
    std::string text;
    // The field behind it, if there is one.
    std::string asset;
    std::string pointer;
    bool isRefusal = false; ///< The game would not do what was asked.
};

struct Explanation {
    std::string headline;
    std::vector<Cause> causes;
};

} // namespace stirrup
