#include "core/movement/move.h"

namespace stirrup {
namespace {

/// Backs away from each surface in turn. Enough for an overlap that has not reached the capsule's axis.
bool backAway(Move& move) {
    Vec3 position = move.state.position;
    for (int attempt = 0; attempt < 12; ++attempt) {
        const Capsule capsule = move.capsuleAt(position, skin);
        const auto overlap = move.nearby.deepestOverlap(capsule);
        if (!overlap || overlap->gap > -skin / 4) {
            if (move.nearby.isInsideSolid(capsule.center))
                return false;
            move.state.position = position;
            return true;
        }
        if (overlap->gap <= -capsule.radius)
            return false;
        position -= move.inPlane(overlap->normal) * overlap->gap;
    }
    return false;
}

/// Takes the nearest place that fits between `blocked` and `free`, along a direction.
void moveToEdgeOfRoom(Move& move, const Vec3& start, const Vec3& direction, double blocked, double free) {
    for (int halving = 0; halving < 12; ++halving) {
        const double middle = (blocked + free) / 2;
        (move.fitsAt(start + direction * middle) ? free : blocked) = middle;
    }
    move.state.position = start + direction * free;
}

/// Tries ever farther places, upward and all around. Never downward: below a floor there is always room.
void searchForRoom(Move& move) {
    const Vec3 start = move.state.position + move.inPlane({0, 0, floorGap});
    double blocked = 0;
    double distance = 1;
    while (distance < 1e6) {
        for (const double pitch : {90, 0, 45}) {
            for (const double yaw : {0, 180, 90, 270, 45, 135, 225, 315}) {
                const Vec3 direction = move.inPlane(math::viewDirection(yaw, pitch));
                if (move.fitsAt(start + direction * distance))
                    return moveToEdgeOfRoom(move, start, direction, blocked, distance);
                if (pitch == 90)
                    break;
            }
        }
        blocked = distance;
        distance *= 1.25;
    }
}

} // namespace

void pushOut(Move& move) {
    if (!backAway(move))
        searchForRoom(move);
}

} // namespace stirrup
