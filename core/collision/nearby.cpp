#include "core/collision/nearby.h"

#include "core/collision/bounds_tree.h"

namespace stirrup {
namespace {

/// Touches closer together than this, in cm, are at the same moment.
constexpr double tieDistance = 1e-6;

/// Keeps the first of a sweep's hits.
class FirstHit {
public:
    explicit FirstHit(const Vec3& delta) : delta_(delta), tie_(tieDistance / length(delta)) {}

    std::optional<Hit> hit;

    double latest() const { return hit ? std::min(1.0, hit->time + tie_) : 1; }

    void consider(const Hit& other) {
        if (!hit || other.time < hit->time - tie_) {
            hit = other;
        } else if (dot(other.normal, hit->normal) < 0.9999) {
            // Two obstacles at once: take the one that is more in the way, and stop short of both.
            const double time = std::min(hit->time, other.time);
            if (isBefore(dot(other.normal, delta_), other, dot(hit->normal, delta_)))
                hit = other;
            hit->time = time;
        } else {
            // The faces that share an edge: the surface is the one that faces the move.
            const bool facesMore = isBefore(dot(other.faceNormal, delta_), other, dot(hit->faceNormal, delta_));
            const Vec3 faceNormal = facesMore ? other.faceNormal : hit->faceNormal;
            if (isBefore(other.time, other, hit->time))
                hit = other;
            hit->faceNormal = faceNormal;
        }
    }

private:
    bool isBefore(double otherKey, const Hit& other, double key) const {
        return std::tuple(otherKey, other.body, other.triangle) < std::tuple(key, hit->body, hit->triangle);
    }

    Vec3 delta_;
    double tie_;
};

Triangle groundUnder(const Bounds& bounds) {
    const Vec3 middle = horizontal(bounds.center());
    const double reach = length(bounds.max - bounds.min) * 2 + 1;
    return {middle + Vec3(-reach, -reach, 0), middle + Vec3(reach, -reach, 0), middle + Vec3(0, reach, 0), worldUp};
}

} // namespace

template <class Visit>
void Nearby::gather(const Bounds& bounds, Visit&& visit) const {
    if (obstacles_.scene.hasGroundPlane()) {
        const Triangle ground = groundUnder(bounds);
        visit(Face{ground, ground.bounds(), groundPlaneBody, 0, true, false});
    }
    const auto gatherBody = [&](int bodyIndex, const Body& body, const Vec3& shift) {
        const Mesh& mesh = *body.mesh;
        mesh.tree.forEachIn(body.toLocal(bounds.movedBy(-shift)), [&](int index) {
            const Triangle still = body.toWorld(mesh.triangles[index]);
            const Triangle triangle{still.a + shift, still.b + shift, still.c + shift, still.normal};
            visit(Face{triangle, triangle.bounds(), bodyIndex, index, mesh.isSolid, body.moves()});
        });
    };
    obstacles_.scene.forEachBodyIn(bounds, obstacles_.time, gatherBody);
    if (obstacles_.props)
        obstacles_.props->forEachBodyIn(
            bounds, 0, [&](int, const Body& body, const Vec3& shift) { gatherBody(propBody, body, shift); });
}

template <class Visit>
void Nearby::forEachFaceIn(const Bounds& bounds, Visit&& visit) const {
    if (count_ > faces_.size() || !region_.contains(bounds))
        return gather(bounds, visit);
    for (const Face& face : std::span(faces_).first(count_))
        if (face.bounds.overlaps(bounds))
            visit(face);
}

template <class Visit>
void Nearby::forEachCharacterNear(const Bounds& bounds, Visit&& visit) const {
    if (!obstacles_.crowd) {
        for (int index = 0; index < std::ssize(obstacles_.characters); ++index)
            visit(index, obstacles_.characters[index]);
        return;
    }
    for (const int index : obstacles_.crowd->within(bounds))
        if (index != obstacles_.self)
            visit(index, obstacles_.characters[index]);
}

Nearby::Nearby(const Obstacles& obstacles, const Bounds& region) : obstacles_(obstacles), region_(region) {
    gather(region, [&](const Face& face) {
        if (count_++ < faces_.size())
            faces_[count_ - 1] = face;
    });
}

std::optional<Hit> Nearby::sweep(const Capsule& capsule, const Vec3& delta, const SweepFilter& filter) const {
    if (isZero(delta))
        return std::nullopt;
    FirstHit first(delta);
    const Bounds swept = capsule.bounds().sweptBy(delta);
    forEachFaceIn(swept, [&](const Face& face) {
        if (face.body == filter.ignoredBody || face.body != filter.onlyBody.value_or(face.body) ||
            (face.moves && filter.ignoresMovers))
            return;
        const Vec3& normal = face.triangle.normal;
        if (face.isSolid ? dot(normal, delta) >= 0 || normal.z < filter.leastNormalZ
                         : std::abs(normal.z) < filter.leastNormalZ)
            return;
        const auto touch = stirrup::sweep(capsule, delta, face.triangle, first.latest());
        if (!touch || touch->contact.point.z > filter.highestPoint)
            return;
        const bool isBack = !face.isSolid && dot(normal, delta) > 0;
        first.consider({touch->time, touch->contact.point, touch->contact.normal, isBack ? -normal : normal, face.body,
                        face.index});
    });
    if (filter.onlyBody || filter.ignoresMovers)
        return first.hit;
    forEachCharacterNear(swept, [&](int i, const Capsule& other) {
        const auto touch =
            other.bounds().overlaps(swept) ? stirrup::sweep(capsule, delta, other, first.latest()) : std::nullopt;
        if (touch && touch->contact.normal.z >= filter.leastNormalZ && touch->contact.point.z <= filter.highestPoint)
            first.consider(
                {touch->time, touch->contact.point, touch->contact.normal, touch->contact.normal, characterBody, i});
    });
    return first.hit;
}

std::optional<Contact> Nearby::deepestOverlap(const Capsule& capsule) const {
    std::optional<Contact> deepest;
    const auto consider = [&](const Contact& contact) {
        if (contact.gap < (deepest ? deepest->gap : 0))
            deepest = contact;
    };
    forEachFaceIn(capsule.bounds(), [&](const Face& face) { consider(nearest(capsule, face.triangle)); });
    forEachCharacterNear(capsule.bounds(), [&](int, const Capsule& other) { consider(nearest(capsule, other)); });
    return deepest;
}

bool Nearby::fits(const Capsule& capsule) const {
    return !deepestOverlap(capsule) && !isInsideSolid(capsule.center);
}

} // namespace stirrup
