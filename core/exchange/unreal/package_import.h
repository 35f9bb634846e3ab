#pragma once

#include "core/exchange/imported_input.h"
#include <filesystem>
#include <functional>
#include <span>

namespace stirrup {

/// Reads the input actions, mapping contexts, characters and montages among some .uasset files, and of the others only
/// their headers. `goesOn` is given the number of files done, and can stop it.
ImportedInput importPackages(std::span<const std::filesystem::path> files,
                             const std::function<bool(size_t)>& goesOn = {});

} // namespace stirrup
