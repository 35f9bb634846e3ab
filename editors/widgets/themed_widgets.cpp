#include "editors/widgets/text.h"
#include "editors/widgets/theme.h"

#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QStyle>
#include <QToolButton>

namespace stirrup {

QToolButton* iconButton(std::string_view icon, const QString& toolTip, std::function<void()> onClick) {
    auto* button = new QToolButton;
    button->setIcon(iconNamed(icon));
    button->setToolTip(toolTip);
    button->setAccessibleName(toolTip);
    button->setFixedSize(22, 22);
    // Taking the focus makes a half-typed field commit first, while its place in a list is still right.
    button->setFocusPolicy(Qt::StrongFocus);
    QObject::connect(button, &QToolButton::clicked, button, std::move(onClick));
    return button;
}

QPushButton* textButton(std::string_view icon, const QString& text, std::function<void()> onClick) {
    auto* button = new QPushButton(iconNamed(icon), text);
    button->setObjectName(text);
    if (onClick)
        QObject::connect(button, &QPushButton::clicked, button, std::move(onClick));
    return button;
}

QPushButton* menuButton(std::string_view icon, const QString& text, QMenu* menu) {
    auto* button = new QPushButton(iconNamed(icon), text);
    button->setObjectName(text);
    menu->setParent(button, menu->windowFlags());
    QObject::connect(button, &QPushButton::clicked, menu,
                     [=] { menu->popup(button->mapToGlobal(button->rect().bottomLeft())); });
    return button;
}

QLabel* mutedLabel(const QString& text) {
    auto* label = new QLabel(text);
    label->setProperty("role", "muted");
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    return label;
}

QLabel* headingLabel(const QString& text) {
    auto* label = new QLabel(text);
    label->setProperty("role", "heading");
    label->setTextFormat(Qt::PlainText);
    return label;
}

void makeLinksReachable(QLabel* label) {
    label->setTextFormat(Qt::RichText);
    label->setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    label->setFocusPolicy(Qt::TabFocus);
}

void setTone(QWidget* label, std::optional<Severity> severity) {
    setStyleFlag(label, "tone", severity ? qs(nameOf(*severity)) : QString());
}

void setStyleFlag(QWidget* widget, const char* name, const QVariant& value) {
    if (widget->property(name) == value)
        return;
    widget->setProperty(name, value);
    widget->style()->unpolish(widget);
    widget->style()->polish(widget);
    widget->update();
}

} // namespace stirrup
