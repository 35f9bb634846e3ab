#include "core/assets/system_files.h"

#include "core/assets/files.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

namespace stirrup {

std::error_code writeNewFile(const std::filesystem::path& file, const std::filesystem::path& like,
                             std::string_view bytes) {
    const auto lastError = [] { return std::error_code(errno, std::generic_category()); };
    const int handle = ::open(file.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (handle < 0)
        return lastError();
    if (struct stat old{}; ::stat(like.c_str(), &old) == 0)
        ::fchmod(handle, old.st_mode & 07777);

    std::error_code error;
    while (!bytes.empty() && !error) {
        if (const ssize_t written = ::write(handle, bytes.data(), bytes.size()); written >= 0)
            bytes.remove_prefix(written);
        else if (errno != EINTR)
            error = lastError();
    }
    if (!error && ::fsync(handle) != 0)
        error = lastError();
    if (::close(handle) != 0 && !error)
        error = lastError();
    return error;
}

std::error_code moveFile(const std::filesystem::path& from, const std::filesystem::path& to) {
    std::error_code error;
    rename(from, to, error);
    return error;
}

bool addFileName(const std::filesystem::path& file, const std::filesystem::path& name) {
    return ::link(file.c_str(), name.c_str()) == 0;
}

bool isSpelledAsOnDisk(const std::filesystem::path&) {
    return true;
}

FileStamp stampOf(const std::filesystem::path& path) {
    std::error_code error;
    const auto size = file_size(path, error);
    return error ? FileStamp() : FileStamp({last_write_time(path, error).time_since_epoch().count(), size});
}

bool isLink(const std::filesystem::path& path) {
    std::error_code ignored;
    return is_symlink(path, ignored);
}

std::filesystem::path throughLinks(const std::filesystem::path& path) {
    std::error_code error;
    const std::filesystem::path target = weakly_canonical(absolutePath(path), error);
    return error ? path : target;
}

} // namespace stirrup
