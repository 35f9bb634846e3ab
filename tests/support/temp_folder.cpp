#include "tests/support/temp_folder.h"

#include "app/templates/templates.h"
#include "core/assets/files.h"

#include <random>

namespace stirrup::test {

TempFolder::TempFolder(std::string_view templateName)
    : path_(std::filesystem::temp_directory_path() /
            toPath("stirrup é 马镫 " + std::to_string(std::random_device{}()))) {
    create_directories(path_);
    createProject(path_, templateName);
}

TempFolder::~TempFolder() {
    std::error_code ignored;
    remove_all(path_, ignored);
}

std::string TempFolder::name() const {
    return toUtf8(path_);
}
std::string TempFolder::read(const std::string& file) const {
    return readFile(path_ / toPath(file), SIZE_MAX);
}
void TempFolder::write(const std::string& file, std::string_view bytes) const {
    writeFileAtomically(path_ / toPath(file), bytes);
}
Files TempFolder::files() const {
    Files all;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(path_))
        if (entry.is_regular_file() && entry.path().filename() != ".stirrup-lock") // Windows' cannot be read.
            all[toUtf8(entry.path().lexically_relative(path_))] = readFile(entry.path(), SIZE_MAX);
    return all;
}
bool TempFolder::has(const std::string& file) const {
    return exists(path_ / toPath(file));
}

} // namespace stirrup::test
