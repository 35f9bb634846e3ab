#include "tests/support/temp_folder.h"

#include "app/templates/templates.h"
#include "core/assets/files.h"

#include <random>

namespace stirrup::test {

TempFolder::TempFolder(std::string_view templateName)
    : path_(std::filesystem::temp_directory_path() / toPath("stirrup é " + std::to_string(std::random_device{}()))) {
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
bool TempFolder::has(const std::string& file) const {
    return exists(path_ / toPath(file));
}

} // namespace stirrup::test
