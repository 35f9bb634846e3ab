#include "app/cli/compare_command.h"

#include "app/cli/commands.h"
#include "core/analysis/comparison.h"

#include <fmt/core.h>
#include <ostream>

namespace stirrup {

namespace {

/// Both get the same input: a take that is an asset is the first's, if that has it.
FoundTake takeFor(const Project& project, const Project& first, const Project& second, const std::string& name) {
    for (const Project* owner : {&first, &second})
        if (const Asset* asset = owner->named(name); asset && asset->isOfType(Take::typeName))
            return prepareTake(project, project.compileAlone(asset->file));
    const bool isBesideFirst = !stampOf(toPath(name)) && stampOf(first.root() / toPath(name));
    return findTake(project, isBesideFirst ? toUtf8(first.root() / toPath(name)) : name);
}

ExitCode report(const Comparison& result, const Console& console) {
    if (!result.difference) {
        console.results << fmt::format("No difference in {} ticks.\n", result.second.points.size() - 1);
        return ExitCode::fine;
    }
    console.results << fmt::format("They first differ at tick {} ({:.2f} s): {}.\n", result.difference->tick,
                                   result.difference->time,
                                   describe(*result.difference, "in the first", "in the second"))
                    << fmt::format("The first player is up to {:.1f} cm apart, and {:.1f} cm at the end.\n",
                                   result.widestGap, result.finalGap);
    return ExitCode::badContent;
}

} // namespace

ExitCode runCompare(const Project& project, const CompareOptions& options, const Console& console) {
    return withProjectOrBundle(options.other, console, [&](const Project& other) {
        const FoundTake first = takeFor(project, project, other, options.take);
        return withTake(project, first, console, [&] {
            const FoundTake second = takeFor(other, project, other, options.take);
            return withTake(other, second, console, [&] {
                return report(compare({project, first.take}, {other, second.take, options.tickRate}), console);
            });
        });
    });
}

} // namespace stirrup
