#pragma once

#include "core/analysis/solving/landscape.h"

namespace stirrup {

inline constexpr size_t mostDials = 12;

struct Solution {
    bool isMet = false;
    Values values; ///< If it is not met, those that come nearest.
    Readings before;
    Readings after;
    std::string obstacle; ///< What is in the way, in sentences.
};

/// The round values nearest to the present ones that meet every want.
Solution solve(const Project& project, std::span<const Dial> dials, std::span<const Want> wants, Progress& progress);

/// What a designer would change for these: one field for each.
std::vector<Dial> usualDialsFor(const Project& project, std::span<const Want> wants);

/// The numbers of the figure's own asset that have a say in it, the usual ones first.
std::vector<Dial> dialsThatMove(const Project& project, const FigureRef& figure, Progress& progress);

} // namespace stirrup
