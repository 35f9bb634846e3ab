#pragma once

#include "core/models/model_file.h"
#include "core/project/project.h"

namespace stirrup {

/// Reads a glTF, GLB or FBX file's skinned humanoid and its animations. A HumanoidLoader.
HumanoidFile loadHumanoid(const std::filesystem::path& file, std::span<const BoneName> map);

inline constexpr FileLoaders fileLoaders{loadModel, loadHumanoid};

} // namespace stirrup
