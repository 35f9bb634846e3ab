#include "app/viewport/pass_input.h"

#include <QGuiApplication>
#include <QWindow>

namespace stirrup {

// Wayland ignores the flag, and would give the window the clicks and then the keyboard. There a mask limits only its
// input.
void mendTransparencyForInput(QWindow& window) {
    if (QGuiApplication::platformName().startsWith("wayland"))
        window.setMask(QRegion(-1, -1, 1, 1));
}

} // namespace stirrup
