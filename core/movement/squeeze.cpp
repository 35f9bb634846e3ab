// The way out of a crush.
#include "core/movement/move.h"

#include <algorithm>

namespace stirrup {
namespace {

constexpr double squeezeSpeed = 900;
constexpr double farthestWayOut = 5000;
constexpr int directionCount = 16;

/// Straight up by `first`, along the floor by `across`, and up by `last`.
struct Way {
    double first = 0;
    Vec3 across{};
    double last = 0;

    double cost() const { return first + length(across) + last; }
};

/// The share of a move that nothing still is in the way of.
double freeShare(const Move& move, const Vec3& from, const Vec3& delta) {
    const auto hit = move.nearby.sweep(move.capsuleAt(from, skin / 2), delta, {.ignoresMovers = true});
    return hit ? hit->time : 1;
}

/// The nearest room to the side, if there is any, after a rise of `first` and before one of `last`.
std::optional<Way> searchAround(const Move& move, double first, double last) {
    const Vec3 start = move.state.position + worldUp * first;
    if (freeShare(move, move.state.position, worldUp * first) < 1)
        return std::nullopt;
    const Vec3 plane = isOnGround(move.state.mode) ? move.state.floor.normal : worldUp;
    const Vec3 probe = start + worldUp * last;
    std::array<bool, directionCount> isWalled{};
    std::optional<Way> best;
    double blocked = 0;
    double distance = 2;
    while (!best && blocked < farthestWayOut) {
        for (int i = 0; i < directionCount; ++i) {
            if (isWalled[i])
                continue;
            const Vec3 direction =
                unit(move.inPlane(onPlane(math::viewDirection(360.0 * i / directionCount, 0), plane)));
            const double share = freeShare(move, start + direction * blocked, direction * (distance - blocked));
            const double free = blocked + (distance - blocked) * share;
            isWalled[i] = share < 1 || isZero(direction);
            if (!move.fitsAt(probe + direction * free))
                continue;
            const Way way{first, edgeOfRoom(move, probe, direction, blocked, free) - probe, last};
            if ((!best || way.cost() < best->cost()) && freeShare(move, start + way.across, worldUp * last) == 1)
                best = way;
        }
        blocked = distance;
        distance *= 1.5;
    }
    return best;
}

std::optional<Way> findWayOut(const Move& move) {
    const CharacterState& state = move.state;
    const bool mayRise = !isZero(move.inPlane(worldUp));
    std::optional<Way> best = searchAround(move, 0, 0);
    // Held down while its own floor rose, it can get back onto that floor. It never gets onto one that came down on it.
    const double sunk = state.floor.point.z + floorGap - state.position.z;
    if (mayRise && sunk > floorGap && move.floorShift().z != 0)
        if (const auto up = searchAround(move, 0, sunk); up && (!best || up->cost() < best->cost()))
            best = up;
    return best || !mayRise ? best : searchAround(move, move.character.maxStepHeight, 0);
}

} // namespace

void squeezeOut(Move& move) {
    CharacterState& state = move.state;
    const Vec3 start = state.position;
    double left = squeezeSpeed * move.dt;
    if (backAway(move)) {
        state.isSqueezed = distance(start, state.position) > left;
        if (state.isSqueezed)
            state.position = start + capLength(state.position - start, left);
        return;
    }
    const auto way = findWayOut(move);
    state.isSqueezed = way && way->cost() > left;
    if (!way)
        return;
    for (const Vec3& leg : {worldUp * way->first, way->across, worldUp * way->last}) {
        state.position += capLength(leg, left);
        left = std::max(0.0, left - length(leg));
    }
}

} // namespace stirrup
