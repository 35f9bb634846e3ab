#pragma once

#include <QObject>
#include <QPointF>
#include <optional>

class QWidget;

namespace stirrup {

class Auditioner;

/// While there is an audition, a drag in the view orbits it and the wheel zooms. A click goes back to the game.
class AuditionOrbit : public QObject {
public:
    /// Make it after the view's other filters, so that it sees events first.
    AuditionOrbit(Auditioner& auditioner, QWidget& view);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Auditioner& auditioner_;
    QWidget& view_;
    std::optional<QPointF> heldAt_;
    bool hasDragged_ = false;
};

} // namespace stirrup
