#include "editors/document/document.h"

#include "core/analysis/advice/advice.h"
#include "core/assets/folder_writer.h"
#include "core/assets/pointer.h"
#include "core/models/loaders.h"
#include "editors/document/name_changes.h"
#include "editors/widgets/text.h"

namespace stirrup {

Json comparableTree(const AssetFile& file) {
    return canonicalize(file.tree, *file.type->shape, Catalog()).tree;
}

bool sameContent(const AssetFilePtr& a, const AssetFilePtr& b) {
    return a == b || (a && b && a->type && a->type == b->type && comparableTree(*a) == comparableTree(*b));
}

Json& Edit::tree(const std::string& path) {
    std::optional<Json>& tree = trees_[path];
    if (!tree)
        tree = project_.assets().at(path).canonical.tree;
    return *tree;
}

Document::Document(const std::filesystem::path& root)
    : interruptedSave_(undoInterruptedWrite(root)), project_(Project::open(root, {loadModel, loadFigure, true})),
      history_([this](const FileSet& from, const FileSet& to, bool isFirstTime) {
          isFirstTime ? install(to) : replay(from, to);
      }) {
    for (const auto& [path, asset] : project_.assets())
        onDisk_.emplace_hint(onDisk_.end(), path, asset.file);
    project_.setAdviser(adviseOnInput);
    startLongCheck();
    startReading();
    advicePause_.setSingleShot(true);
    advicePause_.setInterval(150);
    connect(&advicePause_, &QTimer::timeout, this, [this] {
        project_.advise();
        announce();
    });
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
            startLongCheck();
            announce();
        };
    });
}

void Document::startReading() {
    if (reading_.isRunning())
        return;
    if (auto awaited = project_.clips().awaited(); !awaited.empty())
        reading_.start([this, awaited](const std::atomic<bool>& stop) {
            std::vector<ClipLibrary::File> files;
            for (size_t index = 0; index < awaited.size() && !stop; ++index)
                files.push_back(awaited[index].read());
            return [this, awaited, files] {
                for (size_t index = 0; index < files.size(); ++index)
                    project_.takeIn(awaited[index], files[index]);
                project_.refreshModels(); // One may have been saved again meanwhile.
                install({});
            };
        });
}

void Document::finishReading() {
    if (project_.clips().awaited().empty())
        return;
    reading_.cancel();
    project_.readAwaited();
    install({});
}

void Document::commit(const Edit& edit, const QString& label, int gesture) {
    // A field that a change removes loses the focus and commits, but its place in the asset is gone.
    if (isAnnouncing_)
        return;
    FileSet before;
    FileSet after;
    for (const auto& [path, tree] : edit.trees()) {
        const AssetFilePtr file = tree ? assetFileFromTree(path, *tree) : nullptr;
        if (sameContent(file, current(path)))
            continue;
        before[path] = current(path);
        after[path] = file;
    }
    if (!after.empty())
        history_.push(std::move(before), std::move(after), label, gesture);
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

void Document::replay(const FileSet& from, const FileSet& to) {
    for (const auto& [path, file] : from) {
        // It has been reloaded since this step was undone.
        if (!isDirty(path) && !conflicts_.contains(path) && !sameContent(file, current(path))) {
            conflicts_[path] = std::exchange(onDisk_[path], file);
            savedHere_.erase(path);
        }
    }
    install(to);
    if (to.size() == 1 && to.begin()->second)
        emit revealRequested(to.begin()->first, {});
}

void Document::install(const FileSet& files) {
    for (const auto& [path, file] : files) {
        if (file)
            project_.put(file);
        else
            project_.erase(path);
        // The values may be those that we saved, and the undo still bring back comments or a layout.
        if (!sameContent(file, onDisk(path)) ||
            (file && file->bytes && savedHere_.contains(path) && file->bytes != onDisk(path)->bytes)) {
            dirty_.insert(path);
        } else if (dirty_.erase(path); conflicts_.contains(path)) { // Later, since an undo may be under way.
            QMetaObject::invokeMethod(
                this, [this, undone = path] { reload({undone}); }, Qt::QueuedConnection);
        }
    }
    project_.compile();
    startLongCheck();
    if (project_.isAdviceDue())
        advicePause_.start();
    announce();
    emit unsavedChanged();
}

void Document::announce() {
    const bool wasAnnouncing = std::exchange(isAnnouncing_, true);
    emit changed();
    isAnnouncing_ = wasAnnouncing;
    startReading(); // A view may have asked for a file.
}

AssetFilePtr Document::current(const std::string& path) const {
    const Asset* asset = project_.atPath(path);
    return asset ? asset->file : nullptr;
}

AssetFilePtr Document::onDisk(const std::string& path) const {
    const auto found = onDisk_.find(path);
    return found != onDisk_.end() ? found->second : nullptr;
}

} // namespace stirrup
