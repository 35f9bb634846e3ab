#pragma once

#include <filesystem>
#include <optional>
#include <vector>

class QWidget;

namespace stirrup {

/// The latest first. Some may be gone, or on a drive that is not there now.
std::vector<std::filesystem::path> recentProjects();
void rememberProject(const std::filesystem::path& folder);
void forgetProject(const std::filesystem::path& folder);

bool isProject(const std::filesystem::path& folder);

/// Nothing if that was cancelled.
std::optional<std::filesystem::path> askToOpenProject(QWidget* parent);

} // namespace stirrup
