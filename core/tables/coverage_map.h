#pragma once

#include "core/tables/axis.h"

#include <atomic>

namespace stirrup {

/// Who owns each combination of two inputs, whatever the others are or with some of them held.
struct CoverageMap {
    struct Square {
        Pattern pattern;
        std::vector<int> owners;    ///< The first few rows that win somewhere in it.
        std::optional<Pattern> gap; ///< A part of it that no row matches.
        Pattern wholeGap;           ///< That gap, also where it reaches past the square.
        bool isUnknown = false;     ///< The work ran out.

        bool isImpossible() const { return owners.empty() && !gap && !isUnknown; }
    };

    std::vector<Cell> across;
    std::vector<Cell> down;
    std::vector<Square> squares; ///< Row by row.
};

/// `held` has a value for each input that is held at one. A number with very many slots gets several to a square.
CoverageMap mapCoverage(const ConditionTable& table, int across, int down, std::span<const std::optional<double>> held,
                        const std::atomic<bool>* stop = nullptr);

} // namespace stirrup
