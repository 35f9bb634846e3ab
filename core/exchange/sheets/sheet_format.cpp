#include "core/exchange/sheets/sheet_format.h"

#include "core/assets/files.h"
#include "core/assets/json_reader.h"
#include "core/assets/names.h"
#include "core/exchange/export_needs.h"
#include "core/exchange/sheets/table_import.h"

#include <algorithm>
#include <fmt/format.h>

namespace stirrup {

namespace fs = std::filesystem;

namespace {

Export exportTables(const Project& project, const char* extension) {
    Export made;
    for (const auto& [path, asset] : project.assets()) {
        if (!asset.isOfType(ConditionTable::typeName))
            continue;
        Export sheet = exportSheet(asset, asset.name + extension);
        made.files.merge(sheet.files);
        made.report.push_back(std::move(sheet.report.front()));
    }
    if (made.files.empty())
        made.report.push_back({Severity::error,
                               "no-table",
                               std::string(projectFileName),
                               {},
                               0,
                               "the project has no table to export. Make one with New, or import a sheet."});
    return made;
}

std::string sheetOf(const Json& table, const std::string& name, const fs::path& file) {
    return isWorkbook(file) ? writeTableWorkbook(table, name) : writeTableCsv(table);
}

/// As after a designer has edited a sheet and imported it.
bool givesTheSameTable(const std::string& path, const std::string& there, const std::string& sheet,
                       const Project& project) {
    const Asset* table = project.named(toUtf8(toPath(path).stem()));
    if (!table || !table->isOfType(ConditionTable::typeName) || there.size() > mostBytesInFile)
        return false;
    const SheetTable read = importTable(there, project, table->file->path);
    return !read.tree.isNull() && !read.leavesLinesOut() && sheetOf(read.tree, table->name, toPath(path)) == sheet;
}

/// Excel keeps "~$Name.xlsx" beside a workbook that is open.
bool isHiddenOrLock(std::string_view name) {
    return name.starts_with('.') || name.starts_with("~$");
}

FoundFiles findSheets(const fs::path& source, const ImportProgress&) {
    std::error_code error;
    if (!is_directory(source, error))
        return {{source}}; // A sheet that is given by name may have any extension.
    FoundFiles found;
    for (fs::directory_iterator entry(source, error); !error && entry != fs::directory_iterator();
         entry.increment(error))
        if (isSheet(entry->path()) && !isHiddenOrLock(toUtf8(entry->path().filename())))
            found.files.push_back(entry->path());
    std::ranges::sort(found.files);
    return found;
}

} // namespace

const Format sheetFormat{
    .kind = ExportKind::csv,
    .holds = [](std::string_view type) { return type == ConditionTable::typeName; },
    .write = [](const Project& project) { return exportTables(project, ".csv"); },
    .saysTheSame = givesTheSameTable,
    .find = findSheets,
};

bool isWorkbook(const fs::path& file) {
    return sameName(toUtf8(file.extension()), ".xlsx");
}

Export exportWorkbooks(const Project& project) {
    if (Diagnostics errors = errorsThatStop(sheetFormat, project); !errors.empty())
        return {.report = std::move(errors)};
    Export made = exportTables(project, ".xlsx");
    made.format = &sheetFormat;
    made.kind = "xlsx";
    return made;
}

bool isSheet(const fs::path& file) {
    const std::string extension = toUtf8(file.extension());
    return sameName(extension, ".csv") || sameName(extension, ".tsv") || isWorkbook(file);
}

Export exportSheet(const Asset& table, const std::string& fileName) {
    const std::string usualName = table.name + ".csv";
    const std::string& name = fileName.empty() ? usualName : fileName;
    Export made{.format = &sheetFormat, .isWhole = false};
    made.files[name] = sheetOf(table.canonical.tree, table.name, toPath(name));
    made.report.push_back({Severity::info,
                           "exact",
                           table.file->path,
                           {},
                           0,
                           fmt::format("exact, with all {} rows.", table.canonical.tree["rows"].items().size())});
    if (name == usualName)
        made.kind = nameOf(ExportKind::csv);
    return made;
}

} // namespace stirrup
