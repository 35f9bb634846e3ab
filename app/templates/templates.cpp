#include "app/templates/templates.h"

#include "core/assets/files.h"
#include "core/assets/folder_writer.h"

#include <fmt/format.h>

namespace stirrup {

void createProject(const std::filesystem::path& folder, std::string_view templateName) {
    std::error_code ignored;
    for (const EmbeddedFile& file : templateFiles())
        if (file.folder == templateName && exists(folder / toPath(file.path), ignored))
            throw FileError(fmt::format("the folder already has {}, which a new project would overwrite. Choose a new "
                                        "or empty folder.",
                                        file.path));
    std::map<std::string, std::string> files;
    for (const EmbeddedFile& file : templateFiles())
        if (file.folder == templateName)
            files.emplace(file.path, file.bytes);
    writeFilesTogether(folder, files);
}

} // namespace stirrup
