#include "app/terminal/terminal.h"

namespace stirrup {

std::vector<std::string> openTerminal(int count, char** arguments) {
    return {arguments + 1, arguments + count};
}

bool hasTerminal() {
    return true;
}

} // namespace stirrup
