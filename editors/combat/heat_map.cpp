#include "editors/combat/heat_map.h"

#include <algorithm>
#include <map>

namespace stirrup {

HeatMap heatMapOf(std::span<const ScatteredBox> boxes, const ScatterSite& site) {
    constexpr double squaresToEdge = 15;
    HeatMap map;
    for (const ScatteredBox& box : boxes)
        if (const Vec3 way = abs(box.rest - site.origin()); !box.isOffMap)
            map.reach = std::max({map.reach, way.x, way.y});
    // In steps, so that the grid holds still while a value is dragged.
    map.squareSize = math::exp2(std::ceil(2 * std::log2(map.reach / squaresToEdge)) / 2);
    map.reach = map.squareSize * squaresToEdge;

    struct Pile {
        double count = 0;
        double top = -largestNumber;
    };
    std::map<std::pair<double, double>, Pile> piles;
    double fullest = 1;
    for (const ScatteredBox& box : boxes) {
        if (box.isOffMap)
            continue;
        const Vec3 place = floor((box.rest - site.origin()) / map.squareSize) + 0.5;
        Pile& pile = piles[{place.x, place.y}];
        pile.top = std::max(pile.top, box.rest.z - site.asset.boxRadius);
        fullest = std::max(fullest, ++pile.count);
    }
    for (const auto& [place, pile] : piles)
        map.squares.push_back(
            {horizontal(site.origin()) + Vec3(place.first * map.squareSize, place.second * map.squareSize, pile.top),
             std::sqrt(pile.count / fullest)});
    return map;
}

QColor colorOfHeat(double heat) {
    // From violet through red to yellow, which also reads without colour vision.
    return QColor::fromHsvF(static_cast<float>(std::fmod(0.72 + 0.43 * heat, 1.0)), 0.8F,
                            static_cast<float>(0.55 + 0.45 * heat));
}

Drawing drawingOf(const HeatMap& map, const Scene& scene) {
    Drawing drawing;
    const double half = map.squareSize * 0.47;
    for (const HeatMap::Square& square : map.squares) {
        // A corner follows a slope, but not over an edge.
        const auto at = [&](double x, double y) {
            const Vec3 corner = square.center + Vec3(x, y, 0) * half;
            const auto ground = scene.castRay(corner + worldUp * half, worldUp * (-3 * half));
            return (ground ? ground->point : corner) + worldUp * 3.0;
        };
        QColor color = colorOfHeat(square.heat);
        color.setAlpha(105);
        drawing.patches.push_back({{at(-1, -1), at(1, -1), at(1, 1), at(-1, 1)}, color});
    }
    return drawing;
}

} // namespace stirrup
