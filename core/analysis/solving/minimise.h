// NLopt, behind the little of it that is used.
#pragma once

#include <functional>
#include <span>
#include <vector>

namespace stirrup {

struct Minimising {
    enum class Method {
        alongSlopes, ///< SLSQP. The only one that takes constraints, and asks for slopes.
        byModel,     ///< BOBYQA, for a smooth valley.
        bySimplex,   ///< Subplex, for one with steps.
        everywhere,  ///< DIRECT-L, which ignores the start.
    };
    /// It fills in `slopes` unless that is empty.
    using Function = std::function<double(std::span<const double> at, std::span<double> slopes)>;

    Method method = Method::alongSlopes;
    std::vector<double> start;
    std::vector<double> lowest;
    std::vector<double> highest;
    Function objective;
    std::vector<Function> zeros;
    std::vector<Function> negatives;
    double firstStep = 0.3;
    double smallestStep = 1e-6;
    int mostTries = 100;
    std::function<bool()> isDone;
};

/// The functions keep whatever they want of the points that it tries.
void minimise(const Minimising& task);

} // namespace stirrup
