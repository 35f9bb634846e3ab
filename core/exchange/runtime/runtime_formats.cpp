#include "core/exchange/runtime/runtime_formats.h"

#include "core/exchange/runtime/id_header.h"
#include "core/exchange/runtime/schemas.h"
#include "core/project/bundle.h"
#include "core/project/take.h"

#include <algorithm>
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
    if (project.definitions().rules->book)
        made.report.push_back(
            {Severity::warning,
             "not-run",
             std::string(bundleFileName),
             {},
             0,
             "abilities, attributes and windows are in the bundle, but the library's character does not run "
             "them. Your game must play them from their fields."});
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

const Format runtimeFormat{
    .kind = ExportKind::runtime,
    .holds = [](std::string_view type) { return type != Take::typeName; },
    .holdsWhatIsNamed = true,
    .write = exportToRuntime,
    .markFile = bundleFileName,
};

const Format schemasFormat{
    .kind = ExportKind::schemas,
    .write = exportToSchemas,
    .markFile = "asset.schema.json",
};

} // namespace stirrup
