#pragma once

#include "core/collision/primitives.h"
#include "core/math/functions.h"

#include <optional>

namespace stirrup {

/// A box turned about Z: a volume of water, or the extent of a level object.
struct OrientedBox {
    Vec3 origin{};
    math::Yaw yaw;
    Bounds local{};

    Vec3 toWorld(const Vec3& point) const { return origin + yaw.turn(point); }
    Vec3 toLocal(const Vec3& point) const { return yaw.turnBack(point - origin); }
    double top() const { return origin.z + local.max.z; }

    bool contains(const Vec3& point) const {
        const Vec3 inner = toLocal(point);
        return local.contains({inner, inner});
    }

    /// Bits 0, 1 and 2 of `index` choose the far side along X, Y and Z.
    Vec3 corner(int index) const {
        return toWorld({(index & 1 ? local.max : local.min).x, (index & 2 ? local.max : local.min).y,
                        (index & 4 ? local.max : local.min).z});
    }

    Bounds bounds() const {
        Bounds around = Bounds::empty();
        for (int index = 0; index < 8; ++index)
            around = around.joined({corner(index), corner(index)});
        return around;
    }

    /// The fraction of `delta` at which a ray from outside enters.
    std::optional<double> entry(const Vec3& from, const Vec3& delta) const {
        const auto time = local.entry(toLocal(from), yaw.turnBack(delta));
        return time > 0.0 ? time : std::nullopt;
    }
};

} // namespace stirrup
