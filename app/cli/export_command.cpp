#include "app/cli/export_command.h"

#include "app/cli/commands.h"
#include "core/assets/names.h"
#include "core/exchange/export_needs.h"
#include "core/exchange/export_project.h"
#include "core/exchange/export_writer.h"
#include "core/exchange/formats/formats.h"
#include "core/exchange/sheets/sheet_format.h"
#include "core/page/project_page.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <ostream>

namespace stirrup {

namespace fs = std::filesystem;

namespace {

ExitCode deliver(Export made, const fs::path& folder, const Project& project, const ExportOptions& options,
                 const Console& console) {
    if (writeExport(made, folder, project, options.isForced ? IfChanged::replace : IfChanged::stop))
        for (const auto& [path, bytes] : made.files)
            console.results << toUtf8(folder / toPath(path)) << '\n';
    console.results.flush();
    for (const Diagnostic& line : made.report)
        console.messages << toText(line) << '\n';
    if (!hasErrors(made.report)) {
        console.messages << fmt::format("Files exported: {}. Approximated or left out: {}.\n", made.files.size(),
                                        std::ranges::count(made.report, Severity::warning, &Diagnostic::severity));
        if (made.format && made.format->commandToApply)
            console.messages << fmt::format("To apply it, paste this into the editor's console: {}\n",
                                            made.format->commandToApply(folder));
        return ExitCode::fine;
    }
    console.messages << "Nothing was exported.\n";
    return ExitCode::badContent;
}

/// These can be narrowed to one table, and that can go to a file of any name.
ExitCode exportSheets(const Project& project, const ExportOptions& options, const Console& console) {
    std::error_code ignored;
    const fs::path out = toPath(options.out);
    const bool isOneFile = isSheet(out) && !is_directory(out, ignored);
    const bool asWorkbook = options.to == "xlsx";
    if (isOneFile && asWorkbook && !isWorkbook(out))
        return refuse("a workbook's name ends in .xlsx. Give such a file, or a folder.", console);
    const auto names = project.catalog().namesOfType(ConditionTable::typeName);
    if (isOneFile && options.table.empty() && names.size() > 1)
        return refuse(
            fmt::format("one file holds one table. Give a folder, or choose with --table: {}", fmt::join(names, ", ")),
            console);
    if (options.table.empty() && (!isOneFile || names.empty()))
        return deliver(asWorkbook ? exportWorkbooks(project) : exportProject(project, sheetFormat), out, project,
                       options, console);
    return withAsset(project, options.table.empty() ? names.front() : options.table, ConditionTable::typeName, console,
                     [&](const Asset& table) {
                         if (!isOneFile)
                             return deliver(exportSheet(table, asWorkbook ? table.name + ".xlsx" : ""), out, project,
                                            options, console);
                         return deliver(exportSheet(table, toUtf8(out.filename())), out.parent_path(), project, options,
                                        console);
                     });
}

ExitCode exportAsPage(const Project& project, const ExportOptions& options, const Console& console) {
    fs::path file = toPath(options.out);
    if (const std::string extension = toUtf8(file.extension());
        !sameName(extension, ".html") && !sameName(extension, ".htm"))
        file /= "index.html";
    return deliver(exportPage(project, toUtf8(file.filename())), file.parent_path(), project, options, console);
}

} // namespace

ExitCode runExport(const Project& project, const ExportOptions& options, const Console& console) {
    const int index = indexOfName(choicesOf(ExportKind{}), options.to, &Choice::name);
    const auto kind = static_cast<ExportKind>(std::max(index, 0));
    const bool isOfSheets = options.to == "csv" || options.to == "xlsx";
    if (!options.table.empty() && (!isOfSheets || options.out.empty()))
        return refuse("--table goes with --to csv or xlsx, and --out.", console);
    if (options.out.empty() && index < 0 && !options.to.empty())
        return refuse(fmt::format("--to {} needs --out, to say where it goes.", options.to), console);
    if (options.to == "html")
        return exportAsPage(project, options, console);
    if (isOfSheets && !options.out.empty())
        return exportSheets(project, options, console);
    if (!options.out.empty())
        return deliver(exportProject(project, formatOf(kind)), toPath(options.out), project, options, console);

    if (Diagnostics errors = errorsInTargets(project); !errors.empty())
        return deliver({.report = std::move(errors)}, {}, project, options, console);
    std::optional<ExitCode> result;
    for (const ExportTarget& target : project.definitions().settings->exports)
        if (index < 0 || target.to == kind)
            result = std::max(result.value_or(ExitCode::fine),
                              deliver(exportProject(project, formatOf(target.to)), folderOf(target, project), project,
                                      options, console));
    return result ? *result
                  : refuse("the project remembers no such export. Give --to and --out, or add one under File, Export "
                           "in the studio.",
                           console);
}

} // namespace stirrup
