// Each fills in a FigureFile from a scene that has been read. `skin` is nothing if it could not be. They throw
// FileError.
#pragma once

#include "core/animation/figure_file.h"
#include "core/models/skin_reader.h"

namespace stirrup {

void readHumanoid(FigureFile& result, const SceneFile& source, const NodeTree& tree, std::optional<FileSkin> skin,
                  std::span<const BoneName> map);

void readCreature(FigureFile& result, const SceneFile& source, const NodeTree& tree, FileSkin skin);

} // namespace stirrup
