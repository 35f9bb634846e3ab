#include "app/cli/cli.h"
#include "app/terminal/terminal.h"

#include <iostream>

int main(int argc, char** argv) {
    std::vector<std::string> arguments = stirrup::openTerminal(argc, argv);
    std::ios::sync_with_stdio(false);
    return static_cast<int>(stirrup::runCli(std::move(arguments), {std::cout, std::cerr}));
}
