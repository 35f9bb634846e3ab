#pragma once

#include "core/collision/mesh.h"
#include "core/math/functions.h"

#include <memory>
#include <optional>

namespace stirrup {

/// The latest move of a body that a game moves: from one shift to another, between two times.
struct BodyDrive {
    Vec3 from{};
    Vec3 to{};
    double start = 0;
    double end = 0;

    Vec3 shiftAt(double time) const;
};

/// A mesh placed in the world.
struct Body {
    std::shared_ptr<const Mesh> mesh;
    Vec3 position{};
    math::Yaw yaw;
    double scale = 1;
    int object = -1; ///< The level object that it belongs to.
    /// A moving body goes to `position + travel` and back at a steady speed.
    Vec3 travel{};
    double speed = 0;
    /// In place of that. Its owner changes it between ticks, so such a scene is for one world alone.
    std::shared_ptr<const BodyDrive> drive;

    bool moves() const { return (speed > 0 && !isZero(travel)) || drive; }
    /// All that something which goes along with it can reach.
    Bounds roomFor(const Bounds& carried) const;
    /// How far from `position` it is: a function of the time alone, so that it needs no state.
    Vec3 shiftAt(double time) const;

    Vec3 toWorld(const Vec3& point) const { return position + yaw.turn(point) * scale; }
    Vec3 toLocal(const Vec3& point) const { return yaw.turnBack(point - position) / scale; }
    Triangle toWorld(const Triangle& t) const { return {toWorld(t.a), toWorld(t.b), toWorld(t.c), yaw.turn(t.normal)}; }
    Bounds toLocal(const Bounds& bounds) const;
    Bounds bounds() const;
};

// `Hit::body` for what is not one of a scene's bodies.
inline constexpr int groundPlaneBody = -1;
inline constexpr int characterBody = -2;
inline constexpr int propBody = -3;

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
    /// Nothing in it is ever higher.
    double top() const { return top_; }

    /// Calls `visit(index, body, shift)` for each body whose box may overlap `bounds` at `time`.
    template <class Visit>
    void forEachBodyIn(const Bounds& bounds, double time, Visit&& visit) const {
        tree_.forEachIn(bounds, [&](int index) { visit(index, bodies_[index], Vec3{}); });
        forEachMoverIn(bounds, time, visit);
    }

    template <class Visit>
    void forEachMoverIn(const Bounds& bounds, double time, Visit&& visit) const {
        moverTree_.forEachIn(bounds, [&](int mover) {
            const Body& body = bodies_[firstMover_ + mover];
            if (const Vec3 shift = body.shiftAt(time); body.bounds().movedBy(shift).overlaps(bounds))
                visit(firstMover_ + mover, body, shift);
        });
    }

    /// Calls `visit(index, shift)` for each moving body that may cross `bounds` between two times.
    template <class Visit>
    void forEachMoverPassing(const Bounds& bounds, double from, double to, Visit&& visit) const {
        moverTree_.forEachIn(bounds, [&](int mover) {
            const Body& body = bodies_[firstMover_ + mover];
            const Vec3 start = body.shiftAt(from);
            if (const Vec3 shift = body.shiftAt(to) - start;
                body.bounds().movedBy(start).sweptBy(shift).overlaps(bounds))
                visit(firstMover_ + mover, shift);
        });
    }

    std::optional<Hit> castRay(const Vec3& from, const Vec3& delta, double time = 0) const;
    /// Only at the bodies that `accepts(body)`.  The endless floor is always met.
    template <class Accepts>
    std::optional<Hit> castRay(const Vec3& from, const Vec3& delta, double time, Accepts accepts) const {
        std::optional<Hit> first = hasGroundPlane_ ? castAtGround(from, delta) : std::nullopt;
        const auto castAt = [&](int index, const Body& body, const Vec3& shift) {
            if (accepts(body))
                castAtBody(first, index, from, delta, shift);
        };
        tree_.forEachAlong(from, delta, [&](int index) { castAt(index, bodies_[index], {}); });
        forEachMoverIn(Bounds{from, from}.sweptBy(delta), time, castAt);
        return first;
    }
    /// Only at one of its own bodies.
    std::optional<Hit> castRayAt(const Body& body, const Vec3& from, const Vec3& delta, double time) const;
    bool isInsideSolid(const Vec3& point, double time = 0) const;

private:
    static std::optional<Hit> castAtGround(const Vec3& from, const Vec3& delta);
    void castAtBody(std::optional<Hit>& first, int index, const Vec3& from, const Vec3& delta, const Vec3& shift) const;

    std::vector<Body> bodies_; ///< The still ones first.
    int firstMover_ = 0;
    Bvh tree_;
    Bvh moverTree_; ///< Of all the room that each needs on its way.
    bool hasGroundPlane_ = true;
    double top_ = 0;
};

} // namespace stirrup
