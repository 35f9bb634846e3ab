#include "tests/ui/studio_driver.h"

#include "app/studio/play_area.h"

#include <QApplication>
#include <QDockWidget>
#include <QKeyEvent>
#include <QMenu>
#include <QProcess>
#include <QScreen>
#include <QScrollArea>
#include <QTreeWidget>
#include <QtCore/qtestsupport_core.h>

namespace stirrup::test {

namespace {

/// Notices what the X server tells the studio, to which that may answer with more requests.
struct ActivityWatch : QObject {
    ActivityWatch() { qApp->installEventFilter(this); }

    bool eventFilter(QObject*, QEvent* event) override {
        using enum QEvent::Type;
        constexpr std::array noticed{MouseButtonPress, MouseButtonRelease, FocusIn, FocusOut, Show, Hide,
                                     WindowActivate};
        const bool isKey = event->type() == KeyPress || event->type() == KeyRelease;
        isSeen = isSeen || (isKey && !static_cast<QKeyEvent*>(event)->isAutoRepeat()) ||
                 std::ranges::count(noticed, event->type()) > 0;
        return false;
    }

    bool isSeen = false;
};

} // namespace

StudioDriver::StudioDriver(std::string_view templateName) : folder(templateName) {
    reopen();
}

void StudioDriver::reopen() {
    window.reset();
    window = std::make_unique<StudioWindow>(folder.path(), devices);
    window->show();
    window->simulation().start();
    waitUntil("the viewport has the keyboard", [this] { return window->playArea().viewport().hasFocus(); });
    waitUntil("the character stands",
              [this] { return world().ticksDone > 0 && character().mode != MovementMode::falling; });
    settle();
}

std::unique_ptr<VirtualPad> StudioDriver::plugPad() {
    const size_t known = devices.gamepads().names().size();
    auto pad = std::make_unique<VirtualPad>();
    waitUntil("the pad is noticed", [&] { return devices.gamepads().names().size() > known; });
    return pad;
}

void StudioDriver::run(const QStringList& arguments) {
    QProcess xdotool;
    xdotool.start("xdotool", arguments);
    waitUntil("xdotool ends", [&] { return xdotool.state() == QProcess::NotRunning; });
    if (xdotool.exitCode() != 0 || xdotool.error() == QProcess::FailedToStart)
        throw std::runtime_error("xdotool failed: " + xdotool.readAllStandardError().toStdString());
    settle();
}

void StudioDriver::send(const QString& command) {
    run(command.split(' '));
}
void StudioDriver::sendDuringStall(const QString& command) {
    if (QProcess::execute("xdotool", command.split(' ')) != 0)
        throw std::runtime_error("xdotool failed");
    settle();
}
void StudioDriver::type(const QString& text) {
    run({"type", "--", text});
}

void StudioDriver::pointAt(QWidget* widget, std::optional<QPoint> at) {
    settle();
    for (QWidget* outer = widget; outer && !widget->window()->windowFlags().testFlag(Qt::Popup);
         outer = outer->parentWidget())
        if (auto* area = qobject_cast<QScrollArea*>(outer))
            area->ensureWidgetVisible(widget);
    const QPoint point = widget->mapToGlobal(at.value_or(widget->rect().center()));
    send(QString("mousemove %1 %2").arg(point.x()).arg(point.y()));
}

void StudioDriver::click(QWidget* widget, std::optional<QPoint> at) {
    pointAt(widget, at);
    send("click 1");
}

void StudioDriver::drag(QWidget* widget, QPoint by, std::optional<QPoint> from) {
    pointAt(widget, from);
    send("mousedown 1");
    for (const QPoint part : {by / 2, by - by / 2})
        send(QString("mousemove_relative -- %1 %2").arg(part.x()).arg(part.y()));
    send("mouseup 1");
}

void StudioDriver::clickRow(const QString& start) {
    for (QTreeWidget* tree : window->findChildren<QTreeWidget*>()) {
        for (QTreeWidgetItem* item : tree->findItems(start, Qt::MatchStartsWith | Qt::MatchRecursive)) {
            if (!item->flags().testFlag(Qt::ItemIsSelectable))
                continue;
            tree->scrollToItem(item);
            return click(tree->viewport(), tree->visualItemRect(item).center());
        }
    }
    throw std::runtime_error("no row starts with " + start.toStdString());
}

void StudioDriver::clickMenuItem(const QString& start) {
    QMenu* menu = nullptr;
    QAction* item = nullptr;
    waitUntil(qPrintable("a menu offers " + start), [&] {
        menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        for (QAction* action : menu ? menu->actions() : QList<QAction*>())
            item = action->text().startsWith(start) ? action : item;
        return item != nullptr;
    });
    click(menu, menu->actionGeometry(item).center());
}

void StudioDriver::pick(const QString& buttonName, const QString& search) {
    click(find(buttonName));
    waitUntil("the list opens", [] { return QApplication::activePopupWidget() != nullptr; });
    type(search);
    send("key Return");
}

void StudioDriver::command(const QString& search) {
    send("key ctrl+p");
    waitUntil("the palette opens", [] { return QApplication::activePopupWidget() != nullptr; });
    type(search);
    send("key Return");
}

void StudioDriver::enter(const QString& field, const QString& value) {
    click(find(field));
    send("key ctrl+a");
    type(value);
    send("key Return");
}

std::string StudioDriver::textOf(const QString& name) {
    return find(name)->property("text").toString().toStdString();
}

void StudioDriver::toggleCard(const QString& name) {
    click(find(name)->findChild<QWidget*>("grip", Qt::FindDirectChildrenOnly));
}

void StudioDriver::clickViewport() {
    click(&window->playArea().viewport());
    send("key Escape");
}

void StudioDriver::showPanel(const QString& title) {
    window->findChild<QDockWidget*>(title)->raise();
    settle();
}

QWidget* StudioDriver::find(const QString& name) {
    QWidget* found = nullptr;
    waitUntil(qPrintable("a widget is named " + name), [&] {
        for (QWidget* widget : window->findChildren<QWidget*>(name))
            found = widget->isVisible() ? widget : found;
        return found != nullptr;
    });
    return found;
}

void StudioDriver::waitUntil(const char* what, const std::function<bool()>& condition) {
    const QDeadlineTimer deadline(20'000);
    while (!condition()) {
        if (deadline.hasExpired())
            throw std::runtime_error(std::string("waited in vain until ") + what);
        QTest::qWait(2);
    }
}

void StudioDriver::waitTicks(int ticks) {
    int done = 0;
    const QObject counter;
    QObject::connect(&window->simulation(), &Preview::ticked, &counter, [&] { ++done; });
    waitUntil("the ticks have run", [&] { return done >= ticks; });
}

void StudioDriver::settle() {
    ActivityWatch activity;
    do {
        QGuiApplication::sync();
        manager_.ask();
        waitUntil("the window manager has caught up", [this] { return manager_.hasAnswered(); });
        QGuiApplication::sync();
    } while (std::exchange(activity.isSeen, false));

    // A tick takes the input up to its own end, which lies in the past while the clock makes up for a slow frame.
    const Clock::time_point heard = Clock::now();
    bool isLater = false;
    bool isPlayed = false;
    const QObject listener;
    LiveSimulation& simulation = window->simulation();
    QObject::connect(&simulation, &LiveSimulation::aboutToTick, &listener,
                     [&](Clock::time_point start) { isLater = start >= heard; });
    QObject::connect(&simulation, &LiveSimulation::caughtUp, &listener, [&] { isPlayed = isLater; });
    waitUntil("the input has been played", [&] { return isPlayed; });
}

void StudioDriver::saveScreenshot(const QString& file) {
    if (!window->screen()->grabWindow(window->winId()).save(file))
        throw std::runtime_error("cannot save " + file.toStdString());
}

const ActionState& StudioDriver::action(std::string_view name) const {
    return world().players.front().input.actions.at(
        findByName(window->simulation().definitions().input->actions, name));
}

} // namespace stirrup::test
