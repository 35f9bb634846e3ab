#include "editors/widgets/theme.h"

#include "editors/widgets/text.h"

#include <QApplication>
#include <QFontDatabase>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QStyle>
#include <QToolButton>

namespace stirrup {
namespace {

constexpr auto styleSheet = R"(
QMainWindow::separator { background: #121418; width: 4px; height: 4px; }
QDockWidget { titlebar-close-icon: url(:/icons/remove.svg); titlebar-normal-icon: url(:/icons/copy.svg); }
QDockWidget::title { background: #1a1d23; padding: 5px 8px; }
QToolBar, QMenuBar, QStatusBar { background: #1a1d23; border: none; }
QToolBar { padding: 2px 4px; spacing: 3px; }
QDialogButtonBox { dialogbuttonbox-buttons-have-icons: 0; }
QTabBar::tab { background: #1a1d23; color: #98a1af; padding: 4px 12px; border-top: 2px solid transparent; }
QTabBar::tab:selected { background: #20242b; color: #dfe3ea; border-top-color: #6cb2f0; }
QStatusBar::item { border: none; }
QToolTip { background: #121418; color: #dfe3ea; border: 1px solid #3b424e; padding: 5px; }
QLineEdit, QPushButton { border: 1px solid #3b424e; border-radius: 4px; min-height: 20px; }
QLineEdit { background: #16191e; padding: 1px 4px; }
QPushButton { background: #333a45; padding: 1px 9px; }
QPushButton:hover, QToolButton:hover { background: #414a58; }
QPushButton:checked, QToolButton:checked { background: #2c4d6b; }
QPushButton:disabled { color: #69717e; background: #272c34; }
QPushButton:default { border-color: #6cb2f0; }
QToolButton { border: 1px solid transparent; border-radius: 4px; padding: 1px; }
QToolBar QToolButton { padding: 3px 6px; }
QLineEdit:focus, QPushButton:focus, QToolButton:focus { border-color: #6cb2f0; }
QCheckBox { min-height: 22px; }
QCheckBox::indicator, QMenu::indicator, QTreeView::indicator { width: 14px; height: 14px; border: 1px solid #5a6372; border-radius: 3px; background: #16191e; }
QTreeView::indicator:indeterminate { background: #2c4d6b; border-color: #6cb2f0; }
QProgressBar { background: #16191e; border: none; border-radius: 3px; max-height: 6px; }
QProgressBar::chunk { background: #6cb2f0; border-radius: 3px; }
QCheckBox::indicator:checked, QMenu::indicator:checked, QTreeView::indicator:checked { background: #6cb2f0; border-color: #6cb2f0; image: url(:/icons/check.svg); }
QCheckBox::indicator:focus { border-color: #dfe3ea; }
QTreeView, QListView, QTableView, QScrollArea, QTabWidget::pane { border: none; }
QTableView { gridline-color: #2b313b; }
QTableView QLineEdit { border-radius: 0; min-height: 0; }
QTableCornerButton::section { background: #20242b; border: none; }
QSplitter::handle { background: #121418; }
QTreeView::item { padding: 2px 0; }
QHeaderView::section { background: #20242b; color: #98a1af; border: none; padding: 3px 6px; }
QScrollBar:vertical { background: transparent; width: 10px; }
QScrollBar::handle:vertical { background: #4a5260; border-radius: 3px; margin: 2px; min-height: 24px; }
QScrollBar:horizontal { background: transparent; height: 10px; }
QScrollBar::handle:horizontal { background: #4a5260; border-radius: 3px; margin: 2px; min-width: 24px; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: none; }
*[role="muted"] { color: #98a1af; }
*[role="heading"] { font-weight: 600; }
*[role="title"] { font-weight: 600; font-size: 11pt; }
*[role="card"] { background: #292e37; border: 1px solid #353c47; border-radius: 5px; }
*[role="card"] *[role="card"] { background: #20242b; }
*[role="card"][lifted="true"] { border-color: #6cb2f0; }
*[role="popup"] { background: #16191e; border: 1px solid #5a6372; }
*[role="notice"] { background: #38321f; border-radius: 5px; }
*[flashing="true"] { background: #2c4d6b; border-radius: 4px; }
)";

} // namespace

void applyTheme() {
    QApplication::setStyle("Fusion");
    QPalette palette(QColor(0x33, 0x3a, 0x45), colors::window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::HighlightedText}) {
        palette.setColor(role, colors::text);
        palette.setColor(QPalette::Disabled, role, QColor(0x69, 0x71, 0x7e));
    }
    palette.setColor(QPalette::Base, QColor(0x1b, 0x1e, 0x24));
    palette.setColor(QPalette::Highlight, QColor(0x2c, 0x4d, 0x6b));
    palette.setColor(QPalette::PlaceholderText, QColor(0x7d, 0x85, 0x92));
    palette.setColor(QPalette::Link, colors::accent);
    QApplication::setPalette(palette);

    QFont font = QApplication::font();
    if (QFontDatabase::hasFamily("Inter"))
        font.setFamily("Inter");
    font.setPointSize(9);
    QApplication::setFont(font);
    QApplication::setWindowIcon(iconNamed("stirrup"));
    qApp->setStyleSheet(styleSheet);
}

QIcon iconNamed(std::string_view name) {
    return name.empty() ? QIcon() : QIcon(":/icons/" + qs(name) + ".svg");
}

QIcon iconOf(Device device) {
    constexpr std::array names{"", "keyboard", "mouse", "gamepad"};
    return iconNamed(names[static_cast<size_t>(device)]);
}

QColor colorOf(Severity severity) {
    return severity == Severity::error     ? colors::error
           : severity == Severity::warning ? colors::warning
                                           : colors::accent;
}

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

void setStyleFlag(QWidget* widget, const char* name, bool isSet) {
    if (widget->property(name).toBool() == isSet)
        return;
    widget->setProperty(name, isSet);
    widget->style()->unpolish(widget);
    widget->style()->polish(widget);
    widget->update();
}

} // namespace stirrup
