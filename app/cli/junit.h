#pragma once

#include "core/assets/diagnostic.h"

namespace stirrup {

struct TestResult {
    std::string name;
    std::string file;
    Diagnostics failures;
};

std::string toJunitXml(std::span<const TestResult> results);

} // namespace stirrup
