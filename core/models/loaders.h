#pragma once

#include "core/models/model_file.h"
#include "core/project/project.h"

namespace stirrup {

/// Reads a file's figure and its animations. A FigureLoader.
FigureFile loadFigure(const std::filesystem::path& file, const FigureSettings& settings = {});

inline constexpr FileLoaders fileLoaders{loadModel, loadFigure};

} // namespace stirrup
