#pragma once

#include "core/animation/figure.h"
#include "core/collision/mesh.h"
#include "core/world/level/level.h"

#include <filesystem>
#include <memory>
#include <span>

namespace stirrup {

/// The triangles of a mesh file, in centimetres and Unreal's axes.
struct Model {
    std::vector<std::shared_ptr<const Mesh>> parts;
    Bounds bounds = Bounds::empty();
    /// What had to be guessed about the file, if anything.
    std::string assumption;

    // The rest is only for its looks, and a bundle leaves it out.
    std::shared_ptr<const Figure> look; ///< Null if the file has no colours or textures of its own.
    std::vector<std::string> lookProblems;
    std::vector<std::filesystem::path> sideFiles; ///< Others that were read, or looked for.
};

/// Each part of each mesh that a level places is a body. If those are too many, reports it and leaves all meshes out.
void limitPlacedParts(std::span<std::shared_ptr<const Model>> models, Checker checker);

/// Throws FileError. core/models has one; the simulation itself reads no mesh format.
using ModelLoader = Model (*)(const std::filesystem::path& file, MeshUnits units, UpAxis upAxis);

} // namespace stirrup
