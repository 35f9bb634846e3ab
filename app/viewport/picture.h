#pragma once

#include "app/viewport/vertices.h"
#include "core/looks/placed_figure.h"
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
    Vec3 feet{}; ///< The endless floor is drawn around this.
    Drawing overlay;
    double tickLength = 0; ///< Until the next picture, in real seconds. With 0 there is no telling.
};

/// Without a `camera`, through that player's.
Picture pictureOf(const World& world, const Definitions& definitions, int player,
                  const std::optional<CameraView>& camera = {});

/// On an endless floor. The first figure is the performer.
Picture pictureOf(std::vector<PlacedFigure> figures, const CameraView& camera);

} // namespace stirrup
