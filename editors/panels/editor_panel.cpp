#include "editors/panels/editor_panel.h"

#include "editors/asset_editor/asset_editor.h"
#include "editors/widgets/text_field.h"
#include "editors/widgets/theme.h"

#include <QLabel>

namespace stirrup {
namespace {

constexpr size_t mostKept = 6;

} // namespace

EditorPanel::EditorPanel(const Services& services) : services_(services) {
    QLabel* empty = mutedLabel(tr("Choose an asset on the left, or make one with New."));
    empty->setAlignment(Qt::AlignCenter);
    addWidget(empty);
    setMinimumWidth(440);
    connect(&services.document, &Document::changed, this, &EditorPanel::dropOutdatedEditors);
    connect(&services.document, &Document::revealRequested, this, &EditorPanel::open);
}

void EditorPanel::open(const std::string& path, const std::string& pointer) {
    commitTyping();
    const Asset* asset = services_.document.project().atPath(path);
    if (!asset)
        return;
    const auto kept = std::ranges::find(editors_, path, &decltype(editors_)::value_type::first);
    if (kept != editors_.end()) {
        std::rotate(kept, kept + 1, editors_.end());
    } else {
        addWidget(editors_.emplace_back(path, new AssetEditor(services_, *asset)).second);
        if (editors_.size() > mostKept) {
            editors_.front().second->deleteLater();
            editors_.erase(editors_.begin());
        }
    }
    openPath_ = path;
    openName_ = asset->name;
    formerNames_ = formerNamesOf(asset->canonical.tree);
    setCurrentWidget(editors_.back().second);
    editors_.back().second->reveal(pointer);
    emit opened(openPath_);
}

void EditorPanel::dropOutdatedEditors() {
    const Project& project = services_.document.project();
    std::erase_if(editors_, [&](const auto& entry) {
        const Asset* asset = project.atPath(entry.first);
        if (asset && entry.second->suits(*asset))
            return false;
        removeWidget(entry.second);
        entry.second->deleteLater();
        return true;
    });
    if (openPath_.empty() || (!editors_.empty() && editors_.back().first == openPath_))
        return;

    const Asset* successor = project.atPath(openPath_) ? project.atPath(openPath_) : project.named(openName_);
    if (!successor && !formerNames_.empty())
        successor = project.named(formerNames_.back());
    if (successor)
        return open(successor->file->path);
    openPath_.clear();
    setCurrentIndex(0);
}

} // namespace stirrup
