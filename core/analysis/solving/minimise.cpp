#include "core/analysis/solving/minimise.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <deque>
#include <memory>
#include <nlopt.h>

namespace stirrup {

namespace {

struct Callback {
    const Minimising& task;
    const Minimising::Function& function;
    nlopt_opt optimiser;
};

double callBack(unsigned size, const double* at, double* slopes, void* data) {
    const Callback& callback = *static_cast<Callback*>(data);
    const std::span<const double> point(at, size);
    if (!std::ranges::all_of(point, [](double value) { return std::isfinite(value); })) {
        nlopt_force_stop(callback.optimiser);
        return 0;
    }
    const double value = callback.function(point, {slopes, slopes ? size : 0});
    if (callback.task.isDone && callback.task.isDone())
        nlopt_force_stop(callback.optimiser);
    return value;
}

} // namespace

void minimise(const Minimising& task) {
    if (task.start.empty() || (task.isDone && task.isDone()))
        return;
    constexpr std::array algorithms{NLOPT_LD_SLSQP, NLOPT_LN_BOBYQA, NLOPT_LN_SBPLX, NLOPT_GN_DIRECT_L};
    const std::unique_ptr<nlopt_opt_s, void (*)(nlopt_opt)> owner(
        nlopt_create(algorithms[static_cast<size_t>(task.method)], static_cast<unsigned>(task.start.size())),
        nlopt_destroy);
    nlopt_opt optimiser = owner.get();
    std::deque<Callback> callbacks;
    const auto dataOf = [&](const Minimising::Function& function) {
        return &callbacks.emplace_back(Callback{task, function, optimiser});
    };
    nlopt_set_min_objective(optimiser, callBack, dataOf(task.objective));
    for (const Minimising::Function& zero : task.zeros)
        nlopt_add_equality_constraint(optimiser, callBack, dataOf(zero), 1e-6);
    for (const Minimising::Function& negative : task.negatives)
        nlopt_add_inequality_constraint(optimiser, callBack, dataOf(negative), 1e-6);

    std::vector<double> at = task.start;
    std::vector<double> steps;
    for (size_t index = 0; index < at.size(); ++index) {
        at[index] = std::clamp(at[index], task.lowest[index], task.highest[index]);
        steps.push_back(std::clamp((task.highest[index] - task.lowest[index]) / 4, 1e-9, task.firstStep));
    }
    nlopt_set_lower_bounds(optimiser, task.lowest.data());
    nlopt_set_upper_bounds(optimiser, task.highest.data());
    nlopt_set_initial_step(optimiser, steps.data());
    nlopt_set_xtol_abs1(optimiser, task.smallestStep);
    nlopt_set_maxeval(optimiser, task.mostTries);
    double least = 0;
    nlopt_optimize(optimiser, at.data(), &least); // However it ends, the best point so far is the result.
}

} // namespace stirrup
