#pragma once

#include "core/animation/figure.h"
#include "core/animation/humanoid.h"

#include <filesystem>

namespace stirrup {

/// How a designer's glTF, GLB or FBX file is to be read.
struct FigureSettings {
    enum class Kind {
        humanoid, ///< Mapped onto the humanoid skeleton, and scaled to the standard height.
        creature, ///< Any skeleton, turned to face ahead, at the size of its file.
        prop      ///< Rigid, at the size of its file.
    };

    Kind kind = Kind::humanoid;
    std::vector<BoneName> bones;

    bool operator<(const FigureSettings& other) const {
        return std::tie(kind, bones) < std::tie(other.kind, other.bones);
    }
    bool operator==(const FigureSettings&) const = default;
};

struct NamedClip {
    std::string name;
    std::shared_ptr<const Clip> clip;
    std::string problem; ///< Why there is no clip, with the remedy.
};

/// What such a file holds.
struct FigureFile {
    std::vector<std::string> boneNames; ///< All of the file's own.
    BoneMatch match{};
    bool isMatchedByShape = false;
    /// Why it has no figure and no clips, with the remedy.
    std::string problem;
    std::shared_ptr<const Figure> figure;
    std::string skinProblem; ///< Why there is no figure, though there may be clips.
    std::vector<NamedClip> clips;
    std::vector<std::string> textureProblems;
    std::vector<std::filesystem::path> sideFiles; ///< Others that were read, or looked for.
};

/// Throws FileError. core/models has one; the simulation itself reads no such format.
using FigureLoader = FigureFile (*)(const std::filesystem::path& file, const FigureSettings& settings);

} // namespace stirrup
