#include "core/assets/program_path.h"

namespace stirrup {

std::filesystem::path programPath() {
    std::error_code ignored;
    return std::filesystem::read_symlink("/proc/self/exe", ignored);
}

} // namespace stirrup
