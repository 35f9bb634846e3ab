// What reading a level's mesh and reading a rider share. Only core/models includes this.
#pragma once

#include "core/world/level/level.h"

#include <assimp/Importer.hpp>
#include <assimp/scene.h>
#include <glm/mat4x4.hpp>

#include <filesystem>

namespace stirrup {

using Matrix = glm::dmat4;

enum class SceneFormat { gltf, fbx, obj };

/// By its extension. Throws FileError.
SceneFormat formatOf(const std::filesystem::path& file);

/// From the file's axes to Unreal's: its right, front and up become X, Y and Z. Throws FileError.
Matrix axesOf(const aiScene& scene, SceneFormat format, UpAxis upAxis = UpAxis::automatic);

struct SceneFile {
    std::filesystem::path path;
    SceneFormat format;
    std::vector<std::filesystem::path> sideFiles; ///< Others that were read, or looked for.
    Assimp::Importer importer;

    /// Throws FileError.
    explicit SceneFile(const std::filesystem::path& file);

    /// `steps` are assimp's, beyond validating and triangulating. Throws FileError.
    const aiScene& read(unsigned steps = 0);
    const aiScene& scene() const { return *importer.GetScene(); }
    /// An OBJ file does not say, and is taken to be in metres.
    double centimetresPerUnit() const;
};

inline Matrix toMatrix(const aiMatrix4x4& m) {
    return {m.a1, m.b1, m.c1, m.d1, m.a2, m.b2, m.c2, m.d2, m.a3, m.b3, m.c3, m.d3, m.a4, m.b4, m.c4, m.d4};
}

inline Vec3 toVec(const aiVector3D& v) {
    return {v.x, v.y, v.z};
}

} // namespace stirrup
