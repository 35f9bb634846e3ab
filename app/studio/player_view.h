#pragma once

#include "app/viewport/viewport.h"
#include "editors/overlays/ability_overlay.h"
#include "editors/overlays/combat_overlay.h"
#include "editors/overlays/hud_overlay.h"

namespace stirrup {

/// A viewport with one viewpoint's world, effects and HUD.
class PlayerView : public Viewport {
public:
    PlayerView(const Services& services, Viewpoint viewpoint);

    const HudOverlay& hud() const { return hud_; }
    const AbilityOverlay& abilities() const { return abilities_; }

    /// With a `camera` in place of the player's, there is no HUD.
    Picture picture(const std::optional<CameraView>& camera = {});
    /// Says whose view it is, for when there are several.
    void addCaption(Picture& picture);

private:
    Preview& preview_;
    Viewpoint viewpoint_;
    HudOverlay hud_;
    CombatOverlay combat_;
    AbilityOverlay abilities_;
    std::pair<QString, QImage> caption_;
};

} // namespace stirrup
