#pragma once

#include "core/animation/figure.h"
#include "core/animation/humanoid.h"

#include <filesystem>
#include <memory>

namespace stirrup {

/// What a designer's glTF, GLB or FBX file holds, mapped onto the humanoid skeleton and scaled to the standard size.
struct HumanoidFile {
    struct NamedClip {
        std::string name;
        std::shared_ptr<const Clip> clip;
    };

    std::vector<std::string> boneNames; ///< All of the file's own.
    BoneMatch match{};
    /// Why it has no figure and no clips, with the remedy.
    std::string problem;
    std::shared_ptr<const Figure> figure; ///< Null if it has no mesh.
    std::vector<NamedClip> clips;
};

/// Throws FileError. core/models has one; the simulation itself reads no such format.
using HumanoidLoader = HumanoidFile (*)(const std::filesystem::path& file, std::span<const BoneName> map);

} // namespace stirrup
