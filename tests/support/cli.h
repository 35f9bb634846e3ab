#pragma once

#include <string>
#include <vector>

namespace stirrup::test {

struct Outcome {
    int status;
    std::string results;
    std::string messages;
};

/// Runs the command line in this process.
Outcome stirrup(std::vector<std::string> arguments);

} // namespace stirrup::test
