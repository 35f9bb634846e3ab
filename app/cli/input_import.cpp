#include "app/cli/input_import.h"

#include "app/cli/asset_writing.h"
#include "app/cli/commands.h"
#include "core/assets/absent_keys.h"
#include "core/assets/json_writer.h"
#include "core/exchange/import_plan.h"

#include <algorithm>
#include <fmt/format.h>
#include <ostream>

namespace stirrup {

namespace {

using Standing = ImportPlan::Standing;

std::string whyLeft(Standing standing, std::string_view engine) {
    switch (standing) {
    case Standing::changedThere:
        return fmt::format("It has changed in {}. Add --update to take that in, which loses no edit of yours.", engine);
    case Standing::changedHere:
        return fmt::format("It was edited here, and has nothing new in {0}. Add --replace to go back to {0}'s.",
                           engine);
    case Standing::changedOnBoth:
        return fmt::format("It has changed both here and in {0}. Add --replace to take {0}'s.", engine);
    case Standing::inTheWay: return "It is of another type, or cannot be read: rename it.";
    default: return "It was not imported from this package. Add --replace to replace it.";
    }
}

/// Chooses by the flags, and reports what is left alone.
void choose(ImportPlan::Item& item, const ImportOptions& options, ImportPlan& plan) {
    if (item.standing == Standing::fresh || item.standing == Standing::same)
        return;
    if (options.replaces && !item.unmerged.isNull()) {
        item.tree = item.unmerged;
        item.standing = Standing::changedOnBoth;
    }
    item.isChosen = item.standing != Standing::inTheWay && (options.replaces || (options.updates && !item.losesWork()));
    if (item.isChosen)
        return;
    plan.report.push_back(
        {item.standing == Standing::changedHere ? Severity::info : Severity::error,
         "already-there",
         item.source,
         {},
         0,
         fmt::format("{} is already there, and is left as it is. {}", item.path, whyLeft(item.standing, plan.engine))});
}

/// Says what project.json gets or, without `binds`, leaves it alone and says what it would get.
void settle(ImportPlan& plan, bool binds, const Console& console) {
    for (const Json& context : plan.contexts)
        console.messages << fmt::format(
            "{} {}{}\n", binds ? "Activated" : "--bind would activate", context["context"].text(),
            context.find("priority") ? ", at priority " + writeJsonLine(context["priority"]) : "");
    for (const Json& binding : plan.bindings)
        console.messages << fmt::format("{} {}, {}: {}{}\n", binds ? "Bound" : "--bind would bind",
                                        binding["action"].text(), binding["event"].text(), binding["command"].text(),
                                        describeAdjustments(binding));
    for (const Json::Member& setting : plan.settings.members())
        console.messages << fmt::format("{} {} to {}\n", binds ? "Set" : "--bind would set", setting.name,
                                        writeJsonLine(setting.value));
    for (Diagnostic note : plan.settingsReport) {
        if (!binds)
            note.severity = std::min(note.severity, Severity::warning);
        plan.report.push_back(std::move(note));
    }
    if (!binds) {
        plan.contexts = plan.bindings = {};
        plan.settings = {};
    }
}

/// Throws FileError.
void write(ImportPlan& plan, Project& project, const Console& console) {
    const auto trees = treesToWrite(plan, project);
    Project imported = project;
    for (const auto& [path, tree] : trees)
        imported.put(assetFileFromTree(path, tree));
    imported.compile();
    std::map<std::string, std::string> files;
    std::set<std::string> precious;
    for (const auto& [path, tree] : trees) {
        files[path] = writeJson(imported.atPath(path)->canonical.tree);
        if (const auto item = std::ranges::find(plan.items, path, &ImportPlan::Item::path);
            item != plan.items.end() && item->losesWork())
            precious.insert(path);
    }
    for (const auto& [path, copy] : writeAssets(project, files, precious))
        plan.report.push_back(
            {Severity::info, "original-kept", path, {}, 0, fmt::format("what it replaces is kept as {}.", copy)});

    for (auto& [path, text] : files) // So that messages give the written files' lines.
        project.put(assetFileFromBytes(path, std::move(text)));
    project.compile();
    for (const auto& [path, tree] : trees) {
        console.results << path << '\n';
        for (const Diagnostic& problem : project.atPath(path)->canonical.diagnostics)
            if (problem.code != "unknown-type" && problem.code != absentKeyCode) // The report has these already.
                plan.report.push_back(problem);
    }
}

} // namespace

ExitCode importInput(const ImportSources& sources, Project& project, const ImportOptions& options,
                     const Console& console) {
    const auto showProgress = [&](size_t done) {
        if (done % 2000 == 0)
            console.messages << fmt::format("Read {} of {} files.", done, sources.ofEngine.files.size()) << std::endl;
        return true;
    };
    ImportPlan plan = planImport(sources.engine->readInput(sources.ofEngine, showProgress), project);
    for (ImportPlan::Item& item : plan.items)
        choose(item, options, plan);
    const bool binds = options.binds || !project.atPath(std::string(projectFileName));
    settle(plan, binds, console);
    const Diagnostics trials = tryPlan(plan, project);
    try {
        write(plan, project, console);
    } catch (const FileError& error) {
        return reportFileError(toUtf8(project.root()), error, console);
    }

    for (const Diagnostic& diagnostic : plan.report)
        console.messages << toText(diagnostic) << '\n';
    for (const Diagnostic& diagnostic : trials)
        console.messages << toText(diagnostic) << '\n';
    const auto count = [&](Severity severity) {
        return std::ranges::count(plan.report, severity, &Diagnostic::severity);
    };
    std::string_view verdict = " All else is exact.";
    if (plan.items.empty())
        verdict = " No input action, mapping context, character or montage was found.";
    else if (hasErrors(plan.report) || std::ranges::count(plan.report, "encoding", &Diagnostic::code) > 0)
        verdict = "";
    console.messages << fmt::format(
        "Assets imported: {}. Up to date: {}. Approximated or left out: {}. Errors: {}.{}\n",
        std::ranges::count(plan.items, true, &ImportPlan::Item::isChosen),
        std::ranges::count(plan.items, Standing::same, &ImportPlan::Item::standing), count(Severity::warning),
        count(Severity::error), verdict);
    return hasErrors(plan.report) || plan.items.empty() ? ExitCode::badContent : ExitCode::fine;
}

} // namespace stirrup
