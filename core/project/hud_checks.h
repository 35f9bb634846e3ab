#pragma once

#include "core/project/project.h"

namespace stirrup {

/// Its images, and whether anything can feed each of its own elements. `path` is its file's.
void checkHud(const Hud& hud, const std::string& path, const Project& project, const Checker& checker);

} // namespace stirrup
