#pragma once

#include "core/collision/mesh.h"
#include "core/math/functions.h"

#include <memory>
#include <optional>

namespace stirrup {

/// A mesh placed in the world.
struct Body {
    std::shared_ptr<const Mesh> mesh;
    Vec3 position{};
    math::Yaw yaw;
    double scale = 1;
    int object = -1; ///< The level object that it belongs to.

    Vec3 toWorld(const Vec3& point) const { return position + yaw.turn(point) * scale; }
    Vec3 toLocal(const Vec3& point) const { return yaw.turnBack(point - position) / scale; }
    Triangle toWorld(const Triangle& t) const { return {toWorld(t.a), toWorld(t.b), toWorld(t.c), yaw.turn(t.normal)}; }
    Bounds toLocal(const Bounds& bounds) const;
    Bounds bounds() const;
};

/// `Hit::body` for the endless floor.
inline constexpr int groundPlaneBody = -1;

struct Hit {
    double time = 0; ///< The fraction of the move.
    Vec3 point{};
    Vec3 normal{};     ///< Of the contact: it drives sliding.
    Vec3 faceNormal{}; ///< Of the surface, which differs at an edge: it decides what can be walked on.
    int body = groundPlaneBody;
    int triangle = 0;
};

/// Everything solid in a level. Immutable.
class Scene {
public:
    /// An endless floor at z = 0, and nothing else.
    Scene() = default;
    explicit Scene(std::vector<Body> bodies);

    bool hasGroundPlane() const { return hasGroundPlane_; }
    const std::vector<Body>& bodies() const { return bodies_; }

    /// Calls `visit(index, body)` for each body whose box may overlap `bounds`.
    template <class Visit>
    void forEachBodyIn(const Bounds& bounds, Visit&& visit) const {
        tree_.forEachIn(bounds, [&](int index) { visit(index, bodies_[index]); });
    }

    std::optional<Hit> castRay(const Vec3& from, const Vec3& delta) const;
    bool isInsideSolid(const Vec3& point) const;

private:
    std::vector<Body> bodies_;
    Bvh tree_;
    bool hasGroundPlane_ = true;
};

} // namespace stirrup
