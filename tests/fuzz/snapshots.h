#pragma once

#include <string>
#include <vector>

namespace stirrup::test {

/// Each is a byte that picks a sample, and then a snapshot without its mark and its length, which would turn nearly
/// every mutation away at the door.
std::vector<std::string> snapshotSeeds();

/// Restores it and, if it is accepted, plays on and reads all that there is.
void fuzzSnapshot(std::string_view bytes);

} // namespace stirrup::test
