#include "core/animation/limb_mesh.h"

#include "core/animation/humanoid.h"

#include <algorithm>
#include <limits>

namespace stirrup {

void addLimb(Skin& skin, const Limb& limb) {
    const size_t firstCorner = skin.corners.size();
    const bool isSmall = std::max(limb.fromRadius, limb.toRadius) < 7;
    const int sides = isSmall ? 8 : 14;
    const int capRings = isSmall ? 3 : 5; // From a pole to the equator, which each ball has its own of.
    const Quat alongAxis =
        limb.from == limb.to ? noTurn : turnBetween(worldUp, unit((limb.to - limb.from) / limb.squash));
    const auto first = static_cast<int>(skin.vertices.size());
    const auto [red, green, blue] = toFloats(limb.color);
    for (int ring = 0; ring < 2 * capRings; ++ring) {
        const bool isAtEnd = ring >= capRings;
        const double pitch = 90.0 * (ring - (isAtEnd ? 1 : 0)) / (capRings - 1) - 90;
        for (int side = 0; side < sides; ++side) {
            const Vec3 outward = alongAxis * math::viewDirection(360.0 * side / sides, pitch);
            const Vec3 position =
                (isAtEnd ? limb.to : limb.from) + outward * limb.squash * (isAtEnd ? limb.toRadius : limb.fromRadius);
            skin.vertices.push_back({toFloats(position),
                                     toFloats(unit(outward / limb.squash)),
                                     {red, green, blue, 1},
                                     {static_cast<float>(limb.joint)},
                                     {1}});
            const int here = first + ring * sides + side;
            const int next = first + ring * sides + (side + 1) % sides;
            if (ring > 0)
                for (const int corner : {here - sides, next - sides, next, here - sides, next, here})
                    skin.corners.push_back(corner);
        }
    }
    skin.parts.push_back(
        {.region = regionOf(limb.joint), .first = firstCorner, .count = skin.corners.size() - firstCorner});
}

double lowestPoint(std::span<const Limb> limbs, const Figure& figure, const Pose& pose) {
    const JointPlaces places = placeJoints(figure, pose);
    double lowest = std::numeric_limits<double>::infinity();
    for (const Limb& limb : limbs) {
        const double depth = length(limb.squash * (conjugate(places[limb.joint].turn) * worldUp));
        lowest = std::min({lowest, carried(limb.from, figure, places, limb.joint).z - limb.fromRadius * depth,
                           carried(limb.to, figure, places, limb.joint).z - limb.toRadius * depth});
    }
    return lowest;
}

} // namespace stirrup
