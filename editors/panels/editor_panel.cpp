#include "editors/panels/editor_panel.h"

#include "editors/asset_editor/asset_editor.h"
#include "editors/widgets/text.h"
#include "editors/widgets/text_field.h"
#include "editors/widgets/theme.h"

#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QLabel>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

namespace stirrup {
namespace {

/// Each follows every edit.
constexpr int mostEditors = 6;
constexpr size_t mostTabs = 12;
constexpr int narrowestEditor = 440;

} // namespace

EditorPanel::EditorPanel(const Services& services)
    : services_(services), bar_(new QWidget(this)), tabBar_(new QTabBar), panes_(new QSplitter),
      main_(new QStackedWidget), side_(new QStackedWidget) {
    QLabel* empty = mutedLabel(tr("Choose an asset on the left, or make one with New."));
    empty->setAlignment(Qt::AlignCenter);
    main_->addWidget(empty);
    panes_->addWidget(side_);
    panes_->addWidget(main_);
    panes_->setChildrenCollapsible(false);
    side_->hide();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(panes_);
    setMinimumWidth(narrowestEditor);
    addCommands();
    makeBar();
    connect(&services.document, &Document::changed, this, &EditorPanel::followAssets);
    connect(&services.document, &Document::revealRequested, this, &EditorPanel::open);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, const QWidget* now) { followFocus(now); });
}

/// The focus moves while the editors are deleted, when this is no longer an EditorPanel.
EditorPanel::~EditorPanel() {
    qApp->disconnect(this);
}

/// In a split, the commands are about the pane that has the keyboard.
void EditorPanel::followFocus(const QWidget* focus) {
    for (const Tab& tab : tabs_) {
        if (!sidePath_.empty() && tab.path != openPath_ && tab.editor && tab.editor->isAncestorOf(focus)) {
            openPath_ = tab.path;
            refreshBar();
        }
    }
}

void EditorPanel::addCommands() {
    const auto add = [this](std::string_view icon, const QString& text, const QKeySequence& keys,
                            std::function<void()> run) {
        auto* action = new QAction(iconNamed(icon), text, this);
        action->setShortcut(keys);
        action->setToolTip(QString("%1 (%2)").arg(text, keys.toString(QKeySequence::NativeText)));
        connect(action, &QAction::triggered, this, std::move(run));
        return action;
    };
    back_ = add("back", tr("Back"), Qt::ALT | Qt::Key_Left, [this] { travel(-1); });
    forward_ = add("forward", tr("Forward"), Qt::ALT | Qt::Key_Right, [this] { travel(1); });
    next_ = add("collapsed", tr("Next Tab"), Qt::CTRL | Qt::Key_Tab,
                [this] { open(std::string(tabs_[(tabBar_->currentIndex() + 1) % tabs_.size()].path)); });
    close_ = add("remove", tr("Close Tab"), Qt::CTRL | Qt::Key_W, [this] { closeTab(tabBar_->currentIndex()); });
    // In play, those keys are a crouch and a step.
    close_->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    close_->setObjectName("close tab");
    addAction(close_);
    split_ = add("split", tr("Split: Keep This Asset in View"), Qt::CTRL | Qt::Key_Backslash,
                 [this] { setSplit(sidePath_.empty()); });
    split_->setCheckable(true);
}

