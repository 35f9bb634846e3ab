#pragma once

#include "app/viewport/vertices.h"
#include "core/gameplay/figures.h"
#include "core/world/world.h"
#include "editors/services/drawing.h"

namespace stirrup {

/// All that the viewport draws in one frame.
struct Picture {
    /// A pawn that has no figure.
    struct Pawn {
        Capsule capsule;
        double facing;
    };

    std::shared_ptr<const Stage> stage;
    double time = 0;
    CameraView camera;
    std::vector<PlacedFigure> figures;
    std::vector<Pawn> pawns;
    Vertices props;
    Vec3 feet{}; ///< What casts the shadow that falls straight down.
    double feetRadius = 1;
    Drawing overlay;
};

/// Without a `camera`, through that player's.
Picture pictureOf(const World& world, const Definitions& definitions, int player,
                  const std::optional<CameraView>& camera = {});

/// On an endless floor.
Picture pictureOf(const Audition& audition, const Definitions& definitions, const CameraView& camera);

} // namespace stirrup
