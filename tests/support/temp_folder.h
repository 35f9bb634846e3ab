#pragma once

#include <filesystem>
#include <map>
#include <string>

namespace stirrup::test {

/// Contents by path.
using Files = std::map<std::string, std::string>;

/// A folder that is deleted with this object. Its name has a space, an accent and Chinese, as people's do.
class TempFolder {
public:
    /// Empty, or a new project from a template.
    explicit TempFolder(std::string_view templateName = {});
    ~TempFolder();
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;

    const std::filesystem::path& path() const { return path_; }
    std::string name() const;
    std::string read(const std::string& file) const;
    void write(const std::string& file, std::string_view bytes) const;
    /// All of them, the hidden ones too.
    Files files() const;
    bool has(const std::string& file) const;

private:
    std::filesystem::path path_;
};

} // namespace stirrup::test
