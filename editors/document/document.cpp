#include "editors/document/document.h"

#include "core/analysis/advice/advice.h"
#include "core/assets/files.h"
#include "core/assets/json_writer.h"
#include "core/assets/names.h"
#include "core/assets/pointer.h"
#include "core/models/loaders.h"
#include "editors/document/name_changes.h"
#include "editors/widgets/text.h"

namespace stirrup {
namespace {

/// Against no names, so that references compare as they are written.
Json comparable(const AssetFile& file) {
    return canonicalize(file.tree, *file.type->shape, Catalog()).tree;
}

bool sameContent(const AssetFilePtr& a, const AssetFilePtr& b) {
    return a == b || (a && b && a->type && a->type == b->type && comparable(*a) == comparable(*b));
}

bool sameBytes(const AssetFilePtr& a, const AssetFilePtr& b) {
    return a && b ? a->bytes == b->bytes : a == b;
}

} // namespace

Json& Edit::tree(const std::string& path) {
    std::optional<Json>& tree = trees_[path];
    if (!tree)
        tree = project_.assets().at(path).canonical.tree;
    return *tree;
}

/// The one undo command. It swaps whole files, which are immutable and shared, so undoing is exact.
class Document::Step : public QUndoCommand {
public:
    Step(Document& document, FileSet before, FileSet after, const QString& label, int gesture)
        : QUndoCommand(label), document_(document), before_(std::move(before)), after_(std::move(after)),
          gesture_(gesture) {}

    int id() const override { return gesture_ != 0 ? gesture_ : -1; }
    void undo() override { install(before_); }
    void redo() override { install(after_); }

    bool mergeWith(const QUndoCommand* other) override {
        const auto& later = static_cast<const Step&>(*other);
        before_.insert(later.before_.begin(), later.before_.end());
        for (const auto& [path, file] : later.after_)
            after_[path] = file;
        return true;
    }

private:
    void install(const FileSet& files) {
        document_.install(files);
        if (!std::exchange(isNew_, false) && files.size() == 1 && files.begin()->second)
            emit document_.revealRequested(files.begin()->first, {});
    }

