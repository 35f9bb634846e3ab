#pragma once

class QWindow;

namespace stirrup {

/// Mends what Qt::WindowTransparentForInput does to a window on some platforms. Call it each time that the window is
/// exposed. One file per platform.
void mendTransparencyForInput(QWindow& window);

} // namespace stirrup
