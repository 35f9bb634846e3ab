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

} // namespace

Vec3 centerOf(const SupplyBox& box, const Scene& scene, double time) {
    return box.mover >= 0 ? box.position + scene.bodies()[box.mover].shiftAt(time) : box.position;
}

void stepBox(SupplyBox& box, const AirDrop& drop, const Obstacles& obstacles, double killHeight, double dt) {
    const Vec3 gravity = worldUp * (-earthGravity * drop.boxGravityScale);
    const auto wayIn = [&](double time) { return (box.velocity + gravity * (time / 2)) * time; };
    const Nearby nearby(obstacles, Capsule{box.position, drop.boxRadius + 1}.bounds().sweptBy(wayIn(dt)));
    pushOut(box, drop.boxRadius, nearby);

    const Vec3 start = box.position;
    std::optional<Hit> hit;
    double left = dt;
    for (int bounces = 0; bounces < 4 && left > 0; ++bounces) {
        const Vec3 way = wayIn(left);
        const auto next = nearby.sweep({box.position, drop.boxRadius}, way);
        const double flown = next ? left * next->time : left;
        box.position += next ? way * next->time : way;
        box.velocity += gravity * flown;
        box.flightTime += flown;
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
        if (holds && rebound < slowestBounce)
            return rest(box, hit->body, obstacles);
        const Vec3 along = alongPlane(box.velocity, hit->normal);
        const Vec3 sliding = along - capLength(along, friction * std::abs(dot(box.velocity, hit->normal)));
        box.velocity = (holds ? along * bounciness : sliding) + hit->normal * rebound;
    }
    // Caught between slopes that are each too steep to hold it.
    box.stuckTime = hit && distance(start, box.position) < 1 + 20 * dt ? box.stuckTime + dt : 0;
    if (hit && box.stuckTime > 0.5 / std::min(drop.boxGravityScale, 1.0))
        rest(box, hit->body, obstacles);
    else if (box.position.z < killHeight)
        box.phase = SupplyBox::Phase::lost;
}

} // namespace stirrup
