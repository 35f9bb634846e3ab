// The half of a document that meets the disk: saving, reloading and conflicts.
#include "core/assets/files.h"
#include "core/assets/folder_writer.h"
#include "core/assets/json_writer.h"
#include "core/assets/system_files.h"
#include "editors/document/document.h"
#include "editors/document/versions.h"
#include "editors/widgets/text.h"

namespace stirrup {
namespace {

bool sameBytes(const AssetFilePtr& a, const AssetFilePtr& b) {
    return a && b ? a->bytes == b->bytes : a == b;
}

AssetFilePtr unlessForeign(const AssetFilePtr& file) {
    return file && !file->isForeign() ? file : nullptr;
}

std::set<std::string> pathsOf(const FileSet& files) {
    std::set<std::string> paths;
    for (const auto& [path, file] : files)
        paths.insert(path);
    return paths;
}

} // namespace

AssetFilePtr Document::readIfThere(const std::string& path) const {
    const std::filesystem::path file = project_.root() / toPath(path);
    std::error_code error;
    if (status(file, error).type() == std::filesystem::file_type::not_found)
        return nullptr;
    if (!isSpelledAsOnDisk(file))
        return nullptr;
    return readAssetFile(project_.root(), path);
}

bool Document::isFolderGone() const {
    std::error_code ignored;
    return !exists(onDisk(std::string(projectFileName)) ? project_.root() / projectFileName : project_.root(), ignored);
}

void Document::acceptDisk(const std::string& path, const AssetFilePtr& file, FileSet& toInstall) {
    toInstall[path] = onDisk_[path] = unlessForeign(file);
    conflicts_.erase(path); // Last, since `file` may be there.
}

/// Takes note of what a file is on disk now.
void Document::noteDisk(const std::string& path, AssetFilePtr file, FileSet& toInstall) {
    conflicts_.erase(path);
    if (!isDirty(path))
        file = unlessForeign(file);
    if (sameBytes(file, onDisk(path)))
        return;
    savedHere_.erase(path);
    if (!isDirty(path) || sameContent(file, current(path)))
        acceptDisk(path, file, toInstall);
    else if (sameContent(file, onDisk(path))) // Such as with other line ends.
        onDisk_[path] = file;
    else
        conflicts_[path] = file;
}

void Document::reload(const std::vector<std::string>& paths) {
    if (isFolderGone())
        return; // A drive that has gone away has not deleted every asset.
    FileSet fresh;
    for (const std::string& path : paths)
        noteDisk(path, readIfThere(path), fresh);
    if (!project_.refreshModels() && fresh.empty())
        return emit unsavedChanged();
    std::set<std::string> replaced = pathsOf(fresh);
    std::erase_if(replaced, [&](const std::string& path) { return sameContent(fresh[path], current(path)); });
    history_.forget(replaced);
    install(fresh);
}

bool Document::mayOverrule(const std::string& path) const {
    const auto theirs = conflicts_.find(path);
    return theirs != conflicts_.end() && (!theirs->second || theirs->second->type);
}

void Document::overrule(const std::string& path, FileSet with) {
    if (!mayOverrule(path))
        return;
    FileSet before;
    for (const auto& [other, file] : with)
        before[other] = current(other);
    acceptDisk(path, conflicts_.at(path), before);
    history_.forget({path});
    history_.push(std::move(before), std::move(with), tr("your edits of %1").arg(qs(path)));
}

void Document::takeTheirs(const std::string& path) {
    if (!conflicts_.contains(path))
        return;
    history_.forget({path});
    history_.push({{path, onDisk(path)}}, {{path, current(path)}}, tr("your edits of %1").arg(qs(path)));
    undoStack().undo();
    reload({path});
}

void Document::restore(const std::vector<UnsavedFile>& files) {
    FileSet before;
    FileSet after;
    for (const UnsavedFile& file : files) {
        before[file.path] = current(file.path);
        const Merge both = isDirty(file.path) ? merge(file, current(file.path)) : Merge();
        after[file.path] = both.file ? both.file : file.mine;
        const AssetFilePtr theirs = conflicts_.contains(file.path) ? conflicts_[file.path] : onDisk(file.path);
        if (sameContent(theirs, file.base) || sameContent(theirs, file.mine))
            continue;
        // It has changed on disk since the crash.
        if (!isDirty(file.path))
            before[file.path] = file.base;
        conflicts_[file.path] = theirs;
        onDisk_[file.path] = file.base;
    }
    if (!after.empty())
        history_.push(std::move(before), std::move(after), tr("recovery of unsaved edits"));
}

/// A file that undo has brought back is restored byte for byte.
std::optional<std::string> Document::textOf(const std::string& path) const {
    const Asset* asset = project_.atPath(path);
    if (!asset)
        return std::nullopt;
    return asset->file->bytes || !asset->isReadable() ? asset->file->bytes : writeJson(asset->canonical.tree);
}

void Document::write(const std::set<std::string>& paths, SaveReport& report) {
    if (isFolderGone())
        throw FileError(
            "the folder is gone, or its project.json is. Bring it back or connect its drive, then try again.");
    FolderWriter writer(project_.root());
    FileSet fresh;
    FileChanges changes;
    Diagnostics notes;
    for (const std::string& path : paths) {
        noteDisk(path, readIfThere(path), fresh);
        if (conflicts_.contains(path))
            report.conflicts.push_back(path);
        if (conflicts_.contains(path) || fresh.contains(path))
            continue;
        const AssetFilePtr old = onDisk(path);
        if (old && !old->type)
            throw FileError(path + ": the file cannot be read, so it is never written over. Mend it or move it away.");
        if (isReadOnly(project_.root() / toPath(path)))
            report.problems.push_back({Severity::error, "read-only", path, {}, 0, std::string(readOnlyMessage)});
        if (losesOriginal(old.get(), changes[path] = textOf(path))) {
            const std::string copy = placeForOriginal(project_.root(), *old);
            changes[copy] = old->bytes;
            notes.push_back({Severity::info,
                             "comments-moved",
                             path,
                             {},
                             0,
                             "saved files are UTF-8, and have no comments. The original is kept as " + copy + "."});
        }
    }
    if (!report.isSaved())
        return;
    writer.write(changes);
    report.problems = std::move(notes);
    for (const std::string& path : paths) {
        if (const auto change = changes.find(path); change != changes.end()) {
            // Read again, so that messages give the saved file's lines.
            onDisk_[path] = change->second ? assetFileFromBytes(path, *change->second) : nullptr;
            savedHere_.insert(path);
            ++report.filesSaved;
        }
    }
}

SaveReport Document::save(std::set<std::string> paths) {
    std::erase_if(paths, [&](const std::string& path) { return !isDirty(path); });
    SaveReport report;
    if (paths.empty())
        return report;
    emit aboutToSave();
    try {
        write(paths, report);
    } catch (const FileError& error) {
        report.problems.push_back({Severity::error, "unwritable", toUtf8(project_.root()), {}, 0, error.what()});
    }
    FileSet saved;
    for (const std::string& path : paths)
        if (report.isSaved() || (!savedHere_.contains(path) && sameContent(current(path), onDisk(path))))
            saved[path] = onDisk(path);
    install(saved);
    return report;
}

void Document::saveCopy(const std::filesystem::path& folder) const {
    if (std::error_code ignored; exists(folder, ignored) && !is_empty(folder, ignored))
        throw FileError("the folder is not empty. Choose a new or empty one.");
    std::map<std::string, std::string> files;
    for (const auto& [path, asset] : project_.assets())
        if (auto text = textOf(path))
            files[path] = std::move(*text);
    for (const std::filesystem::path& model : project_.modelFiles())
        if (const std::string path = toUtf8(normalPath(model).lexically_relative(normalPath(project_.root())));
            stampOf(model) && !path.empty() && !isOutsideProject({}, path))
            files[path] = readFile(model, SIZE_MAX);
    writeFilesTogether(folder, files);
}

} // namespace stirrup
