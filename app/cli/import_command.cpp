#include "app/cli/import_command.h"

#include "app/cli/asset_writing.h"
#include "app/cli/commands.h"
#include "app/templates/templates.h"
#include "core/assets/files.h"
#include "core/assets/json_reader.h"
#include "core/assets/json_writer.h"
#include "core/assets/names.h"
#include "core/exchange/sheets/table_import.h"
#include <algorithm>
#include <fmt/format.h>
#include <map>
#include <ostream>

namespace stirrup {

namespace fs = std::filesystem;

namespace {

/// Where a table of this name goes. Throws FileError if it may not.
std::string pathFor(const std::string& name, const Project& project, bool replaces) {
    const std::string folded = foldName(name);
    if (name.empty() || name.starts_with('.') || folded.ends_with(".bundle") || folded.ends_with(".schema"))
        throw FileError("its name cannot be a table's. Rename the file.");
    const Asset* existing = project.named(name);
    if (existing && !sameName(existing->name, name))
        throw FileError(
            fmt::format("{} is a former name of {}, and a game may still ask for that by it. If the sheet is "
                        "stale, delete it. Otherwise rename it.",
                        inQuotes(name), existing->file->path));
    if (!existing) {
        std::string path = fmt::format("{}/{}.json", findAssetType(ConditionTable::typeName)->folder, name);
        if (stampOf(project.root() / toPath(path)))
            throw FileError(fmt::format("{} is in the way, and is no asset. Rename one of them.", path));
        return path;
    }
    if (existing->type && !existing->isOfType(ConditionTable::typeName))
        throw FileError(
            fmt::format("{} has the same name, and is no table. Rename one of them.", existing->file->path));
    if (!existing->isReadable()) {
        const auto cause = std::ranges::max_element(existing->file->diagnostics, {}, &Diagnostic::severity);
        throw FileError(fmt::format("{} has the same name and cannot be read, so it is never written over: {}",
                                    existing->file->path, cause->message));
    }
    if (!replaces)
        throw FileError(
            fmt::format("{} is already there. Add --replace to replace it, or rename the file.", existing->file->path));
    return existing->file->path;
}

std::string tableNameOf(const fs::path& sheet) {
    return std::string(trim(toUtf8(sheet.stem())));
}

std::string verdictOn(const SheetTable& table) {
    const size_t rows = table.tree["rows"].items().size();
    if (table.leavesLinesOut())
        return fmt::format("{} rows, without the lines named above", rows);
    return fmt::format("all {} rows, {}", rows, table.diagnostics.empty() ? "exact" : "with the guesses above");
}

/// No table names another, so the project need not take one in before the next is read.
bool importSheet(const fs::path& file, const Project& project, bool replaces, const Console& console) {
    const std::string path = pathFor(tableNameOf(file), project, replaces);
    SheetTable table = importTable(readFile(file, mostBytesInFile), project, path);
    for (Diagnostic& diagnostic : table.diagnostics) {
        diagnostic.file = toUtf8(file);
        console.messages << toText(diagnostic) << '\n';
    }
    if (table.tree.isNull())
        return false;
    if (!stampOf(project.root() / projectFileName)) {
        createProject(project.root(), "empty");
        console.messages << "Made a project in " << toUtf8(project.root()) << ".\n";
    }
    for (const auto& [replaced, copy] : writeAssets(project, {{path, writeJson(table.tree)}}, {path}))
        console.messages << fmt::format("{}: info: what it replaces is kept as {}.\n", replaced, copy);
    console.results << path << '\n';
    console.messages << fmt::format("{}: {}.\n", path, verdictOn(table));
    return true;
}

} // namespace

ExitCode runImport(const std::string& source, const std::string& folder, const ImportOptions& options,
                   const Console& console) {
    if (std::error_code error; !exists(toPath(source), error)) {
        console.messages << source << ": error: there is no such file or folder. Check its path.\n";
        return ExitCode::badCommandLine;
    }
    const ImportSources sources = findSources(toPath(source));
    if (sources.sheets.empty() && !sources.engine)
        return reportFileError(source,
                               FileError("the folder holds no .uasset, DefaultInput.ini, project.godot, .inputactions, "
                                         "CSV, TSV or .xlsx file. Check its path."),
                               console);

    const fs::path root = throughLinks(projectFolderAt(toPath(folder)).value_or(toPath(folder)));
    for (fs::path outer = root; !stampOf(root / projectFileName) && outer.has_relative_path();) {
        if (outer = outer.parent_path(); readAssetFile(outer, std::string(projectFileName))->type) {
            console.messages << fmt::format("{}: error: this folder is inside the project {}. Give that one.\n", folder,
                                            toUtf8(outer));
            return ExitCode::badCommandLine;
        }
    }
    if (!recoverFolder(root, console))
        return ExitCode::badContent;
    Project project = Project::open(projectFolderAt(toPath(folder)).value_or(toPath(folder)));
    ExitCode result = sources.engine ? importInput(sources, project, options, console) : ExitCode::fine;
    std::map<std::string, int> sheetsByName;
    for (const fs::path& file : sources.sheets)
        ++sheetsByName[foldName(tableNameOf(file))];
    for (const fs::path& file : sources.sheets) {
        try {
            if (sheetsByName[foldName(tableNameOf(file))] > 1)
                throw FileError(
                    "another sheet in the folder has the same name. Rename one of them, or import it alone.");
            result = importSheet(file, project, options.replaces, console) ? result : ExitCode::badContent;
        } catch (const FileError& error) {
            result = reportFileError(toUtf8(file), error, console);
        }
    }
    return result;
}

} // namespace stirrup
