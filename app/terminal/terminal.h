// One file per platform.
#pragma once

#include <string>
#include <vector>

namespace stirrup {

/// Readies the standard streams to pass UTF-8 on byte for byte. Returns the arguments after the program's name, in
/// UTF-8. Call it first.
std::vector<std::string> openTerminal(int count, char** arguments);

/// Lets go of a terminal that the program has only joined, so that closing that does not end the program.
void leaveTerminal();

/// Whether anyone can read the standard error stream.
bool hasTerminal();

} // namespace stirrup
