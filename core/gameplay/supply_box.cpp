#include "core/gameplay/supply_box.h"

#include "core/movement/move.h"

namespace stirrup {

namespace {

/// Kept between a box and what it touches, in cm.
constexpr double restingGap = 0.05;
/// Ground holds a box up to about 45°.
constexpr double leastHoldingNormalZ = 0.7;
/// On what is steeper. Without any, a box would swing in a gully for ever.
constexpr double friction = 0.3;
constexpr double slowestBounce = 60;
/// After this many seconds it stops bouncing, so that even a perfect bounce ends.
constexpr double longestBouncing = 30;
/// After this many it stops wherever it is. The fastest launch in the least gravity is over in a third of that.
constexpr double longestFlight = 3600;

void rest(SupplyBox& box, int body, const Obstacles& obstacles) {
    box.phase = SupplyBox::Phase::resting;
    box.velocity = {};
    box.mover = body >= 0 && obstacles.scene.bodies()[body].moves() ? body : -1;
    box.position -= centerOf(box, obstacles.scene, obstacles.time) - box.position;
}

/// Out of a floor that has risen into it, or a wall that an edit or a crate has put over it.
void pushOut(SupplyBox& box, double radius, const Nearby& nearby) {
    for (int rises = 0; rises < 1000; ++rises, box.position.z += std::max(radius / 2, 5.0)) {
        Vec3 center = box.position;
        for (int pushes = 0; pushes < 4 && !nearby.isInsideSolid(center); ++pushes) {
            const auto overlap = nearby.deepestOverlap({center, radius});
            if (!overlap) {
                box.position = center;
                return;
            }
            center += overlap->normal * (restingGap - overlap->gap);
        }
    }
}

Vec3 gravityOf(const AirDrop& drop) {
    return worldUp * (-earthGravity * drop.boxGravityScale);
}

Vec3 wayOf(const SupplyBox& box, const AirDrop& drop, double time) {
    return (box.velocity + gravityOf(drop) * (time / 2)) * time;
}

void fly(SupplyBox& box, const AirDrop& drop, const Vec3& way, double time) {
    box.position += way;
    box.velocity += gravityOf(drop) * time;
    box.flightTime += time;
}

bool isAboveAll(const Bounds& bounds, const Obstacles& obstacles) {
    return bounds.min.z > obstacles.scene.top() && (!obstacles.props || bounds.min.z > obstacles.props->top()) &&
           obstacles.characters.empty();
}

/// Returns what it hit last. It may have come to rest on that.
std::optional<Hit> flyAmong(const Nearby& nearby, SupplyBox& box, const AirDrop& drop, const Obstacles& obstacles,
                            double dt) {
    std::optional<Hit> hit;
    double left = dt;
    for (int bounces = 0; bounces < 4 && left > 0; ++bounces) {
        const Vec3 way = wayOf(box, drop, left);
        const auto next = nearby.sweep({box.position, drop.boxRadius}, way);
        const double flown = next ? left * next->time : left;
        fly(box, drop, next ? way * next->time : way, flown);
        left -= flown;
        if (!next)
            break;
        hit = next;
        // In a crease there is less room than that.
        const auto other = nearby.sweep({box.position, drop.boxRadius}, hit->normal * restingGap);
        box.position += hit->normal * (other ? restingGap * other->time / 2 : restingGap);
        const double bounciness = box.flightTime < longestBouncing ? drop.bounciness : 0;
        const double rebound = std::max(0.0, -dot(box.velocity, hit->normal)) * bounciness;
        const bool holds = hit->normal.z >= leastHoldingNormalZ;
        if (holds && rebound < slowestBounce) {
            rest(box, hit->body, obstacles);
            return hit;
        }
        const Vec3 along = alongPlane(box.velocity, hit->normal);
        const Vec3 sliding = along - capLength(along, friction * std::abs(dot(box.velocity, hit->normal)));
        box.velocity = (holds ? along * bounciness : sliding) + hit->normal * rebound;
    }
    box.flightTime += left; // Time passes for one that is jammed, too.
    return hit;
}

/// No faster than from a fall through a few resting gaps. With little gravity or short ticks, a box that is caught
/// goes whole ticks like that without touching anything.
bool isRattling(const SupplyBox& box, const AirDrop& drop) {
    return lengthSquared(box.velocity) < 2 * earthGravity * drop.boxGravityScale * (8 * restingGap);
}

} // namespace

Vec3 centerOf(const SupplyBox& box, const Scene& scene, double time) {
    return box.mover >= 0 ? box.position + scene.bodies()[box.mover].shiftAt(time) : box.position;
}

void stepBox(SupplyBox& box, const AirDrop& drop, const Obstacles& obstacles, double killHeight, double dt) {
    const Vec3 way = wayOf(box, drop, dt);
    const Bounds room = Capsule{box.position, drop.boxRadius + 1}.bounds().sweptBy(way);
    Vec3 start = box.position;
    std::optional<Hit> hit;
    if (isAboveAll(room, obstacles)) {
        fly(box, drop, way, dt);
    } else {
        const Nearby nearby(obstacles, room);
        pushOut(box, drop.boxRadius, nearby);
        start = box.position;
        hit = flyAmong(nearby, box, drop, obstacles, dt);
    }
    if (box.phase == SupplyBox::Phase::resting)
        return;

    // Caught between slopes that are each too steep to hold it.
    const bool isCaught =
        hit ? distance(start, box.position) < 1 + 20 * dt : box.stuckTime > 0 && isRattling(box, drop);
    box.stuckTime = isCaught ? box.stuckTime + dt : 0;
    if (hit && box.stuckTime > 0.5 / std::min(drop.boxGravityScale, 1.0))
        rest(box, hit->body, obstacles);
    else if (box.position.z < killHeight)
        box.phase = SupplyBox::Phase::lost;
    else if (box.flightTime > longestFlight)
        rest(box, hit ? hit->body : groundPlaneBody, obstacles);
}

} // namespace stirrup
