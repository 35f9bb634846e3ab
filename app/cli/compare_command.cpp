#include "app/cli/compare_command.h"

#include "app/cli/commands.h"
#include "app/cli/trace_commands.h"
#include "core/analysis/comparison.h"

#include <fmt/format.h>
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

ExitCode report(const Comparison& result, const CompareOptions& options, const Console& console) {
    if (!result.difference) {
        console.results << fmt::format("No difference in {} ticks.\n", result.ticks);
        if (result.isOfPositionsOnly)
            console.results << "At the two rates only the players' positions are compared, from 1 cm apart.\n";
        return ExitCode::fine;
    }
    if (result.leavesEditsOut)
        console.results << "They play alike only because of the take's edits. This is without them.\n";
    if (options.tickRate && !result.isOfPositionsOnly)
        console.results << "This is with both at the take's own tick rate.\n";
    console.results << fmt::format("They first differ at tick {} ({:.2f} s): {}.\n", result.difference->tick,
                                   result.difference->time,
                                   describe(*result.difference, "in the first", "in the second"))
                    << fmt::format("{} is up to {:.1f} cm apart, and {:.1f} cm at the end.\n",
                                   result.player == 0 ? "The first player" : fmt::format("Player {}", result.player),
                                   result.widestGap, result.finalGap);
    return ExitCode::badContent;
}

/// Where the other has a take of its own by that name, that is what `play` gives there.
ExitCode compareTakes(const Variant& first, const Project& other, const FoundTake& shared,
                      const CompareOptions& options, const Console& console) {
    const Comparison onOneInput = compare(first, {other, shared.take, options.tickRate});
    const FoundTake own = onOneInput.difference ? shared : findTake(other, options.take);
    if (!own.exists || own.file->bytes == shared.file->bytes)
        return report(onOneInput, options, console);
    return withTake(other, own, console, [&] {
        const Comparison eachOnItsOwn = compare(first, {other, own.take, options.tickRate});
        if (eachOnItsOwn.difference)
            console.results << "They play the first one's take alike, but the second has another of that name. This is "
                               "with each on its own.\n";
        return report(eachOnItsOwn, options, console);
    });
}

} // namespace

ExitCode runCompare(const Project& project, const CompareOptions& options, const Console& console) {
    if (namesATrace(options.other))
        return runCompareWithTrace(project, options, console);
    if (options.tolerance)
        return refuse("--tolerance goes with a .jsonl trace. Two projects are compared exactly.", console);
    return withProjectOrBundle(options.other, console, [&](const Project& other) {
        const FoundTake first = takeFor(project, project, other, options.take);
        return withTake(project, first, console, [&] {
            const FoundTake second = takeFor(other, project, other, options.take);
            return withTake(other, second, console, [&] {
                return compareTakes({project, first.take}, other, second, options, console);
            });
        });
    });
}

} // namespace stirrup
