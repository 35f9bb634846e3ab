#include "core/assets/files.h"

#include "core/assets/names.h"
#include "core/assets/system_files.h"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <random>
#include <tuple>

namespace stirrup {
namespace fs = std::filesystem;
namespace {

/// Whether it begins with a server's name, which the standard library has not understood.
bool isOnServer(const fs::path& path) {
    constexpr auto separator = fs::path::preferred_separator;
    const auto isSeparator = [&](size_t at) { return path.native()[at] == '/' || path.native()[at] == separator; };
    return separator != '/' && !path.has_root_name() && path.native().size() > 2 && isSeparator(0) && isSeparator(1);
}

} // namespace

fs::path toPath(std::string_view utf8) {
    return std::u8string(utf8.begin(), utf8.end());
}

std::string toUtf8(const fs::path& path) {
    std::u8string text = path.generic_u8string();
    if (isOnServer(path))
        text.replace(0, text.find_first_not_of('/'), u8"//");
    return {text.begin(), text.end()};
}

bool isAbsolute(const fs::path& path) {
    return path.is_absolute() || isOnServer(path);
}

fs::path normalPath(const fs::path& path) {
    if (!isOnServer(path))
        return path.lexically_normal();
    return toPath("//" + toUtf8(path.relative_path().lexically_normal()));
}

fs::path absolutePath(const fs::path& path) {
    std::error_code error;
    const fs::path whole = isAbsolute(path) ? path : fs::absolute(path, error);
    return error ? path : whole;
}

std::filesystem::path givenPath(std::string_view given) {
    std::string path(trim(given));
    if (path.size() > 1 && path.front() == '"' && path.back() == '"') // As Explorer's "Copy as path" gives it.
        path = path.substr(1, path.size() - 2);
    std::ranges::replace(path, '\\', '/');
    return toPath(path);
}

bool isOutsideProject(const std::string& assetPath, std::string_view given) {
    const std::filesystem::path inside = (toPath(assetPath).parent_path() / givenPath(given)).lexically_normal();
    return inside.has_root_path() || toUtf8(inside).starts_with("../");
}

std::string readFile(const fs::path& path, size_t mostBytes) {
    const FileStamp stamp = stampOf(path); // MinGW's file_size would give a link's own size.
    if (!stamp) {
        std::error_code error;
        std::ignore = fs::file_size(path, error);
        throw FileError(fmt::format("the file cannot be read ({}). Check its name and permissions.",
                                    error ? error.message() : "access is denied"));
    }
    const std::uintmax_t size = stamp->second;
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

void refuseIfUnwritten(const std::error_code& error) {
    if (error == std::errc::no_space_on_device || error == std::errc::file_too_large)
        throw FileError(
            fmt::format("the disk has no room for the file ({}). Free some space, then try again.", error.message()));
    if (error == std::errc::invalid_argument || error == std::errc::bad_file_descriptor)
        throw FileError("the file cannot be written, most likely because of its name or its folder's. Windows allows "
                        "none of < > : \" | ? * in a name, and no device's name such as CON.");
    if (error == std::errc::device_or_resource_busy)
        throw FileError("the file cannot be replaced, most likely because another program has it open. Close it "
                        "there, then try again.");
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
        error = writeNewFile(temporary, target, bytes);
        if (!error)
            error = moveFile(temporary, target);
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
