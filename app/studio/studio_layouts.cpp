// Where the studio window's panels go.
#include "app/studio/play_area.h"
#include "app/studio/studio_window.h"

#include <QDockWidget>
#include <QLayout>
#include <QMenuBar>
#include <QSettings>
#include <QStatusBar>
#include <QToolBar>

namespace stirrup {

namespace {

constexpr int layoutVersion = 3;
constexpr int narrowestAssets = 180;
constexpr int usualEditorWidth = 480;
constexpr int usualPanelHeight = 262;

// Places in `docks_`. The tabs under the view follow the timeline.
constexpr size_t assetsDock = 0;
constexpr size_t editorDock = 1;
constexpr size_t timelineDock = 2;

} // namespace

/// Sizes are shares of the window's. With no height, the panels under the view are closed.
struct StudioWindow::Layout {
    QString name;
    double editorWidth;
    double panelHeight;
    bool isTimelineWide;
};

void StudioWindow::addLayoutCommands(QMenu& menu) {
    QMenu* layouts = menu.addMenu(tr("La&yout"));
    for (const Layout& one : {Layout{tr("Layout for &Input"), 0.5, 0.26, true},
                              {tr("Layout for &Animation"), 0.44, 0.24, false},
                              {tr("Layout for a &Level"), 0.24, 0, false},
                              {tr("Layout for &Play"), 0.2, 0.3, true}})
        layouts->addAction(one.name, this, [this, one] { useLayout(one); });
    layouts->addSeparator();
    layouts->addAction(tr("&Reset Layout"), this, &StudioWindow::resetLayout);
    QAction* wide = menu.addAction(tr("&Wide Timeline"), this, &StudioWindow::setTimelineWide);
    wide->setObjectName("wide timeline");
    wide->setCheckable(true);
    menu.addAction(tr("Play in &Full Screen"), Qt::Key_F11, this,
                   [this] { setFullScreen(layoutBeforeFullScreen_.isEmpty()); });
}

void StudioWindow::setTimelineWide(bool isWide) {
    setCorner(Qt::BottomLeftCorner, isWide ? Qt::BottomDockWidgetArea : Qt::LeftDockWidgetArea);
    findChild<QAction*>("wide timeline")->setChecked(isWide);
    layout()->invalidate();
}

void StudioWindow::useLayout(const Layout& wanted) {
    setFullScreen(false);
    if (defaultLayout_.isEmpty())
        defaultLayout_ = saveState(layoutVersion);
    restoreState(defaultLayout_, layoutVersion);
    narrowWidth_.reset();
    setTimelineWide(wanted.isTimelineWide);
    for (size_t dock = timelineDock; dock < docks_.size() && wanted.panelHeight == 0; ++dock)
        docks_[dock]->hide();
    playArea_->viewport().setFocus(); // Or it would be in whichever field was shown first.
    resizeDocks(
        {docks_[assetsDock], docks_[editorDock]},
        {std::max(narrowestAssets, width() / 8), std::max(usualEditorWidth, qRound(width() * wanted.editorWidth))},
        Qt::Horizontal);
    resizeDocks({docks_[timelineDock]}, {qRound(height() * wanted.panelHeight)}, Qt::Vertical);
}

void StudioWindow::resetLayout() {
    useLayout({{}, 0.33, static_cast<double>(usualPanelHeight) / height(), false});
}

void StudioWindow::fitEditorDock(bool isWide) {
    if (isWide == narrowWidth_.has_value())
        return;
    const int now = docks_[editorDock]->width();
    resizeDocks({docks_[assetsDock], docks_[editorDock]},
                {docks_[assetsDock]->width(), narrowWidth_.value_or(std::max(now, width() * 56 / 100))},
                Qt::Horizontal);
    narrowWidth_ = isWide ? std::optional(now) : std::nullopt;
}

void StudioWindow::hideAllButPlay() {
    for (QDockWidget* dock : docks_)
        dock->hide();
    findChild<QToolBar*>("toolbar")->hide();
    statusBar()->hide();
    menuBar()->setMaximumHeight(0); // A hidden one's shortcuts would not work.
}

void StudioWindow::showOnlyTheView(QSize size) {
    hideAllButPlay();
    setWindowState(Qt::WindowNoState);
    playArea_->viewport().setFixedSize(size);
    layout()->setSizeConstraint(QLayout::SetFixedSize);
}

void StudioWindow::setFullScreen(bool isFull) {
    if (isFull != layoutBeforeFullScreen_.isEmpty())
        return;
    if (isFull) // In case it is closed like this: the window manager takes a while to give the old size back.
        QSettings().setValue("geometry", saveGeometry());
    setWindowState(windowState().setFlag(Qt::WindowFullScreen, isFull));
    if (isFull) {
        layoutBeforeFullScreen_ = saveState(layoutVersion);
        hideAllButPlay();
        playArea_->viewport().setFocus();
        return;
    }
    menuBar()->setMaximumHeight(QWIDGETSIZE_MAX);
    statusBar()->show();
    restoreState(std::exchange(layoutBeforeFullScreen_, {}), layoutVersion);
}

void StudioWindow::restoreLayout() {
    const QSettings settings;
    restoreGeometry(settings.value("geometry").toByteArray());
    restoreState(settings.value("layout").toByteArray(), layoutVersion);
    setTimelineWide(corner(Qt::BottomLeftCorner) == Qt::BottomDockWidgetArea);
}

void StudioWindow::saveLayout() {
    if (playArea_->viewport().minimumSize() == playArea_->viewport().maximumSize())
        return; // It is only there for a video.
    QSettings settings;
    if (!layoutBeforeFullScreen_.isEmpty())
        return settings.setValue("layout", layoutBeforeFullScreen_);
    fitEditorDock(false);
    layout()->activate();
    settings.setValue("geometry", saveGeometry());
    settings.setValue("layout", saveState(layoutVersion));
}

} // namespace stirrup
