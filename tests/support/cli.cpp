#include "tests/support/cli.h"

#include "app/cli/cli.h"

#include <sstream>

namespace stirrup::test {

Outcome stirrup(std::vector<std::string> arguments) {
    std::ostringstream results;
    std::ostringstream messages;
    const ExitCode status = runCli(std::move(arguments), {results, messages});
    return {static_cast<int>(status), results.str(), messages.str()};
}

} // namespace stirrup::test
