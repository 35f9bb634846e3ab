#pragma once

#include "app/devices/keyboard_mouse.h"
#include "app/studio/live_simulation.h"
#include "app/viewport/viewport.h"
#include "editors/level/level_tool.h"
#include "editors/overlays/combat_overlay.h"
#include "editors/overlays/hud_overlay.h"
#include "editors/overlays/movement_overlays.h"

class QLabel;
class QMenu;
class QToolBar;

namespace stirrup {

/// The viewport with its tools and overlays, and a strip under it that says what the character is doing and where
/// the keys go.
class PlayArea : public QWidget {
    Q_OBJECT
public:
    PlayArea(const Services& services, LiveSimulation& simulation, Devices& devices);

    Viewport& viewport() { return *viewport_; }
    LevelTool& levelTool() { return levelTool_; }

    const HudOverlay& hud() const { return hud_; }

    /// Adds the overlays' and the level tool's commands.
    void addCommands(QMenu& menu, QToolBar& toolBar);

    /// While a character is being tuned, its trail and jump arc show without being asked for.
    void setTuningCharacter(bool isTuning) { isTuningCharacter_ = isTuning; }

private:
    void refresh();
    Picture pictureOfPlay();
    QString playHint() const;

    LiveSimulation& simulation_;
    Auditioner& auditioner_;
    Viewport* viewport_;
    KeyboardMouse keyboardMouse_;
    LevelTool levelTool_; ///< After the devices, so that it sees the viewport's events first.
    MovementOverlays overlays_;
    MovementOverlays::Shown shown_;
    HudOverlay hud_;
    CombatOverlay combat_;
    bool showsProbes_ = true;
    bool isTuningCharacter_ = false;
    QLabel* motion_;
    QLabel* hint_;
};

} // namespace stirrup
