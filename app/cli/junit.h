#pragma once

#include "core/analysis/project_tests.h"

namespace stirrup {

std::string toJunitXml(std::span<const TestResult> results);

} // namespace stirrup
