#include "core/assets/files.h"

#include "core/assets/names.h"
#include "core/assets/replace_file.h"

#include <fmt/core.h>

#include <algorithm>
#include <fstream>
#include <random>

namespace stirrup {
namespace fs = std::filesystem;

fs::path toPath(std::string_view utf8) {
    return std::u8string(utf8.begin(), utf8.end());
}

std::string toUtf8(const fs::path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

std::filesystem::path givenPath(std::string_view given) {
    std::string path(trim(given));
    std::ranges::replace(path, '\\', '/');
    return toPath(path);
}

bool isOutsideProject(const std::string& assetPath, std::string_view given) {
    const std::filesystem::path inside = (toPath(assetPath).parent_path() / givenPath(given)).lexically_normal();
    return inside.has_root_path() || toUtf8(inside).starts_with("../");
}

FileStamp stampOf(const fs::path& path) {
    std::error_code error;
    const auto size = fs::file_size(path, error);
    return error ? FileStamp() : std::pair(fs::last_write_time(path, error), size);
}

std::string readFile(const fs::path& path, size_t mostBytes) {
    std::error_code error;
    const auto size = fs::file_size(path, error);
    if (error)
        throw FileError(fmt::format("the file cannot be read ({}). Check its name and permissions.", error.message()));
    if (size > mostBytes)
        throw FileError(fmt::format("the file is larger than {} MB, the limit. Split it up.", mostBytes >> 20));
    std::string bytes(size, '\0');
    if (!std::ifstream(path, std::ios::binary).read(bytes.data(), static_cast<std::streamsize>(size)))
        throw FileError("the file cannot be read. Check its permissions, and that no other program holds it.");
    return bytes;
}

bool isReadOnly(const fs::path& path) {
    std::error_code ignored;
    const fs::file_status status = fs::status(path, ignored);
    return fs::exists(status) && (status.permissions() & fs::perms::owner_write) == fs::perms::none;
}

fs::path throughLinks(const fs::path& path) {
    std::error_code error;
    const fs::path whole = fs::absolute(path, error);
    const fs::path target = error ? path : fs::weakly_canonical(whole, error);
    return error ? path : target;
}

void refuseIfUnwritten(const std::error_code& error) {
    if (error == std::errc::no_space_on_device || error == std::errc::file_too_large)
        throw FileError(
            fmt::format("the disk has no room for the file ({}). Free some space, then try again.", error.message()));
    if (error)
        throw FileError(fmt::format("the file cannot be written ({}). Check the folder's permissions and free space, "
                                    "then try again.",
                                    error.message()));
}

void writeFileAtomically(const fs::path& path, std::string_view bytes) {
    // Renaming over a file ignores its permissions.
    if (isReadOnly(path))
        throw FileError(std::string(readOnlyMessage));
    std::error_code error;
    const fs::path target = throughLinks(path);
    fs::create_directories(target.parent_path(), error);
    if (!error) {
        const fs::path temporary = target.parent_path() / fmt::format(".stirrup-{:08x}.tmp", std::random_device{}());
        error = replaceFile(target, temporary, bytes);
        std::error_code ignored;
        fs::remove(temporary, ignored);
    }
    refuseIfUnwritten(error);
}

std::optional<std::filesystem::path> findGivenFile(const std::filesystem::path& root, const std::string& assetPath,
                                                   std::string_view given) {
    for (const std::filesystem::path& folder : {(root / toPath(assetPath)).parent_path(), root})
        if (std::error_code ignored; is_regular_file(folder / givenPath(given), ignored))
            return folder / givenPath(given);
    return std::nullopt;
}

} // namespace stirrup
