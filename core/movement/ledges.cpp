// Keeps a crouched character from walking off a ledge.
#include "core/movement/move.h"

namespace stirrup {
namespace {

/// How far its middle may be past an edge, as a share of its radius. It also spans gaps of twice that.
constexpr double mostOverhang = 0.4;

/// The point of walkable ground, within a step, that is under the middle of the capsule after the level move `way`.
std::optional<Vec3> groundAfter(const Move& move, const Vec3& way) {
    const Character& character = move.character;
    const double radius = character.capsuleRadius * mostOverhang;
    // On a slope a capsule's foot is off the ground, and the ground falls away along the move.
    const double slope = (character.capsuleRadius * (1 - move.walkableNormalZ) + length(way)) / move.walkableNormalZ;
    const double rise = std::min(character.maxStepHeight, character.capsuleRadius);
    const double reach = rise + character.maxStepHeight + largestFloorGap + std::min(slope, character.capsuleRadius);
    const Capsule ball{move.state.position + way + worldUp * (rise + radius), radius};
    const auto ground = move.nearby.sweep(ball, {0, 0, -reach}, {.leastNormalZ = move.walkableNormalZ});
    if (!ground)
        return std::nullopt;
    const Floor& floor = move.state.floor;
    const double level = floor.point.z + std::min(0.0, onPlane(ground->point - floor.point, floor.normal).z);
    if (ground->point.z < level - std::max(character.maxStepHeight, largestFloorGap) - 1e-6)
        return std::nullopt;
    return ground->point;
}

Vec3 withoutPartAlong(const Vec3& way, const Vec3& outward) {
    return way - outward * std::max(0.0, dot(way, outward));
}

} // namespace

Vec3 shortOfLedge(const Move& move, const Vec3& wanted) {
    if (isZero(wanted) || groundAfter(move, wanted))
        return wanted;
    const Vec3 position = move.state.position;
    std::optional<Vec3> edge = groundAfter(move, {});
    if (!edge) // It crouched when it was already farther out, and may go anywhere but farther still.
        return withoutPartAlong(wanted, unit(horizontal(position - move.state.floor.point)));

    double safe = 0;
    double unsafe = 1;
    for (int halving = 0; halving < 10; ++halving) {
        const double middle = (safe + unsafe) / 2;
        const auto ground = groundAfter(move, wanted * middle);
        (ground ? safe : unsafe) = middle;
        edge = ground ? ground : edge;
    }
    const Vec3 toEdge = wanted * safe;
    const Vec3 outward = unit(horizontal(position + toEdge - *edge));
    const Vec3 alongEdge = withoutPartAlong(wanted - toEdge, outward);
    if (length(alongEdge) < skin)
        return length(toEdge) < skin ? Vec3{} : toEdge;
    const Vec3 slide = toEdge + alongEdge - outward * skin;
    return groundAfter(move, slide) ? slide : toEdge;
}

} // namespace stirrup
