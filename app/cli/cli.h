#pragma once

#include <iosfwd>
#include <string>
#include <vector>

namespace stirrup {

enum class ExitCode { fine = 0, badContent = 1, badCommandLine = 2 };

struct Console {
    std::ostream& results;
    std::ostream& messages;
};

/// Runs `stirrup` with these arguments, which do not include the program's name.
ExitCode runCli(std::vector<std::string> arguments, const Console& console);

} // namespace stirrup
