// The studio window's menus and toolbar.
#include "app/studio/play_area.h"
#include "app/studio/recent_projects.h"
#include "app/studio/sharing.h"
#include "app/studio/start_screen.h"
#include "app/studio/studio_window.h"
#include "core/assets/files.h"
#include "editors/controls/controls_dialog.h"
#include "editors/exchange/export_dialog.h"
#include "editors/exchange/import_dialog.h"
#include "editors/help/manual_window.h"
#include "editors/help/topics.h"
#include "editors/panels/asset_browser.h"
#include "editors/panels/command_palette.h"
#include "editors/panels/editor_panel.h"
#include "editors/players/online_bar.h"
#include "editors/players/players_dialog.h"
#include "editors/takes/trace_ghost.h"
#include "editors/timeline/timeline_panel.h"
#include "editors/widgets/focus.h"
#include "editors/widgets/picker.h"
#include "editors/widgets/text.h"
#include "editors/widgets/text_field.h"
#include "editors/widgets/theme.h"

#include <QApplication>
#include <QDockWidget>
#include <QMenuBar>
#include <QPushButton>
#include <QSettings>
#include <QStatusBar>
#include <QToolBar>

namespace stirrup {

/// There is one of each kind at most.
template <class Dialog, class... Arguments>
void StudioWindow::showDialog(const QString& helpPage, Arguments&... arguments) {
    commitTyping();
    Dialog* dialog = nullptr;
    for (QDialog* open : findChildren<QDialog*>())
        dialog = dialog || !open->isVisible() ? dialog : dynamic_cast<Dialog*>(open);
    if (!dialog) {
        dialog = new Dialog(arguments..., this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        setHelpPage(*dialog, helpPage);
        connect(dialog, &QDialog::finished, this, &StudioWindow::giveKeysToPlay);
    }
    dialog->show();
    dialog->activateWindow();
}

void StudioWindow::addFileCommands(QToolBar& toolBar) {
    QMenu* menu = menuBar()->addMenu(tr("&File"));
    menu->addAction(iconNamed("add"), tr("&New Project…"), QKeySequence::New, this, [this] {
        auto* screen = new StartScreen(StartScreen::Intent::newProject, this);
        connect(screen, &QDialog::finished, screen, &QObject::deleteLater);
        connect(screen, &QDialog::accepted, this, [this, screen] { switchTo(screen->chosen()); });
        screen->open();
    });
    menu->addAction(iconNamed("folder"), tr("&Open Project…"), QKeySequence::Open, this,
                    [this] { switchTo(askToOpenProject(this)); });
    QMenu* recent = menu->addMenu(tr("Open &Recent"));
    for (const std::filesystem::path& folder : recentProjects())
        if (std::error_code ignored; isProject(folder) && !equivalent(folder, document_.project().root(), ignored))
            recent->addAction(qs(toUtf8(folder)).replace('&', "&&"), this, [this, folder] { switchTo(folder); });
    recent->setEnabled(!recent->isEmpty());
    menu->addSeparator();
    menu->addMenu(browser_->newAssetMenu());
    toolBar.addAction(menu->addAction(iconNamed("save"), tr("&Save"), QKeySequence::Save, &saver_, &Saver::save));
    menu->addAction(tr("Save a &Copy…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, &saver_, &Saver::askToSaveCopy);
    menu->addSeparator();
    menu->addAction(iconNamed("import"), tr("&Import from an Engine…"), Qt::CTRL | Qt::SHIFT | Qt::Key_I, this,
                    [this] { showDialog<ImportDialog>("unreal-import.md", document_); });
    QAction* exporting =
        menu->addAction(iconNamed("export"), tr("&Export…"), Qt::CTRL | Qt::SHIFT | Qt::Key_E, this,
                        [this] { showDialog<ExportDialog>("studio.md#exporting", services_, exporter_); });
    menu->addAction(iconNamed("compare"), tr("Compare with a &Trace…"), this, [this] { askForTrace(services_, this); });
    const auto report = [this](const QString& outcome) { statusBar()->showMessage(outcome, 10'000); };
    menu->addAction(tr("Share a &Video…"), this, [=, this] {
        report(
            askToShareVideo(this, document_.project(), simulation_, playArea_->viewport(), timeline_->spanToShare()));
    });
    menu->addAction(tr("Share a &Page…"), this, [=, this] {
        commitTyping();
        report(askToSharePage(this, document_.project()));
    });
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
    // Their keys work only in the list of assets, since a row or a field has its own use for them.
    for (QAction* command : browser_->assetCommands()) {
        QAction* twin = menu->addAction(command->data().toString(), command, &QAction::trigger);
        twin->setEnabled(command->isEnabled());
        connect(command, &QAction::enabledChanged, twin, &QAction::setEnabled);
    }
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
                                       [this] { showDialog<PlayersDialog>("multiplayer.md", services_); });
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
    QAction* controls = menu->addAction(iconNamed("gamepad"), tr("&Controls Map"), Qt::CTRL | Qt::Key_M, this, [this] {
        showDialog<ControlsDialog>("mistakes.md#the-controls-map", services_);
    });
    toolBar.addSeparator();
    toolBar.addAction(controls);
    playArea_->addCommands(*menu, toolBar);
    menu->addSeparator();
    for (QDockWidget* dock : docks_)
        menu->addAction(dock->toggleViewAction());
    menu->addSeparator();
    addLayoutCommands(*menu);
    QAction* light = menu->addAction(tr("&Light Theme"), this, [this](bool isLight) {
        QSettings().setValue("lightTheme", isLight);
        applyTheme(isLight ? Theme::light : Theme::dark);
        document_.announce(); // Text with colours in it is made again.
    });
    light->setCheckable(true);
    light->setChecked(currentTheme() == Theme::light);
}

void StudioWindow::addGoCommands(QToolBar& toolBar) {
    QMenu* menu = menuBar()->addMenu(tr("&Go"));
    QAction* palette = menu->addAction(iconNamed("search"), tr("&Command Palette…"));
    palette->setShortcuts({Qt::CTRL | Qt::Key_P, Qt::CTRL | Qt::SHIFT | Qt::Key_P});
    palette->setIconText(tr("Commands"));
    palette->setToolTip(tr("Find any command, asset or field by typing (Ctrl+P)"));
    auto* room = new QWidget;
    room->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    toolBar.addWidget(room);
    toolBar.addAction(palette);
    connect(palette, &QAction::triggered, this, [this, palette, anchor = &toolBar] {
        palette->setVisible(false); // It need not list itself.
        showCommandPalette(anchor, *menuBar(), document_, *editors_);
        palette->setVisible(true);
    });
    menu->addAction(tr("&Find an Asset"), QKeySequence::Find, this, [this] {
        docks_.front()->show();
        browser_->focusSearch();
    });
    menu->addSeparator();

    const auto addPanel = [&](const QString& title, int number, const std::function<void()>& focus) {
        menu->addAction(tr("Go to %1").arg(title), Qt::CTRL | static_cast<Qt::Key>(Qt::Key_0 + number), this, focus);
    };
    for (int index = 0; index < std::ssize(docks_); ++index)
        addPanel(docks_[index]->objectName(), index + 1, [dock = docks_[index]] {
            dock->show();
            dock->raise();
            focusFirstIn(*dock->widget());
        });
    addPanel(tr("the Game"), 0, [this] {
        activateWindow();
        playArea_->viewport().setFocus();
    });
    for (QAction* action : menu->actions())
        action->setShortcutContext(Qt::ApplicationShortcut);
    menu->addSeparator();
    menu->addMenu(tr("&Tabs"))->addActions(editors_->commands());
}

void StudioWindow::addHelpCommands() {
    QMenu* menu = menuBar()->addMenu(tr("&Help"));
    const auto manual = [this]() -> ManualWindow& { return *(manual_ = manual_ ? manual_ : new ManualWindow(this)); };
    QAction* here = menu->addAction(iconNamed("info"), tr("Help for &This"), Qt::Key_F1, this, [=, this] {
        // Dragging a number leaves the keys with the game, so then the pointer says what is meant.
        const QWidget* focus = QApplication::focusWidget();
        const QWidget* pointedAt = QApplication::widgetAt(QCursor::pos());
        showHelpFor(pointedAt && (!focus || focus == &playArea_->viewport()) ? pointedAt : focus, document_.project(),
                    manual());
    });
    here->setShortcutContext(Qt::ApplicationShortcut);
    menu->addSeparator();
    for (const auto& [title, page] : {std::pair(tr("&Manual"), "README.md#manual"),
                                      {tr("T&utorial"), "docs/tutorial.md"},
                                      {tr("&Shortcuts"), "docs/studio.md#shortcuts"},
                                      {tr("Asset &Reference"), "docs/reference.md"}})
        menu->addAction(title, this, [manual, opened = page] { manual().showPage(opened); });
}

/// Shift and Ctrl are often down in play, for a sprint or a crouch.
void StudioWindow::letFunctionKeysIgnoreModifiers() {
    for (QAction* action : findChildren<QAction*>())
        for (const Qt::Key key : {Qt::Key_F4, Qt::Key_F5, Qt::Key_F6, Qt::Key_F7, Qt::Key_F11})
            if (action->shortcut() == QKeySequence(key))
                action->setShortcuts({key, Qt::SHIFT | key, Qt::CTRL | key, Qt::CTRL | Qt::SHIFT | key});
}

} // namespace stirrup
