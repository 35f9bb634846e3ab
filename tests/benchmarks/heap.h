#pragma once

#include <malloc.h>

namespace stirrup::test {

/// What the process has allocated and not freed.
inline size_t heapBytes() {
    return mallinfo2().uordblks + mallinfo2().hblkhd;
}

} // namespace stirrup::test
