#include "core/collision/scene.h"

#include "core/collision/contact.h"

#include <algorithm>

namespace stirrup {
namespace {

/// Half the size of the box around a turned box.
Vec3 turnedReach(const Bounds& bounds, const math::Yaw& yaw) {
    const Vec3 reach = (bounds.max - bounds.min) * 0.5;
    const double cosine = std::abs(yaw.cosine);
    const double sine = std::abs(yaw.sine);
    return {reach.x * cosine + reach.y * sine, reach.x * sine + reach.y * cosine, reach.z};
}

/// Calls `visit(index, time, normal)` for each triangle of the body that the ray meets.
template <class Visit>
void forEachCrossing(const Body& body, const Vec3& from, const Vec3& delta, Visit visit) {
    const Vec3 localFrom = body.toLocal(from);
    const Vec3 localDelta = body.yaw.turnBack(delta) / body.scale;
    body.mesh->tree.forEachAlong(localFrom, localDelta, [&](int index) {
        const Triangle& triangle = body.mesh->triangles[index];
        if (const auto time = castRay(localFrom, localDelta, triangle))
            visit(index, *time, body.yaw.turn(triangle.normal));
    });
}

} // namespace

Vec3 BodyDrive::shiftAt(double time) const {
    if (time >= end)
        return to;
    return time > start ? mix(from, to, (time - start) / (end - start)) : from;
}

Bounds Body::roomFor(const Bounds& carried) const {
    constexpr double anywhere = 1e7;
    return drive ? Bounds::around({}, Vec3(anywhere)) : carried.sweptBy(moves() ? travel : Vec3{});
}

Vec3 Body::shiftAt(double time) const {
    if (drive)
        return drive->shiftAt(time);
    if (!moves())
        return {};
    const double legs = std::fmod(time * speed / length(travel), 2.0);
    return travel * (legs <= 1 ? legs : 2 - legs);
}

Bounds Body::toLocal(const Bounds& bounds) const {
    return Bounds::around(toLocal(bounds.center()), turnedReach(bounds, yaw) / scale);
}

Bounds Body::bounds() const {
    return Bounds::around(toWorld(mesh->bounds.center()), turnedReach(mesh->bounds, yaw) * scale);
}

Scene::Scene(std::vector<Body> bodies) : bodies_(std::move(bodies)), hasGroundPlane_(false) {
    std::erase_if(bodies_, [](const Body& body) { return body.mesh->triangles.empty(); });
    const auto movers =
        std::stable_partition(bodies_.begin(), bodies_.end(), [](const Body& body) { return !body.moves(); });
    firstMover_ = static_cast<int>(movers - bodies_.begin());
    std::vector<Bounds> bounds;
    bounds.reserve(bodies_.size());
    for (const Body& body : bodies_)
        bounds.push_back(body.roomFor(body.bounds()));
    top_ = -std::numeric_limits<double>::infinity();
    for (const Bounds& one : bounds)
        top_ = std::max(top_, one.max.z);
    tree_ = Bvh(std::span(bounds).first(firstMover_));
    moverTree_ = Bvh(std::span(bounds).subspan(firstMover_));
}

std::optional<Hit> Scene::castAtGround(const Vec3& from, const Vec3& delta) {
    if (from.z < 0 || from.z + delta.z >= 0)
        return std::nullopt;
    const double fraction = from.z / -delta.z;
    return Hit{fraction, from + delta * fraction, worldUp, worldUp};
}

void Scene::castAtBody(std::optional<Hit>& first, int index, const Vec3& from, const Vec3& delta,
                       const Vec3& shift) const {
    forEachCrossing(bodies_[index], from - shift, delta, [&](int triangle, double fraction, Vec3 normal) {
        if (first && std::tuple(fraction, index, triangle) > std::tuple(first->time, first->body, first->triangle))
            return;
        normal = dot(normal, delta) > 0 ? -normal : normal;
        first = Hit{fraction, from + delta * fraction, normal, normal, index, triangle};
    });
}

std::optional<Hit> Scene::castRay(const Vec3& from, const Vec3& delta, double time) const {
    return castRay(from, delta, time, [](const Body&) { return true; });
}

std::optional<Hit> Scene::castRayAt(const Body& body, const Vec3& from, const Vec3& delta, double time) const {
    std::optional<Hit> first;
    castAtBody(first, static_cast<int>(&body - bodies_.data()), from, delta, body.shiftAt(time));
    return first;
}

bool Scene::isInsideSolid(const Vec3& point, double time) const {
    // A ray from inside leaves a solid once more than it enters. It is skewed so that it meets no seam exactly.
    const Vec3 skew{0.0137941, 0.0213577, 1};
    bool isInside = hasGroundPlane_ && point.z < 0;
    forEachBodyIn({point, point}, time, [&](int, const Body& body, const Vec3& shift) {
        if (!body.mesh->isSolid)
            return;
        int exits = 0;
        forEachCrossing(body, point - shift, skew * (body.bounds().max.z + shift.z - point.z + 1),
                        [&](int, double, const Vec3& normal) { exits += dot(normal, skew) > 0 ? 1 : -1; });
        isInside = isInside || exits > 0;
    });
    return isInside;
}

} // namespace stirrup
