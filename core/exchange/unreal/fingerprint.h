#pragma once

#include "core/project/project.h"

namespace stirrup {

/// A hash of what Unreal is given of a compiled action or context, which the editor script computes alike from the
/// live asset. It leaves out the asset's name and path, the names of the actions that it uses, the properties of a
/// project's own classes, and whatever has no counterpart. Empty for an asset of another type.
std::string exchangeFingerprint(const Asset& asset, const Project& project);

} // namespace stirrup
