#pragma once

#include "core/assets/files.h"
#include "core/sim/model.h"

#include <map>

namespace stirrup {

/// Loads each mesh file once, so that editing a level rebuilds only the small tree above its meshes.
class ModelCache {
public:
    ModelCache() = default;
    ModelCache(std::filesystem::path root, ModelLoader loader) : root_(std::move(root)), loader_(loader) {}

    /// An entry for each of the level's objects: null unless it is a mesh that loaded. One that did not is only a
    /// warning, since the rest of the level must still play.
    std::vector<std::shared_ptr<const Model>> modelsOf(const Level& level, const std::string& levelPath,
                                                       Diagnostics& diagnostics);

    /// Returns whether any file had changed, appeared or gone.
    bool forgetChanged();
    std::vector<std::filesystem::path> files() const;

private:
    struct Entry {
        FileStamp stamp;
        std::shared_ptr<const Model> model;
        std::string problem;
    };

    const Entry& load(const std::filesystem::path& file, const MeshObject& mesh);

    std::filesystem::path root_;
    ModelLoader loader_ = nullptr;
    std::map<std::tuple<std::filesystem::path, MeshUnits, UpAxis>, Entry> entries_;
};

} // namespace stirrup
