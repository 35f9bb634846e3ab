#include "app/terminal/terminal.h"

namespace stirrup {

std::vector<std::string> openTerminal(int count, char** arguments) {
    return {arguments + 1, arguments + count};
}

void leaveTerminal() {}

bool hasTerminal() {
    return true;
}

} // namespace stirrup
