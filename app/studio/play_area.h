#pragma once

#include "app/devices/keyboard_mouse.h"
#include "app/studio/game_sound.h"
#include "app/studio/live_simulation.h"
#include "app/studio/loop_camera.h"
#include "app/studio/player_view.h"
#include "editors/animation/audition_orbit.h"
#include "editors/level/level_tool.h"
#include "editors/overlays/movement_overlays.h"

class QGridLayout;
class QLabel;
class QMenu;
class QToolBar;

namespace stirrup {

class OnlineBar;

/// The viewport with its tools and overlays, and a strip under it that says what the character is doing and where
/// the keys go.
class PlayArea : public QWidget {
    Q_OBJECT
public:
    PlayArea(const Services& services, LiveSimulation& simulation, Devices& devices);
    ~PlayArea() override;

    Viewport& viewport() { return *viewport_; }
    LevelTool& levelTool() { return levelTool_; }

    const HudOverlay& hud() const { return viewport_->hud(); }

    /// Adds the commands of the overlays, the level tool, the quality and the sound.
    void addCommands(QMenu& menu, QToolBar& toolBar);

    /// While a character is being tuned, its trail and jump arc show without being asked for.
    void setTuningCharacter(bool isTuning) { isTuningCharacter_ = isTuning; }

private:
    void refresh();
    bool refreshSideViews();
    Picture pictureOfPlay();
    Picture pictureOfAudition(const Audition& audition);
    QString playHint() const;

    LiveSimulation& simulation_;
    Auditioner& auditioner_;
    Services services_;
    PlayerView* viewport_;
    KeyboardMouse keyboardMouse_;
    LoopCamera loopCamera_;
    LevelTool levelTool_; ///< After the devices, so that it sees the viewport's events first.
    AuditionOrbit orbit_;
    GameSound sound_;
    MovementOverlays overlays_;
    MovementOverlays::Shown shown_;
    OnlineBar* onlineBar_;
    QGridLayout* views_;
    std::array<PlayerView*, 2>
        sideViews_{}; ///< The second player's and the server's. Each is made when it is first shown.
    bool showsProbes_ = true;
    bool showsHits_ = true;
    bool isTuningCharacter_ = false;
    QLabel* motion_;
    QLabel* hint_;
};

} // namespace stirrup
