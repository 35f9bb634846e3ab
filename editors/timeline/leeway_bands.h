#pragma once

#include "core/analysis/leeway/leeway.h"
#include "editors/timeline/lane_painting.h"

namespace stirrup {

/// A take's leeway, as the timeline draws it: a row for each key, with a band around each press.
struct LeewayBands {
    long long first = 0; ///< The tick of the history at which the take began.
    int tickRate = 60;
    std::vector<Leeway> all;

    /// For each row, the places of its bands. Those that overlap get rows of their own.
    std::vector<std::vector<size_t>> rows() const;
    QString titleOf(size_t band) const;
    /// Such as "−50 +117 ms".
    QString labelOf(size_t band) const;
    void paint(QPainter& painter, const QRect& row, const TickScale& scale, std::span<const size_t> bands) const;
};

} // namespace stirrup
