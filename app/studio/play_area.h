#pragma once

#include "app/devices/keyboard_mouse.h"
#include "app/studio/live_simulation.h"
#include "app/viewport/viewport.h"

class QLabel;

namespace stirrup {

/// The viewport, and a strip under it that says what the character is doing and where the keys go.
class PlayArea : public QWidget {
    Q_OBJECT
public:
    PlayArea(LiveSimulation& simulation, Devices& devices);

    Viewport& viewport() { return *viewport_; }

private:
    void refresh();

    LiveSimulation& simulation_;
    Viewport* viewport_;
    KeyboardMouse keyboardMouse_;
    QLabel* motion_;
    QLabel* hint_;
};

} // namespace stirrup
