#pragma once

#include "core/collision/scene.h"

#include <cstdint>
#include <optional>
#include <string_view>

namespace stirrup {

/// In `custom`, `step` leaves the character alone, for gameplay to move.
enum class MovementMode : std::uint8_t { none, walking, navWalking, falling, flying, swimming, climbing, custom };

constexpr std::string_view nameOf(MovementMode mode) {
    constexpr std::array names{"none", "walking", "navWalking", "falling", "flying", "swimming", "climbing", "custom"};
    return names[static_cast<size_t>(mode)];
}

constexpr bool isOnGround(MovementMode mode) {
    return mode == MovementMode::walking || mode == MovementMode::navWalking;
}

/// A walking capsule hovers this far over its floor, in cm, as Unreal's does, and so passes over seams.
inline constexpr double floorGap = 2.15;

/// What a character stands on.
struct Floor {
    Vec3 point{};
    /// The plane to walk along: the surface's, or level when perched on an edge.
    Vec3 normal = worldUp;
    int body = groundPlaneBody;
};

struct JumpState {
    int count = 0; ///< Since it was last on the ground.
    double timeInAir = 0;
    double holdLeft = 0;
    double bufferLeft = 0;
    double floorSpeed = 0; ///< Upward, of the lift that it jumped from.
    bool isRising = false; ///< By a jump, and not by a launch or a blow.
};

struct DodgeState {
    Vec3 direction{};
    double timeLeft = 0;
    double cooldownLeft = 0; ///< Includes the dodge itself.
};

/// Straight up, then over the edge.
struct ClimbState {
    double rise = 0;
    Vec3 across{};
    double done = 0; ///< From 0 to 1.
};

/// All that a character carries from one tick to the next.
struct CharacterState {
    Vec3 position{}; ///< The lowest point of the capsule.
    Vec3 velocity{};
    double facing = 0; ///< The body's yaw.
    MovementMode mode = MovementMode::falling;
    Floor floor; ///< While walking; the ledge of a climb; or the floor that it left, while it is over that.
    JumpState jump;
    DodgeState dodge;
    ClimbState climb;
    /// A level velocity that gameplay imposes on one step, in place of the input's: root motion, or a horse's gait.
    std::optional<Vec3> drivenVelocity;
    bool isCrouched = false;
    /// Falling, but caught between slopes too steep to stand on. It may jump, or it would be stuck for good.
    bool isWedged = false;
    /// The level or the capsule has changed, so it may be inside something or standing on nothing.
    bool isDisturbed = false;
    /// Something has come into it, and it is on its way out.
    bool isSqueezed = false;
};

} // namespace stirrup
