#pragma once

#include "core/project/project.h"

namespace stirrup {

inline constexpr std::string_view bundleFileName = "project.bundle.json";

/// All that a game needs of a project, as one file, without the team's notes. Only its takes may have errors.
std::string writeBundle(const Project& project);

/// A project that has no errors and reads no other file. Throws FileError.
Project readBundle(std::string_view bytes);
Project openBundle(const std::filesystem::path& file);

} // namespace stirrup
