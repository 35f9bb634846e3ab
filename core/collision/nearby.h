#pragma once

#include "core/collision/contact.h"
#include "core/collision/scene.h"

namespace stirrup {

class BoundsTree;

/// Everything solid at one moment.
struct Obstacles {
    const Scene& scene;
    double time = 0; ///< Where the moving bodies are.
    std::span<const Capsule> characters;
    const Scene* props = nullptr; ///< Still solids that come and go in play.
    /// Of `characters`, where there are many. Then only those that it finds are in the way, other than `self`.
    const BoundsTree* crowd = nullptr;
    int self = -1;
};

/// What a sweep passes through.
struct SweepFilter {
    double leastNormalZ = -1;
    double highestPoint = std::numeric_limits<double>::infinity();
    std::optional<int> ignoredBody;
    std::optional<int> onlyBody;
    bool ignoresMovers = false; ///< And characters.
};

/// The triangles around one move, gathered once and then queried many times. Lives on the stack.
/// A query that leaves the gathered region, or one in a crowd of triangles, goes to the scene and is only slower.
class Nearby {
public:
    Nearby(const Obstacles& obstacles, const Bounds& region);

    /// The first thing that the capsule touches when it moves by `delta`.
    std::optional<Hit> sweep(const Capsule& capsule, const Vec3& delta, const SweepFilter& filter = {}) const;

    /// The deepest overlap with a surface.
    std::optional<Contact> deepestOverlap(const Capsule& capsule) const;

    /// Whether the capsule overlaps no surface, and is not buried in a solid.
    bool fits(const Capsule& capsule) const;

    bool isInsideSolid(const Vec3& point) const {
        return obstacles_.scene.isInsideSolid(point, obstacles_.time) ||
               (obstacles_.props && obstacles_.props->isInsideSolid(point));
    }

private:
    // No initialisers: the array of these is filled only as far as needed.
    struct Face {
        Triangle triangle;
        Bounds bounds;
        int body;
        int index;
        bool isSolid;
        bool moves;
    };

    template <class Visit>
    void gather(const Bounds& bounds, Visit&& visit) const;
    template <class Visit>
    void forEachFaceIn(const Bounds& bounds, Visit&& visit) const;
    template <class Visit>
    void forEachCharacterNear(const Bounds& bounds, Visit&& visit) const;

    Obstacles obstacles_;
    Bounds region_;
    size_t count_ = 0;
    std::array<Face, 192> faces_;
};

} // namespace stirrup
