#pragma once

#include "core/assets/diagnostic.h"
#include "core/input/keys.h"

#include <QColor>
#include <QIcon>

#include <functional>

class QLabel;
class QMenu;
class QPushButton;
class QToolButton;

namespace stirrup {

namespace colors {
inline constexpr QColor well{0x16, 0x19, 0x1e};
inline constexpr QColor window{0x20, 0x24, 0x2b};
inline constexpr QColor line{0x3b, 0x42, 0x4e};
inline constexpr QColor text{0xdf, 0xe3, 0xea};
inline constexpr QColor muted{0x98, 0xa1, 0xaf};
inline constexpr QColor accent{0x6c, 0xb2, 0xf0};
inline constexpr QColor good{0x6f, 0xcf, 0x8e};
inline constexpr QColor warning{0xe6, 0xb3, 0x5a};
inline constexpr QColor error{0xf0, 0x71, 0x6a};
} // namespace colors

/// Gives the application its dark look.
void applyTheme();

/// One of resources/icons.
QIcon iconNamed(std::string_view name);
QIcon iconOf(Device device);
QColor colorOf(Severity severity);

// Small widgets in the theme's style.
QToolButton* iconButton(std::string_view icon, const QString& toolTip, std::function<void()> onClick);
QPushButton* textButton(std::string_view icon, const QString& text, std::function<void()> onClick);
/// Opens `menu`, which it takes over, without the nested event loop of QPushButton::setMenu.
QPushButton* menuButton(std::string_view icon, const QString& text, QMenu* menu);
QLabel* mutedLabel(const QString& text = {});
QLabel* headingLabel(const QString& text);

/// Sets a property that the style sheet looks at, and restyles the widget if that changed it.
void setStyleFlag(QWidget* widget, const char* name, bool isSet);

} // namespace stirrup
