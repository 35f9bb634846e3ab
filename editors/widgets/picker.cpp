#include "editors/widgets/picker.h"

#include "editors/widgets/theme.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>

namespace stirrup {

Picker::Picker(std::function<std::vector<PickItem>()> items) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setAutoDefault(false);
    connect(this, &QPushButton::clicked, this, [this, items = std::move(items)] {
        auto* list =
            new SearchPopup(this, items(), current_.value, [this](const std::string& value) { emit picked(value); });
        if (acceptsNewNames_)
            list->acceptNewNames();
    });
}

void Picker::setCurrent(const PickItem& item) {
    current_ = item;
    setAccessibleDescription(item.label);
    update();
}

void Picker::keyPressEvent(QKeyEvent* event) {
    if (event->text().isEmpty() || !event->text().front().isLetterOrNumber() ||
        event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier))
        return QPushButton::keyPressEvent(event);
    click();
    if (const QWidget* list = QApplication::activePopupWidget(); list && list->focusWidget())
        QApplication::sendEvent(list->focusWidget(), event);
}

void Picker::paintEvent(QPaintEvent* event) {
    QPushButton::paintEvent(event);
    QPainter painter(this);
    drawButtonLabel(painter, rect().adjusted(7, 0, -17, 0), current_.icon, current_.label,
                    current_.value.empty() ? colors::muted : colors::text);
    iconNamed("expanded").paint(&painter, QRect(width() - 17, 0, 13, height()));
}

void drawButtonLabel(QPainter& painter, QRect area, const QIcon& icon, const QString& text, const QColor& color) {
    if (!icon.isNull()) {
        icon.paint(&painter, QRect(area.topLeft(), QSize(16, area.height())));
        area.setLeft(area.left() + 21);
    }
    painter.setPen(color);
    painter.drawText(area, Qt::AlignVCenter, painter.fontMetrics().elidedText(text, Qt::ElideMiddle, area.width()));
}

} // namespace stirrup
