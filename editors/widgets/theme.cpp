#include "editors/widgets/theme.h"

#include "editors/widgets/text.h"

#include <QApplication>
#include <QDir>
#include <QFile>
#include <QFontDatabase>
#include <map>

namespace stirrup {
namespace {

struct ThemeColor {
    std::string_view name;
    QRgb dark;
    QRgb light;
    QColor* forPainting = nullptr;
};

const auto themeColors = std::to_array<ThemeColor>({
    {"well", 0x16191e, 0xffffff, &colors::well},
    {"window", 0x20242b, 0xeef0f3, &colors::window},
    {"card", 0x292e37, 0xf9fafb, &colors::card},
    {"selection", 0x2c4d6b, 0xc5def7, &colors::selection},
    {"line", 0x3b424e, 0xc3c9d2, &colors::line},
    {"edge", 0x5a6372, 0x8a93a1, &colors::edge},
    {"text", 0xdfe3ea, 0x1d2229, &colors::text},
    {"muted", 0x98a1af, 0x566070, &colors::muted},
    {"accent", 0x6cb2f0, 0x1465b4, &colors::accent},
    {"good", 0x6fcf8e, 0x17703a, &colors::good},
    {"warning", 0xe6b35a, 0x8a5600, &colors::warning},
    {"error", 0xf0716a, 0xbd261d, &colors::error},
    {"notice", 0x38321f, 0xfbecc0, &colors::notice},
    {"gap", 0x121418, 0xcdd2da},
    {"bar", 0x1a1d23, 0xe1e4e9},
    {"base", 0x1b1e24, 0xffffff},
    {"button", 0x333a45, 0xe0e4ea},
    {"hover", 0x414a58, 0xd0d7e0},
    {"disabled", 0x69717e, 0x939ba7},
    {"idle", 0x272c34, 0xe9ebef},
    {"grid", 0x2b313b, 0xdde1e7},
    {"handle", 0x4a5260, 0xaab2bd},
    {"cardLine", 0x353c47, 0xd3d8df},
    {"placeholder", 0x7d8592, 0x6d7684},
});

Theme themeInUse = Theme::dark;

QColor colorNamed(std::string_view name) {
    const ThemeColor& color = *std::ranges::find(themeColors, name, &ThemeColor::name);
    return themeInUse == Theme::dark ? color.dark : color.light;
}

QPalette makePalette() {
    QPalette palette(colorNamed("button"), colors::window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::HighlightedText}) {
        palette.setColor(role, colors::text);
        palette.setColor(QPalette::Disabled, role, colorNamed("disabled"));
    }
    palette.setColor(QPalette::Base, colorNamed("base"));
    palette.setColor(QPalette::Highlight, colors::selection);
    palette.setColor(QPalette::PlaceholderText, colorNamed("placeholder"));
    palette.setColor(QPalette::Link, colors::accent);
    return palette;
}

} // namespace

void applyTheme(Theme theme) {
    themeInUse = theme;
    QFile file(":/studio.qss");
    QString styleSheet = file.open(QIODevice::ReadOnly) ? file.readAll() : "";
    styleSheet.replace("@check@", theme == Theme::dark ? "check" : "checkLight");
    for (const ThemeColor& color : themeColors) {
        styleSheet.replace('@' + qs(color.name) + '@', colorNamed(color.name).name());
        if (color.forPainting)
            *color.forPainting = colorNamed(color.name);
    }
    if (qApp->styleSheet().isEmpty()) {
        QApplication::setStyle("Fusion");
        QFont font = QApplication::font();
        // A package for a system that may lack the font brings it along.
        for (const QFileInfo& brought :
             QDir(QApplication::applicationDirPath() + "/../share/stirrup/fonts").entryInfoList(QDir::Files))
            QFontDatabase::addApplicationFont(brought.filePath());
        if (QFontDatabase::hasFamily("Inter"))
            font.setFamily("Inter");
        font.setPointSize(9);
        QApplication::setFont(font);
        QApplication::setWindowIcon(QIcon(":/icons/stirrup.svg"));
    }
    QApplication::setPalette(makePalette());
    qApp->setStyleSheet(styleSheet);
}

Theme currentTheme() {
    return themeInUse;
}

QColor colorOf(Severity severity) {
    return severity == Severity::error     ? colors::error
           : severity == Severity::warning ? colors::warning
                                           : colors::accent;
}

QColor colorOfHue(int hue) {
    return currentTheme() == Theme::dark ? QColor::fromHsv(hue, 130, 148) : QColor::fromHsv(hue, 80, 225);
}

QColor colorOfWindow(std::string_view type) {
    static const std::map<std::string_view, int> hues{{"hit", 2},    {"cancel", 138}, {"guard", 205},
                                                      {"tag", 275},  {"cue", 315},    {"launch", 32},
                                                      {"drive", 32}, {"warp", 32},    {"wallRun", 32}};
    if (type == "lock")
        return colors::edge;
    return colorOfHue(hues.contains(type) ? hues.at(type) : 180);
}

} // namespace stirrup
