#include "app/cli/commands.h"

#include "app/cli/valid_text.h"
#include "app/templates/templates.h"
#include "core/assets/files.h"
#include "core/assets/json_writer.h"
#include "core/models/loaders.h"
#include "core/replay/playback.h"
#include "core/replay/trace.h"

#include <fmt/format.h>

#include "core/analysis/advice/advice.h"
#include "core/assets/folder_writer.h"
#include "core/assets/names.h"
#include "core/project/bundle.h"
#include <ostream>

namespace stirrup {
namespace {

void print(std::ostream& out, const Diagnostics& diagnostics) {
    for (const Diagnostic& diagnostic : diagnostics)
        out << toText(diagnostic) << '\n';
}

Diagnostics errorsOf(const Project& project) {
    Diagnostics errors = project.diagnostics();
    std::erase_if(errors, [](const Diagnostic& d) { return d.severity != Severity::error; });
    return errors;
}

bool hasProjectFile(const Project& project) {
    return project.atPath(std::string(projectFileName)) != nullptr;
}

std::string counted(std::ptrdiff_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

} // namespace

ExitCode reportFileError(const std::string& path, const FileError& error, const Console& console) {
    console.messages << path << ": error: " << error.what() << '\n';
    return ExitCode::badContent;
}

bool reportErrors(const Project& project, const Console& console) {
    const Diagnostics errors = errorsOf(project);
    print(console.messages, errors);
    return !errors.empty();
}

ExitCode withAsset(const Project& project, std::string_view name, std::string_view type, const Console& console,
                   const std::function<ExitCode(const Asset&)>& run) {
    const Asset* asset = project.named(name) ? project.named(name) : project.named(toUtf8(toPath(name).stem()));
    if (!asset || (asset->type && !asset->isOfType(type))) {
        const auto known = project.catalog().namesOfType(type);
        console.messages << fmt::format("error: there is no {} named {}.{}\n", type, inQuotes(name),
                                        known.empty() ? " The project has none." : suggestOrList(name, known));
        return ExitCode::badCommandLine;
    }
    for (const Diagnostic& diagnostic : asset->canonical.diagnostics)
        if (diagnostic.severity == Severity::error)
            console.messages << toText(diagnostic) << '\n';
    return asset->hasErrors() || !asset->isReadable() ? ExitCode::badContent : run(*asset);
}

ExitCode refuse(std::string_view message, const Console& console) {
    console.messages << "error: " << message << '\n';
    return ExitCode::badCommandLine;
}

bool recoverFolder(const std::filesystem::path& root, const Console& console) {
    const auto report = undoInterruptedWrite(root);
    if (report)
        console.messages << toText(*report) << '\n';
    return !report || report->severity != Severity::error;
}

ExitCode withProject(const std::string& folder, const Console& console,
                     const std::function<ExitCode(const Project&)>& run) {
    const auto root = projectFolderAt(toPath(folder));
    if (!root) {
        console.messages << folder << ": error: there is no such folder. Give the folder that holds project.json.\n";
        return ExitCode::badCommandLine;
    }
    return recoverFolder(*root, console) ? run(Project::open(*root, fileLoaders)) : ExitCode::badContent;
}

ExitCode withProjectOrBundle(const std::string& path, const Console& console,
                             const std::function<ExitCode(const Project&)>& run) {
    const auto folder = projectFolderAt(toPath(path));
    const std::filesystem::path bundle = folder ? *folder / bundleFileName : toPath(path);
    if (!stampOf(bundle) || (folder && stampOf(*folder / projectFileName)))
        return withProject(path, console, run);
    try {
        return run(openBundle(bundle));
    } catch (const FileError& error) {
        return reportFileError(toUtf8(bundle), error, console);
    }
}

ExitCode runNew(const std::string& folder, const std::string& templateName, const Console& console) {
    try {
        createProject(toPath(folder), templateName);
    } catch (const FileError& error) {
        return reportFileError(folder, error, console);
    }
    console.messages << fmt::format("Made a project in {0}. Open it with: stirrup-studio \"{0}\"\n", folder);
    return ExitCode::fine;
}

ExitCode runCheck(Project project, bool asJson, const Console& console) {
    project.setAdviser(adviseOnInput);
    for (const LongCheck& check : project.longChecks())
        project.finish(check, check.run());
    const Diagnostics diagnostics = project.diagnostics();
    if (asJson) {
        Json::Array list;
        for (const Diagnostic& d : diagnostics) {
            Json::Object fields{{"severity", nameOf(d.severity)}, {"code", d.code},
                                {"file", asValidText(d.file)},    {"line", std::max(d.line, 1)},
                                {"pointer", d.pointer},           {"message", asValidText(d.message)}};
            fields.insert(fields.end(), d.details.begin(), d.details.end());
            list.emplace_back(std::move(fields));
        }
        console.results << writeJson(list);
    } else {
        print(console.results, diagnostics);
        console.results.flush();
        const auto count = [&](Severity severity) {
            return counted(std::ranges::count(diagnostics, severity, &Diagnostic::severity), nameOf(severity));
        };
        console.messages << fmt::format("Checked {}: {}, {}.\n", counted(std::ssize(project.assets()), "file"),
                                        count(Severity::error), count(Severity::warning));
    }
    return hasErrors(diagnostics) ? ExitCode::badContent : ExitCode::fine;
}

ExitCode withTake(const Project& project, const FoundTake& found, const Console& console,
                  const std::function<ExitCode()>& run) {
    if (!found.exists) {
        console.messages << "error: " << found.diagnostics.front().message << '\n';
        return ExitCode::badCommandLine;
    }
    print(console.messages, found.diagnostics);
    for (const Diagnostic& error : errorsOf(project))
        if (std::ranges::count(found.diagnostics, error) == 0)
            console.messages << toText(error) << '\n';
    return found.take && hasProjectFile(project) ? run() : ExitCode::badContent;
}

ExitCode runPlay(const Project& project, const std::string& take, const Console& console) {
    const FoundTake found = findTake(project, take);
    return withTake(project, found, console, [&] {
        for (Playback playback(found.take, project); !playback.isOver() && console.results;) {
            playback.tick();
            console.results << writeJsonLine(traceOf(playback)) << '\n';
        }
        return ExitCode::fine;
    });
}

} // namespace stirrup
