#pragma once

#include "core/analysis/project_tests.h"

namespace stirrup {

std::string toJunitXml(std::span<const TestResult> results);

/// Whether a report can go here with nothing lost: there is no file, an empty one, or an earlier report of ours.
bool isFreeForJunit(const std::filesystem::path& path);

} // namespace stirrup
