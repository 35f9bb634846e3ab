#pragma once

#include "core/sim/project.h"

class QWidget;

namespace stirrup {

/// Asks for a mesh file, and gives its path from the level's folder. Empty if that was cancelled.
std::string askForMeshFile(QWidget* parent, const Project& project, const std::string& levelPath);

} // namespace stirrup
