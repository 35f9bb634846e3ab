#pragma once

#include <string>

namespace stirrup {

/// A count for a message, such as "200,000", whatever the locale.
inline std::string writeCount(double count) {
    std::string text = std::to_string(static_cast<unsigned long long>(count));
    for (size_t end = text.size(); end > 3; end -= 3)
        text.insert(end - 3, 1, ',');
    return text;
}

} // namespace stirrup
