#pragma once

#include "core/collision/scene.h"

#include <cstdint>
#include <string_view>

namespace stirrup {

enum class MovementMode : std::uint8_t { walking, falling };

constexpr std::string_view nameOf(MovementMode mode) {
    return mode == MovementMode::walking ? "walking" : "falling";
}

/// What a character stands on.
struct Floor {
    Vec3 point{};
    /// The plane to walk along: the surface's, or level when perched on an edge.
    Vec3 normal = worldUp;
    int body = groundPlaneBody;
};

/// All that a character carries from one tick to the next.
struct CharacterState {
    Vec3 position{}; ///< The lowest point of the capsule.
    Vec3 velocity{};
    double facing = 0; ///< The body's yaw.
    MovementMode mode = MovementMode::falling;
    Floor floor; ///< While walking.
    /// Falling, but caught between slopes too steep to stand on. It may jump, or it would be stuck for good.
    bool isWedged = false;
    /// The level or the capsule has changed, so it may be inside something or standing on nothing.
    bool isDisturbed = false;
};

} // namespace stirrup
