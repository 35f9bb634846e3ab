#include "core/exchange/export_project.h"

#include "core/assets/files.h"
#include "core/assets/places.h"
#include "core/exchange/export_needs.h"

#include <cstdlib>

namespace stirrup {

Export exportProject(const Project& project, const Format& format) {
    if (Diagnostics errors = errorsThatStop(format, project); !errors.empty())
        return {.report = std::move(errors)};
    Export made = format.write(project);
    made.format = &format;
    made.kind = format.kind ? nameOf(*format.kind) : "";
    for (const auto& [path, asset] : project.assets())
        if (asset.hasErrors())
            made.report.push_back(
                {Severity::info, "not-needed", path, {}, 0, "it has an error, but this export does not hold it."});
    return made;
}

std::filesystem::path folderOf(const ExportTarget& target, const Project& project) {
    const std::string_view kind = nameOf(target.to);
    const std::string given = toUtf8(givenPath(target.folder));
    if (std::filesystem::path home = homeFolder(); !home.empty() && (given == "~" || given.starts_with("~/")))
        return home += toPath(given.substr(1));
    if (isAbsolute(toPath(given)))
        return normalPath(toPath(given));
    return normalPath(project.root() / (given.empty() ? toPath("export") / kind : toPath(given)));
}

} // namespace stirrup
