#include "core/exchange/export_project.h"

#include "core/assets/files.h"
#include "core/assets/folder_writer.h"
#include "core/exchange/id_header.h"
#include "core/exchange/schemas.h"
#include "core/exchange/table_sheet.h"
#include "core/exchange/unreal/unreal_export.h"
#include "core/sim/bundle.h"
#include "core/sim/take.h"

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
        if (std::ranges::count(codes, diagnostic.code) > 0)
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
    made.report.push_back(
        {Severity::info,
         "exact",
         std::string(bundleFileName),
         {},
         0,
         fmt::format("exact: {} asset{}, with collision triangles and clips. Takes, and what is only drawn "
                     "(riders' skins and HUD images), are left out.",
                     count, count == 1 ? "" : "s")});
    return made;
}

Export exportToCsv(const Project& project) {
    Export made;
    for (const auto& [path, asset] : project.assets()) {
        if (!asset.isOfType(ConditionTable::typeName))
            continue;
        made.files[asset.name + ".csv"] = writeTableCsv(asset.canonical.tree);
        made.report.push_back({Severity::info,
                               "exact",
                               path,
                               {},
                               0,
                               fmt::format("exact, with all {} rows.", asset.canonical.tree["rows"].items().size())});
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

} // namespace

Export exportProject(const Project& project, ExportKind kind) {
    Export refusal{.report = project.diagnostics()};
    std::erase_if(refusal.report, [](const Diagnostic& found) { return found.severity != Severity::error; });
    if (!refusal.report.empty())
        return refusal;
    switch (kind) {
    case ExportKind::runtime: return exportToRuntime(project);
    case ExportKind::unreal: return exportToUnreal(project);
    case ExportKind::csv: return exportToCsv(project);
    case ExportKind::schemas: break;
    }
    return exportToSchemas(project);
}

bool writeExport(Export& made, const std::filesystem::path& folder) {
    try {
        if (!hasErrors(made.report))
            writeFilesTogether(folder, made.files);
    } catch (const FileError& error) {
        made.report = {{Severity::error, "unwritable", toUtf8(folder), {}, 0, error.what()}};
    }
    return !hasErrors(made.report);
}

std::filesystem::path folderOf(const ExportTarget& target, const Project& project) {
    const std::string_view kind = choicesOf(ExportKind{})[static_cast<size_t>(target.to)].name;
    const std::string given = toUtf8(givenPath(target.folder));
    const char* home = std::getenv("HOME") ? std::getenv("HOME") : std::getenv("USERPROFILE");
    if (home && (given == "~" || given.starts_with("~/")))
        return std::filesystem::path(home) += toPath(given.substr(1));
    return (project.root() / (given.empty() ? toPath("export") / kind : toPath(given))).lexically_normal();
}

} // namespace stirrup
