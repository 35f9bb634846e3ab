#include "app/cli/asset_writing.h"

#include "core/assets/files.h"
#include "core/assets/folder_writer.h"
#include "core/assets/openable.h"

namespace stirrup {

std::map<std::string, std::string> writeAssets(const Project& project, const std::map<std::string, std::string>& texts,
                                               const std::set<std::string>& precious) {
    std::error_code ignored;
    create_directories(project.root(), ignored);
    FolderWriter writer(project.root());
    FileChanges changes(texts.begin(), texts.end());
    std::map<std::string, std::string> copies;
    for (const auto& [path, text] : texts) {
        const AssetFile* old = project.atPath(path) ? project.atPath(path)->file.get() : nullptr;
        if (stampOf(project.root() / toPath(path)) &&
            (!old || readAssetFile(project.root(), path)->bytes != old->bytes))
            throw FileError(path + (old ? ": another program has just changed it. Run this again."
                                        : ": another file has this name. Move that away, or run this again."));
        if (old && !old->type)
            throw FileError(path + ": the file cannot be read, so it is never written over. Mend it or move it away.");
        if (const auto why = whyUnopenable(text))
            throw FileError(path + ": it is not written, since it could not be opened again: " + *why);
        if (losesOriginal(old, text) || (old && old->bytes != text && precious.contains(path)))
            changes[copies[path] = placeForOriginal(project.root(), *old)] = old->bytes;
    }
    writer.write(changes);
    return copies;
}

} // namespace stirrup
