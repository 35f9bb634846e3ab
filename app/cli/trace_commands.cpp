#include "app/cli/trace_commands.h"

#include "app/cli/commands.h"
#include "core/analysis/recorded_trace.h"
#include "core/assets/names.h"
#include "core/exchange/unreal/engine_takes.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <ostream>

namespace stirrup {

namespace {

constexpr size_t mostGapsListed = 12;

/// Nothing if the trace is refused, which it says.
std::optional<TraceComparison> holdToTrace(const std::filesystem::path& file, const std::string& take,
                                           const Variant& preview, double tolerance, const Console& console) {
    Diagnostics problems;
    std::optional<TraceComparison> result;
    if (const std::optional<RecordedTrace> trace = readTraceFile(file, problems)) {
        problems = checkTraceIsOf(*trace, *preview.take, take);
        if (problems.empty())
            result = compareWithTrace(*trace, preview, tolerance);
    }
    if (result && result->valuesCompared == 0)
        problems.push_back({Severity::error,
                            "bad-trace",
                            toUtf8(file),
                            {},
                            1,
                            "it has none of a trace's fields, such as /players/0/position, so nothing was compared."});
    for (const Diagnostic& problem : problems)
        console.messages << toText(problem) << '\n';
    return problems.empty() ? result : std::nullopt;
}

void printGaps(const TraceComparison& result, const Console& console) {
    for (const FieldGap& gap : std::span(result.gaps).first(std::min(result.gaps.size(), mostGapsListed)))
        console.results << fmt::format("  From tick {}: {}.{}\n", gap.first.tick,
                                       describe(gap.first, "in the trace", "in the preview"),
                                       gap.widest > 0 ? fmt::format(" They get {:.4g} apart.", gap.widest) : "");
    if (result.gaps.size() > mostGapsListed)
        console.results << fmt::format("  {} more fields differ.\n", result.gaps.size() - mostGapsListed);
    if (!result.unknownFields.empty())
        console.results << fmt::format(
            "  Not compared, since the preview never has them: {}.\n",
            fmt::join(std::span(result.unknownFields).first(std::min(result.unknownFields.size(), mostGapsListed)),
                      ", "));
}

std::string verdictOn(const Comparison& found) {
    if (!found.difference)
        return fmt::format("No difference in {} ticks.", found.ticks);
    return fmt::format(
        "They first differ at tick {} ({:.2f} s). The player is up to {:.1f} cm apart, and {:.1f} cm at the end.",
        found.difference->tick, found.difference->time, found.widestGap, found.finalGap);
}

} // namespace

bool namesATrace(const std::string& path) {
    return sameName(toUtf8(toPath(path).extension()), ".jsonl");
}

ExitCode runCompareWithTrace(const Project& project, const CompareOptions& options, const Console& console) {
    if (options.tickRate)
        return refuse("a trace is compared at its take's own tick rate. Leave --tick-rate out.", console);
    if (!stampOf(toPath(options.other)))
        return refuse(fmt::format("there is no file {}. Check its path.", options.other), console);
    const FoundTake found = findTakeOrCalibration(project, options.take);
    return withTake(project, found, console, [&] {
        const std::string take = found.file ? found.file->name() : options.take;
        const auto result = holdToTrace(toPath(options.other), take, {project, found.take},
                                        options.tolerance.value_or(usualTolerance), console);
        if (!result)
            return ExitCode::badContent;
        console.results << verdictOn(result->comparison) << '\n';
        printGaps(*result, console);
        return result->gaps.empty() ? ExitCode::fine : ExitCode::badContent;
    });
}

ExitCode runCalibrate(const Project& project, const std::string& folder, double tolerance, const Console& console) {
    if (std::error_code error; !is_directory(toPath(folder), error))
        return refuse(
            fmt::format("there is no folder {}. Give the Traces folder that the editor's script wrote.", folder),
            console);
    std::error_code ignored;
    const std::filesystem::path inExport = toPath(folder) / "Traces";
    const std::filesystem::path traces = is_directory(inExport, ignored) ? inExport : toPath(folder);
    int agreeing = 0;
    int failing = 0;
    for (const std::string& name : calibrationTakeNames()) {
        const FoundTake found = findTakeOrCalibration(project, name);
        if (!found.take)
            return withTake(project, found, console, [] { return ExitCode::badContent; });
        const std::filesystem::path file = traces / (name + ".jsonl");
        const auto result =
            stampOf(file) ? holdToTrace(file, name, {project, found.take}, tolerance, console) : std::nullopt;
        console.results << fmt::format("{} ({}): ", name, found.take->description);
        if (!result) {
            console.results << "It has no usable trace. Run the editor's script with --calibrate.\n";
            ++failing;
        } else if (result->gaps.empty() && !result->previewMoves) {
            console.results << "Not tried, since its keys do nothing in this project.\n";
        } else {
            console.results << verdictOn(result->comparison) << '\n';
            printGaps(*result, console);
            ++(result->gaps.empty() ? agreeing : failing);
        }
    }
    console.results << fmt::format("{} agree, and {} do not.\n", agreeing, failing);
    return failing == 0 && agreeing > 0 ? ExitCode::fine : ExitCode::badContent;
}

} // namespace stirrup
