#pragma once

#include "core/analysis/recorded_trace.h"
#include "core/analysis/solving/landscape.h"

namespace stirrup {

/// Each try plays the whole take, so a longer one is refused.
inline constexpr int mostTicksFitted = 20'000;

struct Fit {
    std::string problem; ///< Why there is nothing to fit, if there is not.
    Values values;
    std::vector<bool> matters; ///< For each dial: whether the trace says anything about it.
    // The furthest that a player gets from the trace, in cm. Nothing if that has no positions.
    std::optional<double> gapBefore;
    std::optional<double> gapAfter;
};

/// The values with which the players' positions, velocities, angles and health come nearest to the trace's. The trace
/// must be of this take.
Fit fitToTrace(const Project& project, std::span<const Dial> dials, const RecordedTrace& trace,
               const std::shared_ptr<const Take>& take, Progress& progress);

/// The main numbers of the project's character.
std::vector<Dial> usualDialsToFit(const Project& project);

} // namespace stirrup
