#pragma once

#include "core/project/project.h"

namespace stirrup {

struct TestResult {
    std::string name;
    std::string file;
    Diagnostics failures;
    size_t expectations = 0;
    Diagnostics warnings; ///< Of a take, with those that show only as it is played.

    bool isSkipped() const { return failures.empty() && expectations == 0; }
};

/// Checks the expectations of every take, air drop, character and weapon. Once `stop` is set, what it gives is of no
/// use.
std::vector<TestResult> runTests(const Project& project, const std::atomic<bool>* stop = nullptr);

} // namespace stirrup
