#include "core/models/material_reader.h"

#include "core/assets/files.h"
#include "core/assets/names.h"
#include "core/models/image_file.h"

#include <assimp/GltfMaterial.h>
#include <fmt/format.h>

#include <algorithm>
#include <charconv>

namespace stirrup {
namespace {

namespace fs = std::filesystem;

constexpr size_t mostBytesInImage = size_t{256} * 1024 * 1024;
constexpr int nearestFilter = 9728; // glTF's number for it.

struct TextureUse {
    std::string name;
    aiTextureType type = aiTextureType_NONE;
    unsigned channel = 0;
    bool repeats = true;
};

TextureUse findUse(const aiMaterial& material, std::initializer_list<aiTextureType> types) {
    for (const aiTextureType type : types) {
        aiString name;
        unsigned channel = 0;
        std::array<aiTextureMapMode, 3> wrapping{};
        if (material.GetTexture(type, 0, &name, nullptr, &channel, nullptr, nullptr, wrapping.data()) ==
            aiReturn_SUCCESS)
            return {name.C_Str(), type, channel, wrapping[0] != aiTextureMapMode_Clamp};
    }
    return {};
}

TextureUse baseOf(const aiMaterial& material) {
    return findUse(material, {aiTextureType_BASE_COLOR, aiTextureType_DIFFUSE});
}

/// A glTF names its files as a web address does: "my%20skin.png".
std::string unescaped(std::string name) {
    for (size_t at = 0; (at = name.find('%', at)) != std::string::npos && at + 2 < name.size(); ++at)
        if (unsigned char byte = 0; std::from_chars(&name[at + 1], &name[at + 3], byte, 16).ptr == &name[at + 3])
            name.replace(at, 3, 1, static_cast<char>(byte));
    return name;
}

/// In any letter case, as it was found where the file was made.
std::optional<fs::path> findInFolder(const fs::path& folder, const fs::path& name) {
    std::error_code error;
    if (is_regular_file(folder / name, error))
        return folder / name;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error))
        if (sameName(toUtf8(entry->path().filename()), toUtf8(name)) && entry->is_regular_file(error))
            return entry->path();
    return std::nullopt;
}

} // namespace

/// An FBX file often has the path on its artist's machine, so the usual places beside it are tried too.
fs::path MaterialReader::locate(const std::string& name) {
    const fs::path folder = source_.path.parent_path();
    const fs::path given = givenPath(source_.format == SceneFormat::gltf ? unescaped(name) : name);
    const fs::path expected = folder / (isAbsolute(given) ? given.filename() : given);
    for (const fs::path& place : {expected.parent_path(), folder, folder / "Textures", folder / "textures",
                                  fs::path(source_.path).replace_extension(".fbm")}) {
        source_.sideFiles.push_back(place / given.filename()); // So that it is noticed when it comes there.
        if (auto found = findInFolder(place, given.filename()))
            return source_.sideFiles.back() = std::move(*found);
    }
    throw FileError("there is no such file. Copy it in beside the model, or export the model with it embedded.");
}

Texture MaterialReader::load(const std::string& name) {
    const aiTexture* embedded = source_.scene().GetEmbeddedTexture(name.c_str());
    if (!embedded)
        return decodeImage(readFile(locate(name), mostBytesInImage), pixelsLeft_);
    // The formats that are read embed whole image files, whose size is then the width.
    return decodeImage({reinterpret_cast<const char*>(embedded->pcData), embedded->mHeight == 0 ? embedded->mWidth : 0},
                       pixelsLeft_);
}

std::shared_ptr<const Texture> MaterialReader::textureAt(const std::string& name) {
    if (name.empty())
        return nullptr;
    const auto [entry, isNew] = textures_.try_emplace(name);
    try {
        if (isNew)
            entry->second = std::make_shared<Texture>(load(name));
    } catch (const FileError& error) {
        const aiTexture* embedded = source_.scene().GetEmbeddedTexture(name.c_str());
        const std::string shown = embedded && embedded->mFilename.length > 0 ? embedded->mFilename.C_Str() : name;
        problems_.push_back(fmt::format("its {}texture {} is left out: {}", embedded ? "embedded " : "",
                                        inQuotes(shown), error.what()));
    }
    return entry->second;
}

FileMaterial MaterialReader::read(const aiMaterial& material) {
    const bool isGltf = source_.format == SceneFormat::gltf;
    const TextureUse base = baseOf(material);
    const TextureUse normal = findUse(material, {aiTextureType_NORMALS, aiTextureType_NORMAL_CAMERA});
    FileMaterial made{{.base = textureAt(base.name), .normal = textureAt(normal.name), .repeats = base.repeats}};
    made.textureChannel = base.name.empty() ? normal.channel : base.channel;

    aiColor4D color(0.7F, 0.7F, 0.7F, 1);
    material.Get(AI_MATKEY_COLOR_DIFFUSE, color);
    const Vec3 given = glm::clamp(Vec3(color.r, color.g, color.b), 0.0, 1.0);
    if (isGltf) // Its colours are linear, and multiply the texture.
        made.color = {sqrt(given) * (!base.name.empty() && !made.material.base ? 0.75 : 1.0), color.a};
    else if (!made.material.base)
        made.color = {given, 1};

    aiString mode;
    float cutoff = 0.5;
    material.Get(AI_MATKEY_GLTF_ALPHAMODE, mode);
    if (mode == aiString("MASK"))
        material.Get(AI_MATKEY_GLTF_ALPHACUTOFF, cutoff);
    if (mode == aiString("MASK") || mode == aiString("BLEND") || material.GetTextureCount(aiTextureType_OPACITY) > 0)
        made.material.cutoff = cutoff;
    int filter = 0;
    material.Get(AI_MATKEY_GLTF_MAPPINGFILTER_MAG(base.type, 0), filter);
    made.material.isPixelated = filter == nearestFilter;
    return made;
}

bool hasLookOfItsOwn(const aiScene& scene) {
    return std::ranges::any_of(std::span(scene.mMeshes, scene.mNumMeshes), [&](const aiMesh* mesh) {
        const aiMaterial& material = *scene.mMaterials[mesh->mMaterialIndex];
        aiColor4D color(1);
        material.Get(AI_MATKEY_COLOR_DIFFUSE, color);
        const auto [least, most] = std::minmax({color.r, color.g, color.b});
        return mesh->HasVertexColors(0) || !baseOf(material).name.empty() || most - least > 0.02F ||
               material.GetTextureCount(aiTextureType_NORMALS) > 0;
    });
}

} // namespace stirrup
