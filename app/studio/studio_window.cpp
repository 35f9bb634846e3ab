#include "app/studio/studio_window.h"

#include "app/studio/play_area.h"
#include "app/studio/project_dialogs.h"
#include "core/assets/files.h"
#include "editors/controls/controls_dialog.h"
#include "editors/exchange/export_dialog.h"
#include "editors/exchange/import_dialog.h"
#include "editors/panels/asset_browser.h"
#include "editors/panels/chain_panel.h"
#include "editors/panels/editor_panel.h"
#include "editors/panels/live_panel.h"
#include "editors/panels/problems_panel.h"
#include "editors/players/online_bar.h"
#include "editors/players/players_dialog.h"
#include "editors/takes/tests_panel.h"
#include "editors/timeline/timeline_panel.h"
#include "editors/widgets/picker.h"
#include "editors/widgets/text.h"
#include "editors/widgets/text_field.h"
#include "editors/widgets/theme.h"

#include <QCloseEvent>
#include <QDockWidget>
#include <QEventLoop>
#include <QLabel>
#include <QLayout>
#include <QMenuBar>
#include <QMessageBox>
#include <QScreen>
#include <QSettings>
#include <QStatusBar>
#include <QToolBar>

namespace stirrup {
namespace {

constexpr int layoutVersion = 2;

/// There is one of each kind at most.
template <class Dialog, class... Arguments>
void showDialog(QWidget* window, Arguments&... arguments) {
    commitTyping();
    Dialog* dialog = nullptr;
    for (QDialog* open : window->findChildren<QDialog*>())
        dialog = dialog || !open->isVisible() ? dialog : dynamic_cast<Dialog*>(open);
    dialog = dialog ? dialog : new Dialog(arguments..., window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->show();
    dialog->activateWindow();
}

} // namespace

StudioWindow::StudioWindow(const std::filesystem::path& folder, Devices& devices)
    : devices_(devices), document_(folder) {
    std::error_code ignored;
    setWindowTitle(qs(toUtf8(weakly_canonical(absolute(folder), ignored).filename())) + "[*] – Stirrup");
    connect(&document_, &Document::changed, this, [this] { setWindowModified(!document_.dirtyPaths().empty()); });
    resize(QSize(1366, 768).boundedTo(screen()->availableSize() - QSize(0, 32)));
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
    addPadStatus();

    defaultLayout_ = saveState(layoutVersion);
    resetLayout();
    openFirstAsset();
    playArea_->viewport().setFocus();
}

/// The panels refer to the members, so they must go first.
StudioWindow::~StudioWindow() {
    document_.disconnect();
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    delete playArea_;
    qDeleteAll(docks_);
}

QDockWidget* StudioWindow::addDock(const QString& title, QWidget* panel, Qt::DockWidgetArea area) {
    auto* dock = docks_.emplace_back(new QDockWidget(title));
    dock->setObjectName(title);
    dock->setWidget(panel);
    addDockWidget(area, dock, Qt::Horizontal);
    return dock;
}

void StudioWindow::addPanels() {
    setDockNestingEnabled(true);
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCentralWidget(playArea_ = new PlayArea(services_, simulation_, devices_));
    addDock(tr("Assets"), browser_ = new AssetBrowser(document_), Qt::LeftDockWidgetArea);
    addDock(tr("Editor"), editors_ = new EditorPanel(services_), Qt::LeftDockWidgetArea);
    connect(editors_, &EditorPanel::opened, browser_, &AssetBrowser::select);
    connect(editors_, &EditorPanel::opened, playArea_, [this](const std::string& path) {
        const Asset& asset = *document_.project().atPath(path);
        playArea_->setTuningCharacter(asset.isOfType(Character::typeName));
        fitEditorDock(asset.isOfType(ConditionTable::typeName));
    });
    QDockWidget* first = addDock(tr("Timeline"), timeline_ = new TimelinePanel(services_), Qt::BottomDockWidgetArea);
    connect(timeline_, &TimelinePanel::reported, this,
            [this](const QString& message) { statusBar()->showMessage(message, 10'000); });
    connect(timeline_, &TimelinePanel::resumed, this, [this] { playArea_->viewport().setFocus(); });
    const auto addTab = [&](const QString& title, QWidget* panel) {
        QDockWidget* dock = addDock(title, panel, Qt::BottomDockWidgetArea);
        tabifyDockWidget(first, dock);
        return dock;
    };
    addTab(tr("Live"), new LivePanel(services_));
    addTab(tr("Chain"), new ChainPanel(simulation_));
    auto* tests = new TestsPanel(document_);
    connect(tests, &TestsPanel::finished, this, [tests, dock = addTab(tr("Tests"), tests)] {
        dock->setWindowTitle(tests->failureCount() > 0 ? tr("Tests (%1 failed)").arg(tests->failureCount())
                                                       : tr("Tests"));
    });
    auto* problems = new ProblemsPanel(document_);
    QDockWidget* dock = addTab(tr("Problems"), problems);
    // It comes to the front when it has a new error. Warnings come and go with work in progress.
    const auto showCount = [=, known = std::make_shared<std::ptrdiff_t>(0)] {
        const int count = problems->problemCount();
        dock->setWindowTitle(count > 0 ? tr("Problems (%1)").arg(count) : tr("Problems"));
        const auto errors = std::ranges::count(problems->messages(), Severity::error, &Diagnostic::severity);
        if (std::exchange(*known, errors) < errors)
            QTimer::singleShot(0, dock, &QWidget::raise);
    };
    connect(&document_, &Document::changed, dock, showCount);
    showCount();
    first->raise();
}

void StudioWindow::fitEditorDock(bool isWide) {
    if (isWide == narrowWidth_.has_value())
        return;
    const int now = docks_[1]->width();
    resizeDocks({docks_[0], docks_[1]}, {docks_[0]->width(), narrowWidth_.value_or(std::max(now, width() * 56 / 100))},
                Qt::Horizontal);
    narrowWidth_ = isWide ? std::optional(now) : std::nullopt;
}

void StudioWindow::resetLayout() {
    restoreState(defaultLayout_, layoutVersion);
    resizeDocks({docks_[0], docks_[1]}, {180, 480}, Qt::Horizontal);
    resizeDocks({docks_[2]}, {262}, Qt::Vertical);
}

void StudioWindow::restoreLayout() {
    const QSettings settings;
    restoreGeometry(settings.value("geometry").toByteArray());
    restoreState(settings.value("layout").toByteArray(), layoutVersion);
}

void StudioWindow::addFileCommands(QToolBar& toolBar) {
    QMenu* menu = menuBar()->addMenu(tr("&File"));
    menu->addAction(tr("&New Project…"), QKeySequence::New, this, [this] { switchTo(askForNewProject(this)); });
    menu->addAction(tr("&Open Project…"), QKeySequence::Open, this, [this] { switchTo(askToOpenProject(this)); });
    toolBar.addAction(menu->addAction(iconNamed("save"), tr("&Save"), QKeySequence::Save, this, &StudioWindow::save));
    menu->addSeparator();
    menu->addAction(iconNamed("import"), tr("&Import from Unreal…"), Qt::CTRL | Qt::SHIFT | Qt::Key_I, this,
                    [this] { showDialog<ImportDialog>(this, document_); });
    QAction* exporting = menu->addAction(iconNamed("export"), tr("&Export…"), Qt::CTRL | Qt::SHIFT | Qt::Key_E, this,
                                         [this] { showDialog<ExportDialog>(this, services_, exporter_); });
    // It stays until an export succeeds: otherwise the game would go on with old values, and no one would know.
    QPushButton* failed = textButton("error", tr("The Export Failed…"), [exporting] { exporting->trigger(); });
    statusBar()->addPermanentWidget(failed);
    failed->hide();
    connect(&exporter_, &Exporter::finished, this, [this, failed] {
        statusBar()->showMessage(exporter_.summary(), 6000);
        failed->setVisible(hasErrors(exporter_.report()));
    });
    menu->addSeparator();
    menu->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
}

void StudioWindow::addEditCommands(QToolBar& toolBar) {
    QMenu* menu = menuBar()->addMenu(tr("&Edit"));
    const auto add = [&](QAction* action, std::string_view icon, const QString& name, const QList<QKeySequence>& keys) {
        action->setIcon(iconNamed(icon));
        action->setIconText(name);
        action->setShortcuts(keys);
        action->setShortcutContext(Qt::ApplicationShortcut); // Also from a floating dock.
        menu->addAction(action);
        toolBar.addAction(action);
    };
    add(document_.undoStack().createUndoAction(this), "undo", tr("Undo"), {QKeySequence::Undo});
    add(document_.undoStack().createRedoAction(this), "redo", tr("Redo"),
        {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    menu->addSeparator();
    menu->addAction(tr("&Find an Asset"), QKeySequence::Find, browser_, &AssetBrowser::focusSearch);
}

void StudioWindow::addPlayCommands(QToolBar& toolBar) {
    QMenu* menu = menuBar()->addMenu(tr("&Play"));
    QAction* restart = menu->addAction(iconNamed("restart"), tr("&Restart"), Qt::Key_F5, this, [this] {
        commitTyping();
        simulation_.restart();
        auditioner_.stop();
        playArea_->viewport().setFocus();
    });
    restart->setToolTip(tr("Start again at the spawn, and give the keys to the game (F5)"));
    QAction* pause =
        menu->addAction(iconNamed("pause"), tr("&Pause"), Qt::Key_F6, &simulation_, &LiveSimulation::setPaused);
    pause->setCheckable(true);
    pause->setToolTip(tr("Pause the game. Actions with Trigger When Paused still work (F6)"));

    const auto rateItem = [](int rate) { return PickItem{std::to_string(rate), tr("%1 Hz").arg(rate)}; };
    auto* rate = new Picker([=] {
        return std::vector{rateItem(30), rateItem(60), rateItem(120), rateItem(144), rateItem(240)};
    });
    rate->setFixedWidth(76);
    rate->setFocusPolicy(Qt::TabFocus);
    rate->setToolTip(tr("The simulation's tick rate"));
    connect(rate, &Picker::picked, this,
            [this](const std::string& value) { simulation_.setTickRate(std::stoi(value)); });
    connect(&simulation_, &LiveSimulation::caughtUp, this, [=, this] {
        pause->setChecked(simulation_.world().isPaused);
        rate->setEnabled(!simulation_.isHeld()); // A change plays on, which would forget what follows the shown tick.
        if (rate->current() != std::to_string(simulation_.world().tickRate))
            rate->setCurrent(rateItem(simulation_.world().tickRate));
    });

    menu->addSeparator();
    menu->addActions(timeline_->transport());
    toolBar.addSeparator();
    toolBar.addActions({restart, pause});
    toolBar.addWidget(rate);

    menu->addSeparator();
    QAction* players = menu->addAction(iconNamed("players"), tr("Pla&yers"), this,
                                       [this] { showDialog<PlayersDialog>(this, services_); });
    players->setToolTip(tr("A second player, each player's own keys, and stand-ins whom a take drives"));
    QAction* online =
        menu->addAction(iconNamed("online"), tr("&Online"), this, [this, last = broadband](bool isOnline) mutable {
            last = simulation_.moment().link().value_or(last);
            simulation_.setLink(isOnline ? std::optional(last) : std::nullopt);
        });
    online->setCheckable(true);
    online->setToolTip(tr("Play through a server, over a link with latency and loss"));
    connect(&simulation_, &LiveSimulation::caughtUp, online,
            [=, this] { online->setChecked(simulation_.moment().network.has_value()); });
    toolBar.addActions({players, online});
    for (QAction* action : {players, online})
        toolBar.widgetForAction(action)->setObjectName(action->iconText());
}

void StudioWindow::addViewCommands(QToolBar& toolBar) {
    QMenu* menu = menuBar()->addMenu(tr("&View"));
    QAction* controls = menu->addAction(iconNamed("gamepad"), tr("&Controls Map"), Qt::CTRL | Qt::Key_M, this,
                                        [this] { showDialog<ControlsDialog>(this, services_); });
    toolBar.addSeparator();
    toolBar.addAction(controls);
    playArea_->addCommands(*menu, toolBar);
    menu->addSeparator();
    for (QDockWidget* dock : docks_)
        menu->addAction(dock->toggleViewAction());
    menu->addSeparator();
    menu->addAction(tr("&Reset Layout"), this, &StudioWindow::resetLayout);
}

void StudioWindow::addPadStatus() {
    auto* icon = new QLabel;
    QLabel* text = mutedLabel();
    text->setObjectName("pad status");
    text->setWordWrap(false);
    const Gamepads* pads = &devices_.gamepads();
    const auto refresh = [=] {
        icon->setPixmap(iconNamed("gamepad").pixmap(16, 16, pads->hasPad() ? QIcon::Normal : QIcon::Disabled));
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
    if (folder && !close())
        nextProject_.reset();
}

bool StudioWindow::save() {
    commitTyping();
    SaveReport report = document_.save();
    if (!report.conflicts.empty()) {
        QStringList files;
        for (const std::string& path : report.conflicts)
            files << qs(path);
        QMessageBox question(
            QMessageBox::Warning, tr("Changed on Disk"),
            tr("Another program has changed these files since you began editing them:\n\n%1").arg(files.join('\n')),
            QMessageBox::Cancel, this);
        const QPushButton* mine = question.addButton(tr("Overwrite with Mine"), QMessageBox::DestructiveRole);
        const QPushButton* theirs = question.addButton(tr("Load Theirs"), QMessageBox::DestructiveRole);
        question.setDefaultButton(QMessageBox::Cancel);
        question.exec();
        if (question.clickedButton() == theirs)
            document_.reload(report.conflicts, Document::OnConflict::overwrite);
        else if (question.clickedButton() != mine)
            return false;
        report = document_.save(Document::OnConflict::overwrite);
    }

    QStringList lines;
    for (const Diagnostic& problem : report.problems)
        lines << qs(problem.file) + ": " + qs(problem.message);
    if (hasErrors(report.problems)) {
        QMessageBox::warning(this, tr("Not Everything Was Saved"),
                             lines.join("\n\n") + tr("\n\nYour edits are still here."));
        return false;
    }
    lines.prepend(report.filesSaved == 0   ? tr("Nothing has changed.")
                  : report.filesSaved == 1 ? tr("Saved 1 file.")
                                           : tr("Saved %1 files.").arg(report.filesSaved));
    statusBar()->showMessage(lines.join(' '), lines.size() > 1 ? 0 : 4000);
    exporter_.run(Exporter::Targets::onSave);
    return true;
}

void StudioWindow::closeEvent(QCloseEvent* event) {
    commitTyping();
    if (!document_.dirtyPaths().empty()) {
        const auto answer =
            QMessageBox::question(this, tr("Unsaved Changes"), tr("Save your changes before closing?"),
                                  QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
        if (answer == QMessageBox::Cancel || (answer == QMessageBox::Save && !save()))
            return event->ignore();
    }
    if (exporter_.isRunning()) {
        QEventLoop untilExported;
        connect(&exporter_, &Exporter::finished, &untilExported, &QEventLoop::quit);
        untilExported.exec(QEventLoop::ExcludeUserInputEvents);
        if (hasErrors(exporter_.report()) &&
            QMessageBox::warning(this, tr("The Export Failed"),
                                 tr("Your edits are saved, but have not been exported. Close all the same?"),
                                 QMessageBox::Close | QMessageBox::Cancel) != QMessageBox::Close)
            return event->ignore();
    }
    fitEditorDock(false);
    layout()->activate();
    QSettings settings;
    settings.setValue("geometry", saveGeometry());
    settings.setValue("layout", saveState(layoutVersion));
}

} // namespace stirrup
