#pragma once

#include "tests/support/temp_folder.h"

namespace stirrup::test {

/// Adds assets to a copy of the sample until it has about `total`. Of every ten, four are actions, and one each is a
/// context that maps them, a character, a weapon, a montage, a table and a take. None has a problem.
void addFiller(const TempFolder& sample, int total);

} // namespace stirrup::test
