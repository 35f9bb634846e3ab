#include "core/exchange/export_project.h"

#include "core/assets/files.h"
#include "core/exchange/export_needs.h"
#include "core/exchange/runtime/id_header.h"
#include "core/exchange/runtime/schemas.h"
#include "core/exchange/sheets/table_sheet.h"
#include "core/exchange/unreal/unreal_export.h"
#include "core/project/bundle.h"
#include "core/project/take.h"

#include <algorithm>
#include <cstdlib>
#include <fmt/core.h>

namespace stirrup {

namespace {

void addSchemas(Export& made, const Project& project, const std::string& folder) {
    for (auto& [name, text] : writeSchemas(project.catalog()))
        made.files[folder + name] = std::move(text);
}

/// What the preview does without is missing from the game too, which whoever receives it should know.
void reportLeftOut(const Project& project, Diagnostics& report) {
    constexpr std::array<std::string_view, 5> codes{"bad-mesh", "bad-rider", "missing-clip", "unknown-type",
                                                    "unknown-key"};
    for (Diagnostic& diagnostic : project.diagnostics())
        if (const Asset* asset = project.atPath(diagnostic.file);
            std::ranges::count(codes, diagnostic.code) > 0 && !(asset && asset->isOfType(Take::typeName)))
            report.push_back(std::move(diagnostic));
}

Export exportToRuntime(const Project& project) {
    Export made;
    made.files[std::string(bundleFileName)] = writeBundle(project);
    made.files[std::string(idHeaderFileName)] = writeIdHeader(project, made.report);
    addSchemas(made, project, "schemas/");
    reportLeftOut(project, made.report);
    const auto count = std::ranges::count_if(project.assets(), [](const auto& entry) {
        return entry.second.isReadable() && !entry.second.isOfType(Take::typeName);
    });
    made.report.push_back({Severity::info,
                           "exact",
                           std::string(bundleFileName),
                           {},
                           0,
                           fmt::format("exact: {} asset{}, with collision triangles and clips. Takes, notes, unknown "
                                       "fields and what is only drawn "
                                       "(riders' skins and HUD images) are left out.",
                                       count, count == 1 ? "" : "s")});
    return made;
}

Export exportToCsv(const Project& project) {
    Export made;
    for (const auto& [path, asset] : project.assets()) {
        if (!asset.isOfType(ConditionTable::typeName))
            continue;
        Export sheet = exportSheet(asset);
        made.files.merge(sheet.files);
        made.report.push_back(std::move(sheet.report.front()));
    }
    if (made.files.empty())
        made.report.push_back({Severity::error,
                               "no-table",
                               std::string(projectFileName),
                               {},
                               0,
                               "the project has no table to export. Check its path."});
    return made;
}

Export exportToSchemas(const Project& project) {
    Export made{.report = {{Severity::info,
                            "exact",
                            "asset.schema.json",
                            {},
                            0,
                            "covers every type of asset. Rules that span fields or files are left to stirrup check."}}};
    addSchemas(made, project, "");
    return made;
}

Export exportOfKind(const Project& project, ExportKind kind) {
    switch (kind) {
    case ExportKind::runtime: return exportToRuntime(project);
    case ExportKind::unreal: return exportToUnreal(project);
    case ExportKind::csv: return exportToCsv(project);
    case ExportKind::schemas: break;
    }
    return exportToSchemas(project);
}

std::string_view nameOfExport(ExportKind kind) {
    return choicesOf(ExportKind{})[static_cast<size_t>(kind)].name;
}

} // namespace

Export exportProject(const Project& project, ExportKind kind) {
    if (Diagnostics errors = errorsThatStop(kind, project); !errors.empty())
        return {.report = std::move(errors)};
    Export made = exportOfKind(project, kind);
    made.kind = nameOfExport(kind);
    for (const auto& [path, asset] : project.assets())
        if (asset.hasErrors())
            made.report.push_back(
                {Severity::info, "not-needed", path, {}, 0, "it has an error, but this export does not hold it."});
    return made;
}

Export exportSheet(const Asset& table, const std::string& fileName) {
    const std::string usualName = table.name + ".csv";
    const std::string& name = fileName.empty() ? usualName : fileName;
    Export made{.isWhole = false};
    made.files[name] = writeTableCsv(table.canonical.tree);
    made.report.push_back({Severity::info,
                           "exact",
                           table.file->path,
                           {},
                           0,
                           fmt::format("exact, with all {} rows.", table.canonical.tree["rows"].items().size())});
    if (name == usualName)
        made.kind = nameOfExport(ExportKind::csv);
    return made;
}

std::filesystem::path folderOf(const ExportTarget& target, const Project& project) {
    const std::string_view kind = nameOfExport(target.to);
    const std::string given = toUtf8(givenPath(target.folder));
    const char* home = std::getenv("HOME") ? std::getenv("HOME") : std::getenv("USERPROFILE");
    if (home && (given == "~" || given.starts_with("~/")))
        return std::filesystem::path(home) += toPath(given.substr(1));
    return (project.root() / (given.empty() ? toPath("export") / kind : toPath(given))).lexically_normal();
}

} // namespace stirrup