void EditorPanel::makeBar() {
    tabBar_->setObjectName("editor tabs");
    tabBar_->setAccessibleName(tr("Open assets"));
    tabBar_->setDrawBase(false);
    tabBar_->setMinimumHeight(26); // It would keep the height that it had with no tabs.
    tabBar_->setExpanding(false);
    tabBar_->setTabsClosable(true);
    tabBar_->setElideMode(Qt::ElideNone);
    tabBar_->setFocusPolicy(Qt::NoFocus);
    connect(tabBar_, &QTabBar::currentChanged, this, [this](int index) { open(std::string(tabs_[index].path)); });
    connect(tabBar_, &QTabBar::tabCloseRequested, this, &EditorPanel::closeTab);
    bar_->setProperty("role", "bar");
    auto* row = new QHBoxLayout(bar_);
    row->setContentsMargins(2, 0, 2, 0);
    row->setSpacing(1);
    QLabel* grip = iconLabel("grip", 14);
    grip->setToolTip(tr("Drag to move the editor"));
    row->addWidget(grip);
    for (QAction* action : {back_, forward_, split_}) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setFocusPolicy(Qt::NoFocus);
        if (action == split_)
            row->addWidget(tabBar_, 1);
        row->addWidget(button);
    }
}

EditorPanel::Tab* EditorPanel::tabAt(const std::string& path) {
    const auto found = std::ranges::find(tabs_, path, &Tab::path);
    return found != tabs_.end() ? &*found : nullptr;
}

AssetEditor* EditorPanel::openEditor() const {
    const auto found = std::ranges::find(tabs_, openPath_, &Tab::path);
    return found != tabs_.end() ? found->editor : nullptr;
}

void EditorPanel::open(const std::string& path, const std::string& pointer) {
    commitTyping();
    const Asset* asset = services_.document.project().atPath(path);
    if (!asset)
        return;
    if (visit_ < 0 || services_.document.project().named(visits_[visit_]) != asset) {
        visits_.resize(++visit_);
        visits_.push_back(asset->name);
    }
    present(*asset);
    openEditor()->reveal(pointer);
}

void EditorPanel::present(const Asset& asset) {
    openPath_ = asset.file->path;
    Tab* tab = tabAt(openPath_);
    if (!tab)
        tab = &tabs_.emplace_back(Tab{openPath_, asset.name, formerNamesOf(asset.canonical.tree)});
    tab->lastUse = ++uses_;
    AssetEditor* editor = editorFor(*tab);
    (openPath_ == sidePath_ ? side_ : main_)->setCurrentWidget(editor);
    openPath_ = asset.file->path; // The focus may have passed through the other pane.
    dropLeastUsed();
    refreshBar();
    emit opened(openPath_);
}

AssetEditor* EditorPanel::editorFor(Tab& tab) {
    if (!tab.editor) {
        tab.editor = new AssetEditor(services_, *services_.document.project().atPath(tab.path));
        (tab.path == sidePath_ ? side_ : main_)->addWidget(tab.editor);
    }
    return tab.editor;
}

void EditorPanel::dropEditor(Tab& tab) {
    if (AssetEditor* editor = std::exchange(tab.editor, nullptr)) {
        if (main_->currentWidget() == editor)
            main_->setCurrentIndex(0);
        static_cast<QStackedWidget*>(editor->parentWidget())->removeWidget(editor);
        editor->hide();
        editor->deleteLater();
    }
}

void EditorPanel::dropLeastUsed() {
    std::vector<Tab*> idle;
    for (Tab& tab : tabs_)
        if (tab.path != sidePath_ && tab.editor != main_->currentWidget())
            idle.push_back(&tab);
    std::ranges::sort(idle, std::greater<>{}, &Tab::lastUse);
    for (size_t age = mostEditors - 1; age < idle.size(); ++age)
        dropEditor(*idle[age]);
    if (tabs_.size() > mostTabs)
        tabs_.erase(tabs_.begin() + (idle.back() - tabs_.data()));
}

void EditorPanel::closeTab(int index) {
    commitTyping();
    if (index < 0 || index >= std::ssize(tabs_))
        return;
    dropEditor(tabs_[index]);
    tabs_.erase(tabs_.begin() + index);
    showLatest();
}

