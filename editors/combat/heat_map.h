#pragma once

#include "core/analysis/scatter.h"
#include "editors/services/drawing.h"

namespace stirrup {

/// Where boxes come to rest, counted in the squares of a level grid.
struct HeatMap {
    struct Square {
        Vec3 center; ///< On the ground that its boxes lie on.
        double heat; ///< From 0 to 1, against the fullest square.
    };

    double squareSize = 100;
    double reach = 100; ///< From the drop to the farthest square's edge, along X or Y.
    std::vector<Square> squares;
};

HeatMap heatMapOf(std::span<const ScatteredBox> boxes, const ScatterSite& site);
QColor colorOfHeat(double heat);

/// Lays it on the level's ground.
Drawing drawingOf(const HeatMap& map, const Scene& scene);

} // namespace stirrup
