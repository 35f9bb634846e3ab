#include "core/project/sound_files.h"
#include "core/assets/system_files.h"

namespace stirrup {
namespace {

constexpr size_t mostBytesInSound = size_t{32} * 1024 * 1024;

std::string readSound(const std::filesystem::path& file) {
    const FileStamp stamp = stampOf(file);
    if (!stamp || !isSpelledAsOnDisk(file))
        throw FileError("there is no such file. Give its path from the project's folder, in its letter case.");
    if (stamp->second > mostBytesInSound)
        throw FileError("it is larger than 32 MB, the limit. Shorten it.");
    std::string bytes = readFile(file, mostBytesInSound);
    if (bytes.starts_with("version https://git-lfs"))
        throw FileError("it is only a Git LFS pointer. Run \"git lfs pull\".");
    if (bytes.size() < 12 || !bytes.starts_with("RIFF") || bytes.substr(8, 4) != "WAVE")
        throw FileError("it is not a WAV file. Save it as one.");
    size_t declared = 0; // A file that was written as a stream declares all that there could be.
    for (size_t at = 8; at-- > 4;)
        declared = declared * 256 + static_cast<unsigned char>(bytes[at]);
    const bool isCutShort = declared > bytes.size() && declared <= mostBytesInSound;
    if (isCutShort || bytes.find("fmt ") == std::string::npos || bytes.find("data") == std::string::npos)
        throw FileError("it is damaged or incomplete. Save it again.");
    return bytes;
}

} // namespace

const SoundFiles::Files::Entry& SoundFiles::at(std::string_view given) {
    return files_.get(root_ / givenPath(given), 0, readSound);
}

std::vector<std::string> SoundFiles::list() const {
    constexpr int mostLookedAt = 20'000;
    namespace fs = std::filesystem;
    std::vector<std::string> paths;
    std::error_code error;
    fs::recursive_directory_iterator entry(root_, fs::directory_options::skip_permission_denied, error);
    for (int count = 0; !error && entry != fs::end(entry) && count < mostLookedAt; entry.increment(error), ++count) {
        if (toUtf8(entry->path().filename()).starts_with('.'))
            entry.disable_recursion_pending();
        else if (sameName(toUtf8(entry->path().extension()), ".wav"))
            paths.push_back(toUtf8(entry->path().lexically_relative(root_)));
    }
    std::ranges::sort(paths);
    return paths;
}

} // namespace stirrup
