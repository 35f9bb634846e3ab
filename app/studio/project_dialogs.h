#pragma once

#include <filesystem>
#include <optional>

class QWidget;

// Each gives the folder of a project, or nothing if it was cancelled.
namespace stirrup {

std::optional<std::filesystem::path> askToOpenProject(QWidget* parent);

/// Asks for a template and a folder, and makes the project.
std::optional<std::filesystem::path> askForNewProject(QWidget* parent);

/// For a start with no project named: the last one opened, or else whichever the designer chooses or makes.
std::optional<std::filesystem::path> chooseFirstProject();

void rememberProject(const std::filesystem::path& folder);

} // namespace stirrup
