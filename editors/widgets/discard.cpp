#include "editors/widgets/discard.h"

#include <QApplication>
#include <QLayout>
#include <QWidget>

namespace stirrup {

void discard(QWidget* widget, QLayout& layout) {
    // Hiding would pass the focus on, and scroll to wherever it went.
    if (QWidget* focus = QApplication::focusWidget(); widget->isAncestorOf(focus))
        focus->clearFocus();
    layout.removeWidget(widget);
    widget->hide();
    // Fields are found by name, and its successor has the same ones.
    widget->setObjectName({});
    for (QWidget* inner : widget->findChildren<QWidget*>())
        inner->setObjectName({});
    widget->deleteLater();
}

} // namespace stirrup
