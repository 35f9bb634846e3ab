#pragma once

#include <span>
#include <string_view>

namespace stirrup {

/// A file that the build has put into the program. See `stirrup_embed` in cmake/build_settings.cmake.
struct EmbeddedFile {
    std::string_view folder; ///< The name of the embedded folder that it was in.
    std::string_view path;   ///< Within that.
    std::string_view bytes;
};

} // namespace stirrup