    Document& document_;
    FileSet before_;
    FileSet after_;
    int gesture_;
    bool isNew_ = true;
};

Document::Document(const std::filesystem::path& root) : project_(Project::open(root, fileLoaders)) {
    for (const auto& [path, asset] : project_.assets())
        onDisk_[path] = asset.file;
    project_.setAdviser(adviseOnInput);
    startLongCheck();
}

void Document::startLongCheck() {
    const std::vector<LongCheck> due = project_.longChecks();
    if (due.empty())
        return checks_.cancel();
    if (checks_.isRunning() && beingChecked_ == due.front().table)
        return;
    beingChecked_ = due.front().table;
    checks_.start([this, check = due.front()](const std::atomic<bool>& stop) {
        return [this, check, found = check.run(&stop)] {
            project_.finish(check, found);
            install({});
        };
    });
}

void Document::commit(const Edit& edit, const QString& label, int gesture) {
    // A field that a change removes loses the focus and commits, but its place in the asset is gone.
    if (isInstalling_)
        return;
    FileSet before;
    FileSet after;
    for (const auto& [path, tree] : edit.trees()) {
        const AssetFilePtr file = tree ? assetFileFromTree(path, *tree) : nullptr;
        if (sameContent(file, current(path)))
            continue;
        before[path] = current(path);
        after[path] = file;
        touched_.insert(path);
    }
    if (!after.empty())
        undoStack_.push(new Step(*this, std::move(before), std::move(after), label, gesture));
}

void Document::set(const std::string& path, const std::string& pointer, Json value, int gesture) {
    const Asset* asset = project_.atPath(path);
    if (!asset || !asset->isReadable())
        return;
    Edit edit(project_);
    if (value.isNull())
        pointer::erase(edit.tree(path), pointer);
    else
        pointer::make(edit.tree(path), pointer) = std::move(value);
    followNameChange(edit, *asset, pointer);
    commit(edit, tr("change to %1 in %2").arg(qs(pointer::describe(pointer)), qs(asset->name)), gesture);
}

void Document::install(const FileSet& files) {
    for (const auto& [path, file] : files) {
        if (file)
            project_.put(file);
        else
            project_.erase(path);
    }
    project_.compile();
    startLongCheck();
    const bool wasInstalling = std::exchange(isInstalling_, true);
    emit changed();
    isInstalling_ = wasInstalling;
    if (std::ranges::any_of(changedUnderEdits_, [&](const std::string& path) { return !isDirty(path); }))
        QMetaObject::invokeMethod(
            this, [this] { reload(std::exchange(changedUnderEdits_, {})); }, Qt::QueuedConnection);
}

AssetFilePtr Document::current(const std::string& path) const {
    const Asset* asset = project_.atPath(path);
    return asset ? asset->file : nullptr;
}

AssetFilePtr Document::onDisk(const std::string& path) const {
    const auto found = onDisk_.find(path);
    return found != onDisk_.end() ? found->second : nullptr;
}

AssetFilePtr Document::readIfThere(const std::string& path) const {
    std::error_code ignored;
    return exists(project_.root() / toPath(path), ignored) ? readAssetFile(project_.root(), path) : nullptr;
}

bool Document::isDirty(const std::string& path) const {
    return !sameContent(current(path), onDisk(path));
}

std::vector<std::string> Document::dirtyPaths() const {
    std::vector<std::string> paths;
    std::ranges::copy_if(touched_, std::back_inserter(paths), [&](const std::string& path) { return isDirty(path); });
    return paths;
}

void Document::saveFile(const std::string& path, SaveReport& report) {
    const AssetFilePtr file = current(path);
    // A file that undo has brought back is restored byte for byte.
    std::optional<std::string> text;
    if (file)
        text = file->bytes ? *file->bytes : writeJson(project_.assets().at(path).canonical.tree);
    try {
        if (const auto copy = saveAssetFile(project_.root(), path, text, onDisk(path).get()))
            report.problems.push_back({Severity::info,
                                       "comments-moved",
                                       path,
                                       {},
                                       0,
                                       "saved files have no comments. The original is kept as " + *copy + "."});
    } catch (const FileError& error) {
        report.problems.push_back({Severity::error, "unwritable", path, {}, 0, error.what()});
        return;
    }
    onDisk_[path] = text ? assetFileFromBytes(path, *text) : nullptr;
    if (text)
        project_.put(onDisk_[path]); // So that messages give the saved file's lines.
    ++report.filesSaved;
}

SaveReport Document::save(OnConflict onConflict, const std::string& onlyPath) {
    std::vector<std::string> written;
    std::vector<std::string> deleted;
    for (const std::string& path : dirtyPaths())
        if (onlyPath.empty() || path == onlyPath)
            (current(path) ? written : deleted).push_back(path);

    // A rename that changes only letter case is one file on Windows: deleting the old name would delete the new.
    const auto isSameFile = [&](const std::string& a, const std::string& b) {
        std::error_code ignored;
        return sameName(a, b) && equivalent(project_.root() / toPath(a), project_.root() / toPath(b), ignored);
    };
    for (const std::string& path : written)
        for (const std::string& old : deleted)
            if (std::error_code ignored; isSameFile(path, old)) {
                rename(project_.root() / toPath(old), project_.root() / toPath(path), ignored);
                onDisk_[path] = std::exchange(onDisk_[old], nullptr);
            }
    std::erase_if(deleted, [&](const std::string& path) { return !onDisk(path); });

    SaveReport report;
    for (const auto* paths : {&written, &deleted})
        for (const std::string& path : *paths)
            if (const AssetFilePtr now = readIfThere(path); now && !sameBytes(now, onDisk(path)))
                report.conflicts.push_back(path);
    if (onConflict == OnConflict::stop && !report.conflicts.empty())
        return report;

    report.conflicts.clear();
    for (const std::string& path : written)
        saveFile(path, report);
    // If a rename's new file could not be written, its old one must stay.
    for (const std::string& path : deleted)
        if (!hasErrors(report.problems))
            saveFile(path, report);
    install({});
    return report;
}

void Document::reload(const std::vector<std::string>& paths, OnConflict onConflict) {
    FileSet fresh;
    for (const std::string& path : paths) {
        AssetFilePtr file = readIfThere(path);
        if (file && file->isForeign())
            file = nullptr;
        if (sameBytes(file, onDisk(path)))
            continue;
        if (onConflict == OnConflict::overwrite || !isDirty(path))
            fresh[path] = onDisk_[path] = file;
        else
            changedUnderEdits_.push_back(path);
    }
    if (!project_.refreshModels() && fresh.empty())
        return;
    // Undoing past this point would silently take someone else's change away.
    if (std::ranges::any_of(fresh, [&](const auto& entry) { return touched_.contains(entry.first); }))
        undoStack_.clear();
    install(fresh);
}

} // namespace stirrup
