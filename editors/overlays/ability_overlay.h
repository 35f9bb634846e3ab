#pragma once

#include "core/gameplay/audition.h"
#include "core/movement/camera.h"
#include "editors/services/services.h"

namespace stirrup {

/// What abilities show in a view: hit spheres, guards and shakes.
class AbilityOverlay : public QObject {
public:
    AbilityOverlay(Preview& preview, Viewpoint viewpoint);

    /// Of every actor.
    void drawHitSpheres(Drawing& drawing) const;
    CameraView shaken(CameraView camera) const;

private:
    struct Shake {
        double start = 0;
        double duration = 0;
        double angle = 0;
    };

    void listen();

    Preview& preview_;
    Viewpoint viewpoint_;
    Shake shake_;
};

/// Those of its windows that are open at its time, and faintly the others.
void drawHitSpheres(Drawing& drawing, const Audition& audition, const Definitions& definitions);

} // namespace stirrup
