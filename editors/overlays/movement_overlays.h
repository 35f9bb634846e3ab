#pragma once

#include "editors/services/drawing.h"
#include "editors/services/services.h"

#include <deque>

namespace stirrup {

/// Draws what the first player's character is doing.
class MovementOverlays : public QObject {
public:
    struct Shown {
        bool trail = false;
        bool jumpArc = false;
        bool capsule = false;
        bool floor = false;
        bool sweeps = false;
    };

    explicit MovementOverlays(Preview& preview);

    void draw(Drawing& drawing, const Shown& shown) const;

private:
    struct Footprint {
        Vec3 position;
        bool isOnGround;
    };

    void record();

    Preview& preview_;
    std::deque<Footprint> trail_;
};

} // namespace stirrup
