#include "core/collision/nearby.h"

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
    if (scene_.hasGroundPlane()) {
        const Triangle ground = groundUnder(bounds);
        visit(Face{ground, ground.bounds(), groundPlaneBody, 0, true});
    }
    scene_.forEachBodyIn(bounds, [&](int bodyIndex, const Body& body) {
        const Mesh& mesh = *body.mesh;
        mesh.tree.forEachIn(body.toLocal(bounds), [&](int index) {
            const Triangle triangle = body.toWorld(mesh.triangles[index]);
            visit(Face{triangle, triangle.bounds(), bodyIndex, index, mesh.isSolid});
        });
    });
}

template <class Visit>
void Nearby::forEachFaceIn(const Bounds& bounds, Visit&& visit) const {
    if (count_ > faces_.size() || !region_.contains(bounds))
        return gather(bounds, visit);
    for (const Face& face : std::span(faces_).first(count_))
        if (face.bounds.overlaps(bounds))
            visit(face);
}

Nearby::Nearby(const Scene& scene, const Bounds& region) : scene_(scene), region_(region) {
    gather(region, [&](const Face& face) {
        if (count_++ < faces_.size())
            faces_[count_ - 1] = face;
    });
}

std::optional<Hit> Nearby::sweep(const Capsule& capsule, const Vec3& delta, const SupportFilter& filter) const {
    if (isZero(delta))
        return std::nullopt;
    FirstHit first(delta);
    forEachFaceIn(capsule.bounds().sweptBy(delta), [&](const Face& face) {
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
    return first.hit;
}

std::optional<Contact> Nearby::deepestOverlap(const Capsule& capsule) const {
    std::optional<Contact> deepest;
    forEachFaceIn(capsule.bounds(), [&](const Face& face) {
        if (const Contact contact = nearest(capsule, face.triangle); contact.gap < (deepest ? deepest->gap : 0))
            deepest = contact;
    });
    return deepest;
}

bool Nearby::fits(const Capsule& capsule) const {
    return !deepestOverlap(capsule) && !scene_.isInsideSolid(capsule.center);
}

} // namespace stirrup
