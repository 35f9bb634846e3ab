#include "app/viewport/pass_input.h"

#include <QWindow>

#include <windows.h>

namespace stirrup {

// Qt makes the window a layered one, in which OpenGL may show nothing. It passes the mouse on to the parent without
// that too.
void mendTransparencyForInput(QWindow& window) {
    const auto handle = reinterpret_cast<HWND>(window.winId());
    constexpr LONG_PTR layered = WS_EX_LAYERED | WS_EX_TRANSPARENT;
    if (const LONG_PTR style = GetWindowLongPtrW(handle, GWL_EXSTYLE); (style & layered) != 0)
        SetWindowLongPtrW(handle, GWL_EXSTYLE, style & ~layered);
}

} // namespace stirrup
