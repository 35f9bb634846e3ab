#pragma once

#include "app/cli/cli.h"
#include "core/analysis/long_work.h"

#include <chrono>
#include <ostream>

namespace stirrup {

/// Says every two seconds how far a search has got, so a quick one says nothing.
inline Progress progressOn(const Console& console) {
    using namespace std::chrono_literals;
    return Progress(nullptr, [&console, due = std::chrono::steady_clock::now() + 2s](double share) mutable {
        if (std::chrono::steady_clock::now() < due)
            return;
        due = std::chrono::steady_clock::now() + 2s;
        console.messages << "Searching: " << static_cast<int>(share * 100) << "% of the most that it will try."
                         << std::endl;
    });
}

} // namespace stirrup
