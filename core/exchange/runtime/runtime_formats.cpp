#include "core/exchange/runtime/runtime_formats.h"

#include "core/exchange/runtime/game_files.h"
#include "core/exchange/runtime/id_header.h"
#include "core/exchange/runtime/schemas.h"
#include "core/project/bundle.h"

namespace stirrup {

namespace {

void addSchemas(Export& made, const Project& project, const std::string& folder) {
    for (auto& [name, text] : writeSchemas(project.catalog()))
        made.files[folder + name] = std::move(text);
}

Export exportToRuntime(const Project& project) {
    Export made;
    addBundle(made, project, std::string(bundleFileName));
    made.files[std::string(idHeaderFileName)] = writeIdHeader(project, made.report);
    addSchemas(made, project, "schemas/");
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
    .holds = isInBundle,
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
