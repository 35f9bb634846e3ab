#include "app/cli/solve_command.h"

#include "app/cli/asset_writing.h"
#include "app/cli/commands.h"
#include "app/cli/progress_lines.h"
#include "core/analysis/solving/fit.h"
#include "core/analysis/solving/solve.h"
#include "core/assets/json_writer.h"
#include "core/assets/names.h"
#include "core/exchange/unreal/engine_takes.h"

#include <cmath>
#include <fmt/format.h>

namespace stirrup {

namespace {

Json readingAsJson(std::optional<double> reading) {
    return reading ? Json(std::round(*reading * 1e4) / 1e4) : Json();
}

/// Such as "120", "1.2m", "550 ms" or "95%".
std::optional<double> amountOf(std::string_view text, const FigureRef& figure) {
    constexpr auto units = std::to_array<std::tuple<std::string_view, std::string_view, double>>(
        {{"cm", "cm", 1}, {"ms", "s", 0.001}, {"m", "cm", 100}, {"s", "s", 1}, {"%", "share", 0.01}});
    text = trim(text);
    for (const auto& [ending, unit, factor] : units)
        if (text.ends_with(ending) && unit == (figure.isShare() ? "share" : figure.unit()))
            if (const auto number = parseNumber(trim(text.substr(0, text.size() - ending.size()))))
                return withDigits(*number * factor, 12);
    return parseNumber(text);
}

/// Such as "jump.height=120" or "jump.widestGap>=600".
std::optional<Want> readWant(const Project& project, const std::string& text, int tickRate, std::string& problem) {
    const size_t equals = text.rfind('=');
    if (equals == std::string::npos || equals == 0) {
        problem = fmt::format("{} has no value. Write one such as jump.height=120.", inQuotes(text));
        return std::nullopt;
    }
    const char sign = text[equals - 1];
    const std::string name = text.substr(0, sign == '<' || sign == '>' ? equals - 1 : equals);
    const std::optional<FigureRef> figure = findFigure(project, trim(name), tickRate, problem);
    if (!figure)
        return std::nullopt;
    const std::optional<double> amount = amountOf(text.substr(equals + 1), *figure);
    if (!amount || *amount < 0 || *amount > (figure->isShare() ? 1 : largestNumber / 10)) {
        problem =
            fmt::format("{} is no value for {}. Give {}.", inQuotes(text.substr(equals + 1)), trim(name),
                        figure->isShare() ? "a share from 0 to 1, or one such as 95%"
                                          : fmt::format("a number from 0 to 100000000{}, with a point for its decimals",
                                                        figure->unit().empty()  ? ""
                                                        : figure->unit() == "s" ? " in s or ms"
                                                                                : " in cm or m"));
        return std::nullopt;
    }
    if (sign == '>')
        return Want{*figure, *amount, largestNumber, *amount};
    return sign == '<' ? Want{*figure, -largestNumber, *amount, *amount} : Want::exactly(*figure, *amount);
}

std::optional<Want> readLock(const Project& project, const std::string& name, int tickRate, std::string& problem) {
    const std::optional<FigureRef> figure = findFigure(project, name, tickRate, problem);
    if (!figure)
        return std::nullopt;
    Draft draft(project);
    if (const std::optional<double> now = measure(draft, std::array{*figure}).front())
        return Want::exactly(*figure, *now);
    problem = fmt::format("{} never happens with the present values, so it cannot be locked.", name);
    return std::nullopt;
}

/// Writes the values, if that is asked for.
ExitCode deliver(const Project& project, std::span<const Dial> dials, const Values& values, const SolveOptions& options,
                 const Console& console) {
    std::map<std::string, std::string> texts;
    for (const auto& [path, tree] : treesWith(project, dials, values))
        texts[path] = writeJson(canonicalize(tree, *project.atPath(path)->type->shape, project.catalog()).tree);
    Draft draft(project, dials);
    draft.turnTo(values);
    for (const auto& [path, text] : texts)
        for (const Diagnostic& miss : checkPins(draft.compiled(), *draft.compiled().atPath(path)))
            console.messages << fmt::format("{}: warning: with these values a pinned figure fails: {}\n", path,
                                            miss.message);
    if (texts.empty() || !options.writes) {
        console.messages << (texts.empty() ? "No value has to change.\n" : "Nothing is written without --write.\n");
        return ExitCode::fine;
    }
    try {
        for (const auto& [path, copy] : writeAssets(project, texts))
            console.messages << fmt::format("{}: info: the original is kept as {}.\n", path, copy);
    } catch (const FileError& error) {
        return reportFileError(toUtf8(project.root()), error, console);
    }
    for (const auto& [path, text] : texts)
        console.messages << "Wrote " << path << ".\n";
    return ExitCode::fine;
}

Json valuesAsJson(std::span<const Dial> dials, const Values& values) {
    Json named = Json::Object{};
    for (size_t index = 0; index < dials.size(); ++index)
        named.set(dials[index].name(), values[index]);
    return named;
}

std::string changeOf(const Dial& dial, double value) {
    if (value == dial.present)
        return fmt::format("{}: stays {}", dial.name(), writeNumber(value));
    return fmt::format("{}: {} -> {}", dial.name(), writeNumber(dial.present), writeNumber(value));
}

ExitCode solveForWants(const Project& project, std::span<const Dial> dials, std::span<const Want> wants,
                       const SolveOptions& options, const Console& console) {
    Progress progress = progressOn(console);
    const Solution solution = solve(project, dials, wants, progress);
    if (options.asJson) {
        Json figures = Json::Object{};
        for (size_t index = 0; index < wants.size(); ++index)
            figures.set(wants[index].figure.nameIn(project), readingAsJson(solution.after[index]));
        console.results << writeJson(Json::Object{
            {"met", solution.isMet}, {"values", valuesAsJson(dials, solution.values)}, {"figures", figures}});
    } else {
        console.results << (solution.isMet ? "" : "The nearest that it gets:\n");
        for (size_t index = 0; index < dials.size(); ++index)
            console.results << changeOf(dials[index], solution.values[index]) << '\n';
        for (size_t index = 0; index < wants.size(); ++index) {
            const Want& want = wants[index];
            console.results << fmt::format(
                "{}: {} -> {}{}\n", want.figure.nameIn(project), want.figure.describe(solution.before[index]),
                want.figure.describe(solution.after[index]),
                want.isMetBy(solution.after[index]) ? "" : ", and not " + want.figure.describe(want.aim));
        }
    }
    if (solution.isMet)
        return deliver(project, dials, solution.values, options, console);
    console.messages << "error: that cannot be met, so nothing is written. " << solution.obstacle << '\n';
    return ExitCode::badContent;
}

void printFit(const Fit& fit, std::span<const Dial> dials, bool asJson, const Console& console) {
    if (asJson) {
        console.results << writeJson(Json::Object{{"values", valuesAsJson(dials, fit.values)},
                                                  {"gapBefore", readingAsJson(fit.gapBefore)},
                                                  {"gapAfter", readingAsJson(fit.gapAfter)}});
        return;
    }
    for (size_t index = 0; index < dials.size(); ++index)
        console.results << changeOf(dials[index], fit.values[index])
                        << (fit.matters[index] ? "\n" : ", since the trace says nothing about it\n");
    if (fit.gapBefore && fit.gapAfter)
        console.results << fmt::format("The player was up to {:.1f} cm from the trace, and is up to {:.1f} cm.\n",
                                       *fit.gapBefore, *fit.gapAfter);
}

ExitCode solveForTrace(const Project& project, std::span<const Dial> dials, const SolveOptions& options,
                       const Console& console) {
    const std::string& file = options.fit.front();
    if (!stampOf(toPath(file)))
        return refuse(fmt::format("there is no file {}. Give --fit the trace first, and then its take.", file),
                      console);
    const FoundTake found = findTakeOrCalibration(project, options.fit.back());
    return withTake(project, found, console, [&] {
        Diagnostics problems;
        const std::optional<RecordedTrace> trace = readTraceFile(toPath(file), problems);
        if (trace)
            problems = checkTraceIsOf(*trace, *found.take, found.file ? found.file->name() : options.fit.back());
        for (const Diagnostic& problem : problems)
            console.messages << toText(problem) << '\n';
        if (!trace || !problems.empty())
            return ExitCode::badContent;
        Progress progress = progressOn(console);
        const Fit fit = fitToTrace(project, dials, *trace, found.take, progress);
        if (!fit.problem.empty()) {
            console.messages << file << ": error: " << fit.problem << '\n';
            return ExitCode::badContent;
        }
        printFit(fit, dials, options.asJson, console);
        return deliver(project, dials, fit.values, options, console);
    });
}

} // namespace

ExitCode runFeel(const Project& project, const std::vector<std::string>& names, int tickRate, const Console& console) {
    if (reportErrors(project, console))
        return ExitCode::badContent;
    if (project.definitions().settings->character.name.empty())
        console.messages << "info: the project names no character, so it moves on the default values.\n";
    std::vector<FigureRef> figures = names.empty() ? figuresOf(project, tickRate) : std::vector<FigureRef>();
    for (const std::string& name : names) {
        std::string problem;
        const std::optional<FigureRef> figure = findFigure(project, name, tickRate, problem);
        if (!figure)
            return refuse(problem, console);
        figures.push_back(*figure);
    }
    Draft draft(project);
    const Readings readings = measure(draft, figures);
    Json::Object named;
    for (size_t index = 0; index < figures.size(); ++index)
        named.push_back({figures[index].nameIn(project), readingAsJson(readings[index])});
    console.results << writeJson(named);
    return ExitCode::fine;
}

ExitCode runSolve(const Project& project, const SolveOptions& options, const Console& console) {
    if (options.wanted.empty() && options.fit.empty())
        return refuse("say what to solve for, as in --want jump.height=120, or give --fit a trace.", console);
    if (reportErrors(project, console))
        return ExitCode::badContent;
    std::string problem;
    std::vector<Want> wants;
    for (const auto& [texts, read] : {std::pair(&options.wanted, &readWant), {&options.locked, &readLock}}) {
        for (const std::string& text : *texts) {
            const std::optional<Want> want = read(project, text, options.tickRate, problem);
            if (!want)
                return refuse(problem, console);
            const std::string name = want->figure.nameIn(project);
            for (const Want& other : wants)
                if (other.figure.nameIn(project) == name && (other.least > want->most || other.most < want->least))
                    return refuse(fmt::format("{} is asked for twice, with values that differ. Keep one.", name),
                                  console);
            wants.push_back(*want);
        }
    }
    std::vector<Dial> dials;
    for (const std::string& name : options.varied) {
        const std::optional<Dial> dial = findDial(project, name, problem);
        if (!dial)
            return refuse(problem, console);
        if (std::ranges::count(dials, dial->name(), &Dial::name) == 0)
            dials.push_back(*dial);
    }
    if (options.varied.empty())
        dials = options.fit.empty() ? usualDialsFor(project, wants) : usualDialsToFit(project);
    if (dials.empty())
        return refuse("the project names no character, so there is nothing to change. Make one, and choose it.",
                      console);
    if (dials.size() > mostDials)
        return refuse(fmt::format("at most {} fields can move at once. Leave some out.", mostDials), console);
    return options.fit.empty() ? solveForWants(project, dials, wants, options, console)
                               : solveForTrace(project, dials, options, console);
}

} // namespace stirrup
