#pragma once

#include "core/animation/skin.h"

#include <string_view>

namespace stirrup {

inline constexpr int mostPixelsAcross = 8192;

/// From a PNG, JPEG, TGA or BMP file's bytes. It takes its pixels from `pixelsLeft`. Throws FileError, before decoding
/// one that is too large.
Texture decodeImage(std::string_view bytes, size_t& pixelsLeft);

} // namespace stirrup
