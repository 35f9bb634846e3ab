#pragma once

namespace stirrup::test {

/// How often this thread has called `operator new`. Link count_allocations.cpp, which replaces it.
long long allocationCount();

} // namespace stirrup::test
