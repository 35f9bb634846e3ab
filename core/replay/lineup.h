#pragma once

#include <string>

namespace stirrup {

/// Who plays: one or two people, and after them some players whom a take drives.
struct Lineup {
    int people = 1;
    int standIns = 0;
    std::string take; ///< Without one, they stand still.
};

} // namespace stirrup
