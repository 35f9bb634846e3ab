#include "core/project/model_cache.h"

#include "core/assets/names.h"
#include "core/assets/pointer.h"

#include <fmt/format.h>

#include <algorithm>

namespace stirrup {
namespace fs = std::filesystem;

std::vector<std::shared_ptr<const Model>> ModelCache::modelsOf(const Level& level, const std::string& levelPath,
                                                               Diagnostics& diagnostics) {
    std::vector<std::shared_ptr<const Model>> models(level.objects.size());
    for (int index = 0; index < std::ssize(models); ++index) {
        const auto* mesh = std::get_if<MeshObject>(&level.objects[index]);
        if (!mesh)
            continue;
        if (embedded_) {
            if (const auto found = embedded_->models.find({levelPath, index}); found != embedded_->models.end())
                models[index] = found->second;
            continue;
        }
        const std::string place = pointer::child("/objects", index);
        Checker checker(diagnostics, place);
        std::string name(trim(mesh->file));
        if (name.empty()) {
            checker.warning("file", "bad-mesh", "the mesh has no file, and is left out. Choose one.");
            continue;
        }
        const auto* entry =
            &files_.find(root_, levelPath, name, {mesh->units, mesh->upAxis}, [&](const fs::path& file) {
                if (!loader_)
                    throw FileError("this program cannot read mesh files.");
                return loader_(file, mesh->units, mesh->upAxis);
            });
        const Model* model = entry->content.get();
        if (!model)
            checker.warning("file", "bad-mesh", fmt::format("{} is left out: {}", inQuotes(name), entry->problem));
        else if (length(model->bounds.max - model->bounds.min) * mesh->scale > 4 * farthest)
            checker.warning("scale", "bad-mesh",
                            fmt::format("{} is left out: it is more than 40 km across. Check its units and its scale.",
                                        inQuotes(name)));
        else
            models[index] = entry->content;
        if (model && isOutsideProject(levelPath, name))
            checker.warning(
                "file", "mesh-outside",
                fmt::format("{} is outside the project, so others will not have it. Copy it in.", inQuotes(name)));
        for (const std::string& problem : model ? std::span(model->lookProblems) : std::span<const std::string>())
            checker.warning("file", "bad-material", fmt::format("in {}, {}", inQuotes(name), problem));
        if (models[index] && !model->assumption.empty())
            checker.info("units", "mesh-units", model->assumption);
    }
    limitPlacedParts(models, Checker(diagnostics, ""));
    return models;
}

} // namespace stirrup
