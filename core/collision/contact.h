#pragma once

#include "core/collision/primitives.h"

#include <optional>

// One shape against one obstacle.
namespace stirrup {

/// Where an obstacle is nearest to a capsule.
struct Contact {
    Vec3 point;  ///< On the obstacle.
    Vec3 normal; ///< From there toward the capsule's axis.
    double gap;  ///< Negative when they overlap.
};

Contact nearest(const Capsule& capsule, const Triangle& triangle);
Contact nearest(const Capsule& capsule, const Capsule& obstacle);

struct Touch {
    double time; ///< The fraction of the move.
    Contact contact;
};

/// The first touch of a capsule moving by `delta`, if it comes no later than `latest`. A capsule that starts in
/// overlap touches at once if it is moving deeper, and never if it is moving along or away.
std::optional<Touch> sweep(const Capsule& capsule, const Vec3& delta, const Triangle& triangle, double latest);
std::optional<Touch> sweep(const Capsule& capsule, const Vec3& delta, const Capsule& obstacle, double latest);

/// The fraction of `delta` at which a ray meets either side of a triangle.
std::optional<double> castRay(const Vec3& from, const Vec3& delta, const Triangle& triangle);

} // namespace stirrup
