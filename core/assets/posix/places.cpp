#include "core/assets/places.h"
#include <cstdlib>

namespace stirrup {

std::filesystem::path programPath() {
    std::error_code ignored;
    return std::filesystem::read_symlink("/proc/self/exe", ignored);
}

std::filesystem::path homeFolder() {
    const char* home = std::getenv("HOME");
    return home ? home : "";
}

} // namespace stirrup
