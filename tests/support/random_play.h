#pragma once

#include "core/project/take.h"
#include "tests/support/random.h"

namespace stirrup::test {

/// What a restless player of the sample does in one tick.
std::vector<TakeEvent> randomInput(Random& random, int player = 0);

} // namespace stirrup::test
