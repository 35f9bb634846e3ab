#pragma once

#include "core/assets/files.h"
#include "core/project/embedded.h"
#include "core/project/file_cache.h"
#include "core/world/level/model.h"

#include <map>

namespace stirrup {

/// Loads each mesh file once, so that editing a level rebuilds only the small tree above its meshes.
class ModelCache {
public:
    ModelCache() = default;
    ModelCache(std::filesystem::path root, ModelLoader loader) : root_(std::move(root)), loader_(loader) {}
    explicit ModelCache(std::shared_ptr<const Embedded> embedded) : embedded_(std::move(embedded)) {}

    /// An entry for each of the level's objects: null unless it is a mesh that loaded. One that did not is only a
    /// warning, since the rest of the level must still play.
    std::vector<std::shared_ptr<const Model>> modelsOf(const Level& level, const std::string& levelPath,
                                                       Diagnostics& diagnostics);

    /// Returns whether any file had changed, appeared or gone.
    bool forgetChanged() { return files_.forgetChanged(); }
    void listFiles(std::vector<std::filesystem::path>& files) const { files_.listFiles(files); }

private:
    std::filesystem::path root_;
    ModelLoader loader_ = nullptr;
    std::shared_ptr<const Embedded> embedded_;
    FileCache<std::pair<MeshUnits, UpAxis>, Model> files_;
};

} // namespace stirrup
