#include "core/movement/surfaces.h"

namespace stirrup {

Vec3 Surfaces::slide(const Vec3& motion, const Vec3& normal, double fastestRise) const {
    if (dot(motion, normal) >= 0)
        return motion;
    const Vec3 along = alongPlane(motion, normal);
    const Vec3 outward = horizontal(normal);
    if (along.z <= fastestRise || lengthSquared(outward) < 1e-12)
        return along;
    const Vec3 capped{motion.x, motion.y, fastestRise};
    return capped - outward * (dot(capped, normal) / lengthSquared(outward));
}

bool Surfaces::clearsAll(const Vec3& motion) const {
    for (size_t i = 0; i < count_; ++i)
        if (dot(motion, normals_[i]) < -1e-6 * length(motion))
            return false;
    return true;
}

Vec3 Surfaces::allow(const Vec3& motion) const {
    if (count_ == 0)
        return motion;
    const double fastestRise = climbing_ == Climbing::allowed ? anyHeight : std::max(motion.z, 0.0);
    const Vec3& latest = normals_[count_ - 1];
    if (const Vec3 along = slide(motion, latest, fastestRise); clearsAll(along))
        return along;
    for (size_t i = 0; i + 1 < count_; ++i) {
        const Vec3 crease = unit(cross(normals_[i], latest));
        Vec3 along = crease * dot(motion, crease);
        if (along.z > fastestRise + 1e-12)
            along *= fastestRise / along.z;
        if (!isZero(along) && clearsAll(along))
            return along;
    }
    return {};
}

void slideFreely(Move& move, double time) {
    Vec3& velocity = move.state.velocity;
    Surfaces surfaces(Surfaces::Climbing::allowed);
    for (int i = 0; i < Surfaces::most; ++i) {
        const auto hit = move.advance(surfaces.allow(velocity) * time);
        if (!hit)
            break;
        time *= 1 - hit->time;
        surfaces.add(hit->normal);
    }
    velocity = surfaces.allow(velocity);
}

} // namespace stirrup
