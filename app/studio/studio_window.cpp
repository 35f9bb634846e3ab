#include "app/studio/studio_window.h"

#include "app/studio/play_area.h"
#include "core/assets/files.h"
#include "editors/abilities/combo_graph.h"
#include "editors/help/topics.h"
#include "editors/panels/asset_browser.h"
#include "editors/panels/chain_panel.h"
#include "editors/panels/editor_panel.h"
#include "editors/panels/live_panel.h"
#include "editors/panels/problems_panel.h"
#include "editors/saving/file_notices.h"
#include "editors/takes/tests_panel.h"
#include "editors/timeline/timeline_panel.h"
#include "editors/widgets/number_field.h"
#include "editors/widgets/text.h"
#include "editors/widgets/text_field.h"
#include "editors/widgets/theme.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QDockWidget>
#include <QEventLoop>
#include <QLabel>
#include <QMenuBar>
#include <QMessageBox>
#include <QScreen>
#include <QStatusBar>
#include <QToolBar>

namespace stirrup {

StudioWindow::StudioWindow(const std::filesystem::path& folder, Devices& devices)
    : devices_(devices), document_(folder) {
    setWindowTitle(qs(toUtf8(throughLinks(folder).filename())) + "[*] – Stirrup");
    connect(&document_, &Document::changed, this, [this] { setWindowModified(!document_.dirtyPaths().empty()); });
    connect(&saver_, &Saver::saved, this, [this](const QString& message, bool isNotable) {
        statusBar()->showMessage(message, isNotable ? 0 : 4000);
        exporter_.run(Exporter::Targets::onSave);
        if (std::exchange(closesOnceSaved_, false))
            QTimer::singleShot(0, this, &QWidget::close);
    });
    connect(&saver_, &Saver::abandoned, this, [this] {
        closesOnceSaved_ = false;
        nextProject_.reset();
        if (!document_.dirtyPaths().empty())
            statusBar()->showMessage(tr("Your edits are not saved in this project."), 10'000);
    });
    connect(&saver_, &Saver::copyChosen, this, [this](const std::filesystem::path& copy) {
        areEditsCopied_ = true;
        switchTo(copy);
        areEditsCopied_ = false;
    });
    if (const auto& interrupted = document_.interruptedSave())
        statusBar()->showMessage(asSentence(interrupted->message));
    resize(QSize(1366, 768).boundedTo(screen()->availableSize() - QSize(0, 32)));
    if (size() != QSize(1366, 768))
        setWindowState(Qt::WindowMaximized);
    addPanels();

    QToolBar* toolBar = addToolBar(tr("Toolbar"));
    toolBar->setObjectName("toolbar");
    toolBar->setMovable(false);
    toolBar->setIconSize({16, 16});
    toolBar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    addFileCommands(*toolBar);
    addEditCommands(*toolBar);
    addPlayCommands(*toolBar);
    addViewCommands(*toolBar);
    addGoCommands(*toolBar);
    addHelpCommands();
    letFunctionKeysIgnoreModifiers();
    addPadStatus();

    resetLayout();
    openFirstAsset();
    playArea_->viewport().setFocus();
}

/// The widgets refer to the members, so they must go first. Their queued calls go with them.
StudioWindow::~StudioWindow() {
    document_.disconnect();
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    delete centralWidget();
    qDeleteAll(docks_);
    qDeleteAll(findChildren<QToolBar*>(Qt::FindDirectChildrenOnly));
    delete menuBar();
}

QDockWidget* StudioWindow::addDock(const QString& title, QWidget* panel, Qt::DockWidgetArea area,
                                   const QString& helpPage) {
    auto* dock = docks_.emplace_back(new QDockWidget(title));
    dock->setObjectName(title);
    dock->setWidget(panel);
    setHelpPage(*dock, helpPage);
    addDockWidget(area, dock, Qt::Horizontal);
    return dock;
}

void StudioWindow::addPanels() {
    setDockNestingEnabled(true);
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCentralWidget(new QWidget);
    auto* centre = new QVBoxLayout(centralWidget());
    centre->setContentsMargins(0, 0, 0, 0);
    centre->setSpacing(0);
    centre->addWidget(makeFileNotices(document_, journal_, watcher_, saver_));
    centre->addWidget(playArea_ = new PlayArea(services_, simulation_, devices_), 1);
    addDock(tr("Assets"), browser_ = new AssetBrowser(services_), Qt::LeftDockWidgetArea, "studio.md#assets");
    editors_ = new EditorPanel(services_);
    addDock(tr("Editor"), editors_, Qt::LeftDockWidgetArea, "studio.md#tabs-and-layouts")
        ->setTitleBarWidget(editors_->bar());
    setHelpPage(*playArea_, "studio.md#who-gets-the-keys");
    connect(&document_, &Document::revealRequested, this,
            [this] { docks_[1]->setVisible(layoutBeforeFullScreen_.isEmpty()); });
    connect(&simulation_, &Preview::playRequested, this, &StudioWindow::giveKeysToPlay);
    connect(editors_, &EditorPanel::opened, browser_, &AssetBrowser::select);
    connect(editors_, &EditorPanel::opened, playArea_, [this](const std::string& path) {
        const Asset& asset = *document_.project().atPath(path);
        playArea_->setTuningCharacter(asset.isOfType(Character::typeName));
        fitEditorDock(asset.isOfType(ConditionTable::typeName));
    });
    QDockWidget* first =
        addDock(tr("Timeline"), timeline_ = new TimelinePanel(services_), Qt::BottomDockWidgetArea, "timeline.md");
    connect(timeline_, &TimelinePanel::reported, this,
            [this](const QString& message) { statusBar()->showMessage(message, 10'000); });
    connect(timeline_, &TimelinePanel::resumed, this, [this] { playArea_->viewport().setFocus(); });
    connect(&simulation_, &Preview::leewayRequested, first, &QWidget::raise);
    const auto addTab = [&](const QString& title, QWidget* panel, const QString& helpPage) {
        QDockWidget* dock = addDock(title, panel, Qt::BottomDockWidgetArea, helpPage);
        tabifyDockWidget(first, dock);
        return dock;
    };
    addTab(tr("Live"), new LivePanel(services_), "studio.md#live-values");
    addTab(tr("Chain"), new ChainPanel(simulation_), "movement.md#tuning");
    auto* tests = new TestsPanel(document_);
    connect(tests, &TestsPanel::finished, this,
            [tests, dock = addTab(tr("Tests"), tests, "timeline.md#takes-as-tests")] {
                dock->setWindowTitle(tests->failureCount() > 0 ? tr("Tests (%1 failed)").arg(tests->failureCount())
                                                               : tr("Tests"));
            });
    auto* problems = new ProblemsPanel(document_);
    QDockWidget* dock = addTab(tr("Problems"), problems, "mistakes.md");
    // It comes to the front when it has a new error. Warnings come and go with work in progress.
    const auto showCount = [=, known = std::make_shared<int>(0)] {
        const int errors = problems->countOf(Severity::error);
        const int count = errors + problems->countOf(Severity::warning);
        dock->setWindowTitle(count > 0 ? tr("Problems (%1)").arg(count) : tr("Problems"));
        if (std::exchange(*known, errors) < errors)
            QTimer::singleShot(0, dock, &QWidget::raise);
    };
    connect(&document_, &Document::changed, dock, showCount);
    showCount();
    addTab(tr("Combos"), new ComboGraph(services_), "abilities.md#the-editor");
    first->raise();
}

/// Later, since what a dialog has made takes the focus as it is shown.
void StudioWindow::giveKeysToPlay() {
    QTimer::singleShot(0, this, [this] {
        if (!QApplication::activeModalWidget() && !auditioner_.audition())
            playArea_->viewport().setFocus();
    });
}

bool StudioWindow::event(QEvent* event) {
    if (event->type() == QEvent::WindowUnblocked)
        giveKeysToPlay();
    return QMainWindow::event(event);
}

/// A number field has no use for a letter, so it is the start of play. One that was already held is not.
void StudioWindow::keyPressEvent(QKeyEvent* event) {
    const bool isPlain = !event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
    const bool isLetter = !event->text().isEmpty() && (event->text().front().isLetter() || event->text() == " ");
    if (!qobject_cast<NumberField*>(focusWidget()) || !isPlain || !isLetter || event->isAutoRepeat())
        return QMainWindow::keyPressEvent(event);
    playArea_->viewport().setFocus();
    QApplication::sendEvent(&playArea_->viewport(), event);
}

void StudioWindow::addPadStatus() {
    QLabel* icon = iconLabel("gamepad", 16);
    QLabel* text = mutedLabel();
    text->setObjectName("pad status");
    text->setWordWrap(false);
    text->setContentsMargins(0, 0, 6, 0);
    const Gamepads* pads = &devices_.gamepads();
    const auto refresh = [=] {
        icon->setEnabled(pads->hasPad());
        text->setText(pads->status());
    };
    connect(pads, &Gamepads::statusChanged, text, refresh);
    refresh();
    statusBar()->addPermanentWidget(icon);
    statusBar()->addPermanentWidget(text);
}

void StudioWindow::openFirstAsset() {
    const Project& project = document_.project();
    const auto& contexts = project.definitions().settings->contexts;
    const Asset* first = contexts.empty() ? nullptr : project.named(contexts.front().context.name);
    editors_->open(first ? first->file->path : std::string(projectFileName));
}

void StudioWindow::switchTo(const std::optional<std::filesystem::path>& folder) {
    nextProject_ = folder;
    if (folder && !close() && !closesOnceSaved_)
        nextProject_.reset();
}

bool StudioWindow::mayDropExport() {
    if (!exporter_.isRunning())
        return true;
    QEventLoop untilExported;
    connect(&exporter_, &Exporter::finished, &untilExported, &QEventLoop::quit);
    untilExported.exec(QEventLoop::ExcludeUserInputEvents);
    return !hasErrors(exporter_.report()) ||
           QMessageBox::warning(this, tr("The Export Failed"),
                                tr("Your edits are saved, but have not been exported. Close all the same?"),
                                QMessageBox::Close | QMessageBox::Cancel) == QMessageBox::Close;
}

bool StudioWindow::mayDropEdits() {
    commitTyping();
    if (document_.dirtyPaths().empty() || areEditsCopied_)
        return true;
    const auto answer = QMessageBox::question(
        this, tr("Unsaved Changes"),
        tr("Save your changes to %1 before closing?").arg(listAssets(document_.dirtyPaths(), std::identity())),
        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    closesOnceSaved_ = answer == QMessageBox::Save && !saver_.save();
    return answer != QMessageBox::Cancel && !closesOnceSaved_;
}

void StudioWindow::closeEvent(QCloseEvent* event) {
    if (!mayDropEdits() || !mayDropExport())
        return event->ignore();
    journal_.discard();
    saveLayout();
}

} // namespace stirrup
