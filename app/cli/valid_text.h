#pragma once

#include <string>

namespace stirrup {

/// As UTF-8, which XML and JSON must be and a file's name need not.
std::string asValidText(const std::string& text);

} // namespace stirrup
