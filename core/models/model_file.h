#pragma once

#include "core/world/level/model.h"

namespace stirrup {

inline constexpr size_t mostBytesInModel = size_t{256} * 1024 * 1024;
inline constexpr size_t mostTrianglesInModel = 2'000'000;

/// Reads a glTF, GLB, FBX or OBJ file, with a part for each node that has triangles. A ModelLoader.
/// Axes are converted as Unreal's importers convert them: a Y-up file's X, Y and Z become X, Z and Y.
Model loadModel(const std::filesystem::path& file, MeshUnits units, UpAxis upAxis);

} // namespace stirrup
