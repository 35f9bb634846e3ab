#pragma once

#include "core/movement/camera.h"
#include "editors/services/drawing.h"
#include "editors/services/services.h"
#include <deque>

namespace stirrup {

/// Tracers, impacts and particle effects, from the world's events; and the dummies' health.
class CombatOverlay : public QObject {
public:
    CombatOverlay(Preview& preview, Viewpoint viewpoint);

    /// `isOwnView` is whether the camera is the viewpoint's player's.
    void draw(Drawing& drawing, const CameraView& camera, bool isOwnView) const;

private:
    struct Mark {
        Event event;
        double time;
        std::string effect; ///< By name, so that an edit shows in a burst that is playing.
        long long number;
    };

    void listen();
    void drawShot(Drawing& drawing, const Mark& mark, double age, bool isOwnView) const;

    Preview& preview_;
    Viewpoint viewpoint_;
    std::deque<Mark> marks_;
};

/// One burst's particles, as patches that face the camera.
void drawBurst(Drawing& drawing, const Effect& effect, const Vec3& position, const Vec3& axis, double age,
               long long number, const CameraView& camera);

} // namespace stirrup
