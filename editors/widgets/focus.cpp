#include "editors/widgets/focus.h"

#include <QWidget>

namespace stirrup {

void focusFirstIn(QWidget& panel) {
    // By place, since the chain's order is that in which things were made.
    QWidget* first = &panel;
    const auto placeOf = [&](const QWidget* widget) {
        const QPoint at = widget->mapTo(&panel, QPoint());
        return std::pair(at.y() / 12, at.x());
    };
    for (QWidget* widget : panel.findChildren<QWidget*>())
        if (widget->window() == panel.window() && widget->isVisibleTo(&panel) && widget->isEnabled() &&
            (widget->focusPolicy() & Qt::TabFocus) != 0 && placeOf(widget).first >= 0 &&
            (first == &panel || placeOf(widget) < placeOf(first)))
            first = widget;
    panel.activateWindow();
    // A list takes it itself, and not a button in one of its rows.
    (panel.focusProxy() || (panel.focusPolicy() & Qt::TabFocus) != 0 ? &panel : first)->setFocus(Qt::TabFocusReason);
}

} // namespace stirrup
