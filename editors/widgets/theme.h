#pragma once

#include "core/assets/diagnostic.h"
#include "core/input/keys.h"

#include <QColor>
#include <QIcon>
#include <QVariant>

#include <functional>
#include <optional>

class QLabel;
class QMenu;
class QPushButton;
class QToolButton;

namespace stirrup {

/// Those of the theme in use. Read them when painting, since the theme can change.
namespace colors {
inline QColor well, window, card, selection, line, edge, text, muted, accent, good, warning, error, notice;
} // namespace colors

/// For what is drawn over the game, which has no theme.
namespace vivid {
inline constexpr QColor dark{0x16, 0x19, 0x1e};
inline constexpr QColor light{0xdf, 0xe3, 0xea};
inline constexpr QColor blue{0x6c, 0xb2, 0xf0};
inline constexpr QColor green{0x6f, 0xcf, 0x8e};
inline constexpr QColor amber{0xe6, 0xb3, 0x5a};
inline constexpr QColor red{0xf0, 0x71, 0x6a};
} // namespace vivid

enum class Theme { dark, light };

/// Gives the whole application a look, at once.
void applyTheme(Theme theme = Theme::dark);
Theme currentTheme();

/// One of resources/icons, in the colours of whichever theme is in use.
QIcon iconNamed(std::string_view name);
QIcon iconOf(Device device);
QColor colorOf(Severity severity);
/// One that the theme's text can be read on.
QColor colorOfHue(int hue);
/// Such a one for each type of an ability's window.
QColor colorOfWindow(std::string_view type);

// Small widgets in the theme's style.
QToolButton* iconButton(std::string_view icon, const QString& toolTip, std::function<void()> onClick);
QPushButton* textButton(std::string_view icon, const QString& text, std::function<void()> onClick);
/// Opens `menu`, which it takes over, without the nested event loop of QPushButton::setMenu.
QPushButton* menuButton(std::string_view icon, const QString& text, QMenu* menu);
QLabel* mutedLabel(const QString& text = {});
QLabel* headingLabel(const QString& text);
/// Has a label show rich text whose links Tab and Enter reach too.
void makeLinksReachable(QLabel* label);
QLabel* iconLabel(std::string_view icon, int size);

/// Colours a label's text, in any theme. With no severity it is as it was made.
void setTone(QWidget* label, std::optional<Severity> severity);

/// Sets a property that the style sheet looks at, and restyles the widget if that changed it.
void setStyleFlag(QWidget* widget, const char* name, const QVariant& value);

} // namespace stirrup