/// Fills each pane that has lost its editor.
void EditorPanel::showLatest() {
    if (Tab* side = tabAt(sidePath_))
        editorFor(*side);
    else
        sidePath_.clear();
    side_->setVisible(!sidePath_.empty());
    Tab* latest = nullptr;
    for (Tab& tab : tabs_)
        if (tab.path != sidePath_ && (!latest || tab.lastUse > latest->lastUse))
            latest = &tab;
    latest = latest ? latest : tabAt(sidePath_);
    if (latest)
        return present(*services_.document.project().atPath(latest->path));
    openPath_.clear();
    refreshBar();
}

void EditorPanel::setSplit(bool isSplit) {
    commitTyping();
    Tab* tab = tabAt(isSplit ? openPath_ : sidePath_);
    if (!tab)
        return refreshBar();
    AssetEditor* editor = editorFor(*tab);
    if (isSplit)
        main_->setCurrentIndex(0);
    (isSplit ? main_ : side_)->removeWidget(editor);
    (isSplit ? side_ : main_)->addWidget(editor);
    sidePath_ = isSplit ? tab->path : "";
    showLatest();
    panes_->setSizes({narrowestEditor, narrowestEditor});
}

void EditorPanel::travel(int steps) {
    commitTyping();
    for (int place = visit_ + steps; place >= 0 && place < std::ssize(visits_); place += steps) {
        if (const Asset* asset = services_.document.project().named(visits_[place])) {
            visit_ = place;
            return present(*asset);
        }
    }
}

void EditorPanel::followAssets() {
    const Project& project = services_.document.project();
    bool hasLostOne = false;
    for (Tab& tab : tabs_) {
        const Asset* asset = project.atPath(tab.path);
        if (asset && (!tab.editor || tab.editor->suits(*asset)))
            continue;
        hasLostOne = true;
        dropEditor(tab);
        asset = asset ? asset : project.named(tab.name);
        if (!asset && !tab.formerNames.empty())
            asset = project.named(tab.formerNames.back());
        const bool hasOtherTab = asset && asset->file->path != tab.path && tabAt(asset->file->path);
        const bool isSide = tab.path == sidePath_;
        if (asset && !hasOtherTab)
            tab = {asset->file->path, asset->name, formerNamesOf(asset->canonical.tree), nullptr, tab.lastUse};
        else
            tab.path.clear();
        sidePath_ = isSide ? tab.path : sidePath_;
    }
    std::erase_if(tabs_, [](const Tab& tab) { return tab.path.empty(); });
    hasLostOne ? showLatest() : refreshBar();
}

void EditorPanel::refreshBar() {
    const QSignalBlocker quiet(tabBar_);
    while (tabBar_->count() > std::ssize(tabs_))
        tabBar_->removeTab(tabBar_->count() - 1);
    for (int index = 0; index < std::ssize(tabs_); ++index) {
        const Tab& tab = tabs_[index];
        const bool isDirty = services_.document.dirtyPaths().contains(tab.path);
        const QString title = titleOfFile(tab.path).replace('&', "&&") + (isDirty ? " •" : "");
        if (index == tabBar_->count())
            tabBar_->addTab(title);
        else if (tabBar_->tabText(index) != title)
            tabBar_->setTabText(index, title);
        if (const bool isSide = tab.path == sidePath_; isSide == tabBar_->tabIcon(index).isNull())
            tabBar_->setTabIcon(index, isSide ? iconNamed("split") : QIcon());
        if (tab.path == openPath_)
            tabBar_->setCurrentIndex(index);
    }
    back_->setEnabled(visit_ > 0);
    forward_->setEnabled(visit_ + 1 < std::ssize(visits_));
    for (QAction* action : {next_, close_, split_})
        action->setEnabled(!tabs_.empty());
    split_->setChecked(!sidePath_.empty());
}

void EditorPanel::resizeEvent(QResizeEvent*) {
    const Qt::Orientation way = width() >= 2 * narrowestEditor ? Qt::Horizontal : Qt::Vertical;
    if (way != panes_->orientation()) {
        panes_->setOrientation(way);
        panes_->setSizes({narrowestEditor, narrowestEditor});
    }
}

} // namespace stirrup
