#include "editors/animation/audition_orbit.h"

#include "editors/animation/auditioner.h"

#include <QApplication>
#include <QMouseEvent>
#include <QWidget>

namespace stirrup {

AuditionOrbit::AuditionOrbit(Auditioner& auditioner, QWidget& view) : auditioner_(auditioner), view_(view) {
    view.installEventFilter(this);
    // The focus would end the audition as a drag begins.
    connect(&auditioner, &Auditioner::changed, this,
            [this] { view_.setFocusPolicy(auditioner_.audition() ? Qt::TabFocus : Qt::StrongFocus); });
}

bool AuditionOrbit::eventFilter(QObject*, QEvent* event) {
    if (!auditioner_.audition()) {
        heldAt_.reset();
        return false;
    }
    if (event->type() == QEvent::Wheel) {
        auditioner_.zoom(static_cast<QWheelEvent*>(event)->angleDelta().y() / 120.0);
        return true;
    }
    const auto* mouse = dynamic_cast<QMouseEvent*>(event);
    if (!mouse)
        return false;
    if (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick) {
        heldAt_ = mouse->position();
        hasDragged_ = false;
    } else if (event->type() == QEvent::MouseMove && heldAt_) {
        const QPointF way = mouse->position() - *heldAt_;
        if (hasDragged_ || way.manhattanLength() >= QApplication::startDragDistance()) {
            hasDragged_ = true;
            heldAt_ = mouse->position();
            auditioner_.orbit(way.x() * 0.4, -way.y() * 0.4);
        }
    } else if (event->type() == QEvent::MouseButtonRelease && std::exchange(heldAt_, std::nullopt) && !hasDragged_) {
        auditioner_.stop();
        view_.setFocus(Qt::MouseFocusReason);
        QMouseEvent press(QEvent::MouseButtonPress, mouse->position(), mouse->globalPosition(), mouse->button(),
                          mouse->button(), mouse->modifiers());
        press.setTimestamp(mouse->timestamp());
        QApplication::sendEvent(&view_, &press);
        return false;
    }
    return true;
}

} // namespace stirrup
