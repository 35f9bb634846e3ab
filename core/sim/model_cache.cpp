#include "core/sim/model_cache.h"

#include "core/assets/names.h"
#include "core/assets/pointer.h"

#include <fmt/core.h>

#include <algorithm>

namespace stirrup {
namespace fs = std::filesystem;

const ModelCache::Entry& ModelCache::load(const fs::path& file, const MeshObject& mesh) {
    const auto [place, isNew] = entries_.try_emplace({file, mesh.units, mesh.upAxis});
    Entry& entry = place->second;
    if (!isNew)
        return entry;
    entry.stamp = stampOf(file);
    try {
        if (!loader_)
            throw FileError("this program cannot read mesh files.");
        entry.model = std::make_shared<Model>(loader_(file, mesh.units, mesh.upAxis));
    } catch (const FileError& error) {
        entry.problem = error.what();
    }
    return entry;
}

std::vector<std::shared_ptr<const Model>> ModelCache::modelsOf(const Level& level, const std::string& levelPath,
                                                               Diagnostics& diagnostics) {
    std::vector<std::shared_ptr<const Model>> models(level.objects.size());
    for (int index = 0; index < std::ssize(models); ++index) {
        const auto* mesh = std::get_if<MeshObject>(&level.objects[index]);
        if (!mesh)
            continue;
        const std::string place = pointer::child("/objects", index);
        Checker checker(diagnostics, place);
        std::string name(trim(mesh->file));
        if (name.empty()) {
            checker.warning("file", "bad-mesh", "the mesh has no file, and is left out. Choose one.");
            continue;
        }
        std::ranges::replace(name, '\\', '/');
        const Entry* entry = &load((root_ / toPath(levelPath)).parent_path() / toPath(name), *mesh);
        if (!entry->stamp)
            entry = &load(root_ / toPath(name), *mesh);

        const Model* model = entry->model.get();
        if (!model)
            checker.warning("file", "bad-mesh", fmt::format("{} is left out: {}", inQuotes(name), entry->problem));
        else if (length(model->bounds.max - model->bounds.min) * mesh->scale > 4 * farthest)
            checker.warning("scale", "bad-mesh",
                            fmt::format("{} is left out: it is more than 40 km across. Check its units and its scale.",
                                        inQuotes(name)));
        else
            models[index] = entry->model;
        if (const fs::path inside = (toPath(levelPath).parent_path() / toPath(name)).lexically_normal();
            model && (inside.has_root_path() || toUtf8(inside).starts_with("../")))
            checker.warning(
                "file", "mesh-outside",
                fmt::format("{} is outside the project, so others will not have it. Copy it in.", inQuotes(name)));
        if (models[index] && !model->assumption.empty())
            checker.info("units", "mesh-units", model->assumption);
    }
    return models;
}

bool ModelCache::forgetChanged() {
    return std::erase_if(entries_,
                         [](const auto& entry) { return stampOf(std::get<0>(entry.first)) != entry.second.stamp; }) > 0;
}

std::vector<fs::path> ModelCache::files() const {
    std::vector<fs::path> all;
    for (const auto& [key, entry] : entries_)
        if (entry.stamp)
            all.push_back(std::get<0>(key));
    return all;
}

} // namespace stirrup
