#pragma once

#include "core/collision/bvh.h"

namespace stirrup {

using Corners = std::array<Vec3, 3>;

/// Triangles in their own space, with their tree. Immutable, and shared by every body that uses it.
struct Mesh {
    std::vector<Triangle> triangles;
    Bvh tree;
    Bounds bounds = Bounds::empty();
    /// Watertight and facing outward: it has an inside, and only the fronts of its triangles can be hit.
    bool isSolid = false;
};

/// Leaves out triangles with no area or with a corner that is not finite.
Mesh makeMesh(std::span<const Corners> corners);

/// Centred on the origin.
Mesh makeBox(const Vec3& size);

// These start at the origin, the middle of their low edge, and rise along +X.
Mesh makeRamp(double length, double width, double height);
Mesh makeStairs(int steps, double rise, double run, double width);

} // namespace stirrup
