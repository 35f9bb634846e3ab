#include "app/cli/exchange_commands.h"

#include "app/cli/commands.h"
#include "app/templates/templates.h"
#include "core/assets/files.h"
#include "core/assets/json_reader.h"
#include "core/assets/json_writer.h"
#include "core/assets/names.h"
#include "core/exchange/table_import.h"
#include <algorithm>
#include <fmt/format.h>
#include <ostream>

namespace stirrup {

namespace fs = std::filesystem;

namespace {

bool isSheet(const fs::path& file) {
    const std::string extension = foldName(toUtf8(file.extension()));
    return extension == ".csv" || extension == ".tsv";
}

struct Sources {
    std::vector<fs::path> sheets;
    std::vector<fs::path> packages;
    fs::path ini;
};

/// A file by its extension. In a folder, sheets at its top, and Unreal's files anywhere but among build products.
Sources sourcesAt(const fs::path& source) {
    Sources found;
    const auto extensionOf = [](const fs::path& file) { return foldName(toUtf8(file.extension())); };
    std::error_code error;
    if (extensionOf(source) == ".ini")
        return {{}, {}, source};
    if (extensionOf(source) == ".uasset")
        return {{}, {source}};
    if (extensionOf(source) != ".uproject" && !is_directory(source, error))
        return {{source}};
    const fs::path folder = is_directory(source, error) ? source : absolute(source, error).parent_path();
    for (fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied, error);
         !error && entry != fs::recursive_directory_iterator(); entry.increment(error)) {
        const std::string name = toUtf8(entry->path().filename());
        if (name.starts_with('.') || name == "Saved" || name == "Intermediate" || name == "DerivedDataCache")
            entry.disable_recursion_pending();
        else if (extensionOf(entry->path()) == ".uasset")
            found.packages.push_back(entry->path());
        else if (sameName(name, "DefaultInput.ini") && entry.depth() <= 1)
            found.ini = entry->path();
        else if (isSheet(entry->path()) && entry.depth() == 0)
            found.sheets.push_back(entry->path());
    }
    std::ranges::sort(found.sheets);
    std::ranges::sort(found.packages);
    return found;
}

/// Where a table of this name goes. Throws FileError if it may not.
std::string pathFor(const std::string& name, const Project& project, bool replaces) {
    if (name.empty() || name.starts_with('.'))
        throw FileError("its name cannot be a table's. Rename the file.");
    const Asset* existing = project.named(name);
    if (!existing || !sameName(existing->name, name)) {
        std::string path = fmt::format("{}/{}.json", findAssetType(ConditionTable::typeName)->folder, name);
        if (stampOf(project.root() / toPath(path)))
            throw FileError(fmt::format("{} is in the way, and is no asset. Rename one of them.", path));
        return path;
    }
    if (existing->type && !existing->isOfType(ConditionTable::typeName))
        throw FileError(
            fmt::format("{} has the same name, and is no table. Rename one of them.", existing->file->path));
    if (!replaces)
        throw FileError(
            fmt::format("{} is already there. Add --replace to replace it, or rename the file.", existing->file->path));
    return existing->file->path;
}

bool importSheet(const fs::path& file, Project& project, bool replaces, const Console& console) {
    const std::string path = pathFor(std::string(trim(toUtf8(file.stem()))), project, replaces);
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
    const Asset* existing = project.atPath(path);
    saveAssetFile(project.root(), path, writeJson(table.tree), existing ? existing->file.get() : nullptr);
    project.put(readAssetFile(project.root(), path));
    project.compile();
    console.results << path << '\n';
    console.messages << fmt::format("{}: all {} rows, {}.\n", path, table.tree["rows"].items().size(),
                                    table.diagnostics.empty() ? "exact" : "with the guesses above");
    return true;
}

} // namespace

ExitCode runImport(const std::string& source, const std::string& folder, const ImportOptions& options,
                   const Console& console) {
    if (std::error_code error; !exists(toPath(source), error)) {
        console.messages << source << ": error: there is no such file or folder. Check its path.\n";
        return ExitCode::badCommandLine;
    }
    const Sources sources = sourcesAt(toPath(source));
    const bool isUnreals = !sources.packages.empty() || !sources.ini.empty();
    if (sources.sheets.empty() && !isUnreals)
        return reportFileError(
            source, FileError("the folder holds no .uasset, DefaultInput.ini, CSV or TSV file. Check its path."),
            console);

    std::error_code ignored;
    const fs::path root =
        weakly_canonical(absolute(projectFolderAt(toPath(folder)).value_or(toPath(folder)), ignored), ignored);
    for (fs::path outer = root; !stampOf(root / projectFileName) && outer.has_relative_path();) {
        if (outer = outer.parent_path(); readAssetFile(outer, std::string(projectFileName))->type) {
            console.messages << fmt::format("{}: error: this folder is inside the project {}. Give that one.\n", folder,
                                            toUtf8(outer));
            return ExitCode::badCommandLine;
        }
    }
    Project project = Project::open(projectFolderAt(toPath(folder)).value_or(toPath(folder)));
    try {
        if (isUnreals)
            return writeImportedInput(readUnrealInput(sources.packages, sources.ini, console), project, options,
                                      console);
    } catch (const FileError& error) {
        return reportFileError(source + " into " + folder, error, console);
    }
    ExitCode result = ExitCode::fine;
    for (const fs::path& file : sources.sheets) {
        try {
            result = importSheet(file, project, options.replaces, console) ? result : ExitCode::badContent;
        } catch (const FileError& error) {
            result = reportFileError(toUtf8(file), error, console);
        }
    }
    return result;
}

ExitCode runExportCsv(const Project& project, const std::string& out, const std::string& table,
                      const Console& console) {
    const auto names =
        table.empty() ? project.catalog().namesOfType(ConditionTable::typeName) : std::vector<std::string_view>{table};
    if (names.empty())
        return reportFileError(toUtf8(project.root()), FileError("the project has no table to export. Check its path."),
                               console);
    if (std::error_code ignored; isSheet(toPath(out)) && !is_directory(toPath(out), ignored) && names.size() > 1) {
        console.messages << fmt::format("error: one file holds one table. Give a folder, or choose with --table: {}\n",
                                        fmt::join(names, ", "));
        return ExitCode::badCommandLine;
    }
    if (reportErrors(project, console))
        return ExitCode::badContent;
    ExitCode result = ExitCode::fine;
    for (const std::string_view name : names) {
        result = std::max(result, withAsset(project, name, ConditionTable::typeName, console, [&](const Asset& asset) {
                              std::error_code ignored;
                              const fs::path file = isSheet(toPath(out)) && !is_directory(toPath(out), ignored)
                                                        ? toPath(out)
                                                        : toPath(out) / toPath(asset.name + ".csv");
                              try {
                                  writeFileAtomically(file, writeTableCsv(asset.canonical.tree));
                              } catch (const FileError& error) {
                                  return reportFileError(toUtf8(file), error, console);
                              }
                              console.results << toUtf8(file) << '\n';
                              console.messages << fmt::format("{}: exact, with all {} rows.\n", asset.name,
                                                              asset.canonical.tree["rows"].items().size());
                              return ExitCode::fine;
                          }));
    }
    return result;
}

} // namespace stirrup
