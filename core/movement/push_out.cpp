#include "core/movement/move.h"

namespace stirrup {
namespace {

/// Whether the capsule's centre could get there without passing into anything that is still.
bool isInSight(const Move& move, const Vec3& position) {
    const Capsule point{move.capsuleAt(move.state.position, 0).center, skin};
    return !move.nearby.sweep(point, position - move.state.position, {.ignoresMovers = true});
}

/// Tries ever farther places, upward and all around. Never downward: below a floor there is always room.
bool searchForRoom(Move& move, bool mustBeInSight, double farthest) {
    const Vec3 start = move.state.position + move.inPlane({0, 0, floorGap});
    double blocked = 0;
    double distance = 1;
    while (distance < farthest) {
        for (const double pitch : {90, 0, 45}) {
            for (const double yaw : {0, 180, 90, 270, 45, 135, 225, 315}) {
                const Vec3 direction = move.inPlane(math::viewDirection(yaw, pitch));
                if (move.fitsAt(start + direction * distance)) {
                    if (const Vec3 room = edgeOfRoom(move, start, direction, blocked, distance);
                        !mustBeInSight || isInSight(move, room)) {
                        move.state.position = room;
                        return true;
                    }
                }
                if (pitch == 90)
                    break;
            }
        }
        blocked = distance;
        distance *= 1.25;
    }
    return false;
}

} // namespace

bool backAway(Move& move) {
    Vec3 position = move.state.position;
    for (int attempt = 0; attempt < 12; ++attempt) {
        const Capsule capsule = move.capsuleAt(position, skin);
        const auto overlap = move.nearby.deepestOverlap(capsule);
        if (!overlap || overlap->gap > -skin / 4) {
            if (move.nearby.isInsideSolid(capsule.center) || !isInSight(move, position))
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

Vec3 edgeOfRoom(const Move& move, const Vec3& start, const Vec3& direction, double blocked, double free) {
    for (int halving = 0; halving < 12; ++halving) {
        const double middle = (blocked + free) / 2;
        (move.fitsAt(start + direction * middle) ? free : blocked) = middle;
    }
    return start + direction * free;
}

void pushOut(Move& move) {
    if (!backAway(move) && !searchForRoom(move, true, 1000))
        searchForRoom(move, false, 1e6);
}

} // namespace stirrup
