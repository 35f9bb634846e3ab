#pragma once

#include "core/project/project.h"

class QWidget;

namespace stirrup {

// Each gives a path from the asset's folder, which is empty if that was cancelled.
std::string askForMeshFile(QWidget* parent, const Project& project, const std::string& assetPath);

std::string askForFolder(QWidget* parent, const Project& project, const std::string& assetPath);

std::string askForImageFile(QWidget* parent, const Project& project, const std::string& assetPath);

} // namespace stirrup
