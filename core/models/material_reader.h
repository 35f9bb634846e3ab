#pragma once

#include "core/animation/skin.h"
#include "core/models/scene_file.h"

#include <glm/vec4.hpp>
#include <map>

namespace stirrup {

/// A material, with what goes into its meshes' vertices.
struct FileMaterial {
    Material material;
    glm::dvec4 color{1}; ///< As a screen shows it.
    unsigned textureChannel = 0;
};

/// Reads each texture once. One that cannot be read is noted in `problems`, and left out.
class MaterialReader {
public:
    MaterialReader(SceneFile& source, std::vector<std::string>& problems) : source_(source), problems_(problems) {}

    FileMaterial read(const aiMaterial& material);

private:
    std::shared_ptr<const Texture> textureAt(const std::string& name);
    Texture load(const std::string& name);
    std::filesystem::path locate(const std::string& name);

    SceneFile& source_;
    std::vector<std::string>& problems_;
    std::map<std::string, std::shared_ptr<const Texture>> textures_;
    size_t pixelsLeft_ = size_t{8} * 4096 * 4096;
};

/// Whether any mesh has a texture, vertex colours, or a colour that is not a grey.
bool hasLookOfItsOwn(const aiScene& scene);

} // namespace stirrup
