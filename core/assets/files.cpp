#include "core/assets/files.h"

#include "core/assets/names.h"
#include "core/assets/replace_file.h"

#include <fmt/core.h>

#include <algorithm>
#include <fstream>
#include <random>
#include <vector>

namespace stirrup {
namespace fs = std::filesystem;
namespace {

/// Renaming over a file ignores its permissions, but Perforce uses them to say "not checked out".
void refuseIfReadOnly(const fs::path& path) {
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    if (fs::exists(status) && (status.permissions() & fs::perms::owner_write) == fs::perms::none)
        throw FileError("the file is read-only. Check it out or make it writable, then try again.");
}

void refuseIfUnwritten(const std::error_code& error) {
    if (error)
        throw FileError(fmt::format("the file cannot be written ({}). Check the folder's permissions and free space, "
                                    "then try again.",
                                    error.message()));
}

/// So that a file is written through a link, and not over it.
fs::path throughLinks(const fs::path& path, std::error_code& error) {
    const fs::path whole = fs::absolute(path, error);
    return error ? path : fs::weakly_canonical(whole, error);
}

fs::path temporaryBeside(const fs::path& target) {
    return target.parent_path() / fmt::format(".stirrup-{:08x}.tmp", std::random_device{}());
}

} // namespace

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

void writeFileAtomically(const fs::path& path, std::string_view bytes) {
    refuseIfReadOnly(path);
    std::error_code error;
    const fs::path target = throughLinks(path, error);
    if (!error)
        fs::create_directories(target.parent_path(), error);
    if (!error) {
        const fs::path temporary = temporaryBeside(target);
        error = replaceFile(target, temporary, bytes);
        std::error_code ignored;
        fs::remove(temporary, ignored);
    }
    refuseIfUnwritten(error);
}

void writeFilesTogether(const fs::path& folder, const std::map<std::string, std::string>& files) {
    std::vector<std::pair<fs::path, fs::path>> staged;
    fs::path target;
    std::error_code error;
    try {
        for (const auto& [path, bytes] : files) {
            target = throughLinks(folder / toPath(path), error);
            if (const FileStamp stamp = stampOf(target);
                stamp && stamp->second == bytes.size() && readFile(target, bytes.size()) == bytes)
                continue;
            if (std::error_code ignored; is_directory(target, ignored))
                throw FileError("a folder has its name. Move that away, then try again.");
            refuseIfUnwritten(error);
            refuseIfReadOnly(target);
            writeFileAtomically(staged.emplace_back(temporaryBeside(target), target).first, bytes);
        }
        for (const auto& [temporary, place] : staged) {
            fs::rename(temporary, target = place, error);
            refuseIfUnwritten(error);
        }
    } catch (const FileError& cause) {
        for (const auto& [temporary, place] : staged)
            fs::remove(temporary, error);
        throw FileError(fmt::format("{}: {}", toUtf8(target.filename()), cause.what()));
    }
}

void removeFile(const fs::path& path) {
    refuseIfReadOnly(path);
    std::error_code error;
    fs::remove(path, error);
    if (error)
        throw FileError(fmt::format("the file cannot be deleted ({}). Check its permissions.", error.message()));
}

std::optional<std::filesystem::path> findGivenFile(const std::filesystem::path& root, const std::string& assetPath,
                                                   std::string_view given) {
    for (const std::filesystem::path& folder : {(root / toPath(assetPath)).parent_path(), root})
        if (std::error_code ignored; is_regular_file(folder / givenPath(given), ignored))
            return folder / givenPath(given);
    return std::nullopt;
}

} // namespace stirrup
