#pragma once

#include "core/gameplay/audition.h"
#include "core/movement/camera.h"
#include "editors/services/services.h"

namespace stirrup {

/// What abilities show in a view: hit spheres and guards, the locked-on enemy, attributes, a wheel, and shakes.
class AbilityOverlay : public QObject {
public:
    AbilityOverlay(Preview& preview, Viewpoint viewpoint);

    /// Of every actor.
    void drawHitSpheres(Drawing& drawing) const;
    /// What the viewpoint's player sees of their own.
    void drawOwn(Drawing& drawing, const CameraView& camera, QSize view, double pixelRatio);
    CameraView shaken(CameraView camera) const;

private:
    struct Shake {
        double start = 0;
        double duration = 0;
        double angle = 0;
    };
    struct Painted {
        QString from; ///< All that its image depends on.
        QImage image;
    };

    void listen();
    const Player& viewer() const;

    Preview& preview_;
    Viewpoint viewpoint_;
    Shake shake_;
    Painted attributes_;
    Painted wheel_;
};

/// Those of its windows that are open at its time, and faintly the others.
void drawHitSpheres(Drawing& drawing, const Audition& audition, const Definitions& definitions);

} // namespace stirrup
