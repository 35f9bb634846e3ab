#include "core/assets/replace_file.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>

namespace stirrup {

std::error_code replaceFile(const std::filesystem::path& target, const std::filesystem::path& temporary,
                            std::string_view bytes) {
    const auto lastError = [] { return std::error_code(errno, std::generic_category()); };
    const int file = ::open(temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (file < 0)
        return lastError();
    if (struct stat old{}; ::stat(target.c_str(), &old) == 0)
        ::fchmod(file, old.st_mode & 07777);

    std::error_code error;
    while (!bytes.empty() && !error) {
        if (const ssize_t written = ::write(file, bytes.data(), bytes.size()); written >= 0)
            bytes.remove_prefix(written);
        else if (errno != EINTR)
            error = lastError();
    }
    if (!error && ::fsync(file) != 0)
        error = lastError();
    if (::close(file) != 0 && !error)
        error = lastError();
    if (!error && std::rename(temporary.c_str(), target.c_str()) != 0)
        error = lastError();
    return error;
}

} // namespace stirrup
