#pragma once

#include "core/project/file_cache.h"

namespace stirrup {

/// The WAV files that a project's assets name, each read once.
class SoundFiles {
public:
    using Files = FileCache<int, std::string>;

    SoundFiles() = default;
    explicit SoundFiles(std::filesystem::path root) : root_(std::move(root)) {}

    /// Its bytes, by its path from the project's folder.
    const Files::Entry& at(std::string_view given);
    /// The paths of those that the project's folder holds.
    std::vector<std::string> list() const;

    /// Returns whether any file had changed, appeared or gone.
    bool forgetChanged() { return files_.forgetChanged(); }
    void listFiles(std::vector<std::filesystem::path>& files) const { files_.listFiles(files); }

private:
    std::filesystem::path root_;
    Files files_;
};

} // namespace stirrup
