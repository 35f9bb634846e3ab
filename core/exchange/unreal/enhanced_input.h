#pragma once

#include "core/exchange/imported_input.h"
#include <filesystem>
#include <functional>
#include <span>

namespace stirrup {

/// Reads the input actions and mapping contexts among some .uasset files, and of the others only their headers.
/// `onProgress` is given the number of files done.
ImportedInput importEnhancedInput(std::span<const std::filesystem::path> files,
                                  const std::function<void(size_t)>& onProgress = {});

} // namespace stirrup
