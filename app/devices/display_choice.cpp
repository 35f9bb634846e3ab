#include "app/devices/display_choice.h"

#include <QGuiApplication>

namespace stirrup {

QString preferredPlatforms(const QProcessEnvironment& environment) {
    const QString asked = environment.value("QT_QPA_PLATFORM");
    const bool hasWayland = asked.startsWith("wayland") || !environment.value("WAYLAND_DISPLAY").isEmpty();
    if (!hasWayland || !(asked.isEmpty() || asked.startsWith("wayland")))
        return {};
    const QString wayland = asked.isEmpty() ? "wayland" : asked;
    return environment.value("DISPLAY").isEmpty() ? wayland : "xcb;" + wayland;
}

bool isOnWayland() {
    return QGuiApplication::platformName().startsWith("wayland");
}

} // namespace stirrup
