#include "core/movement/surfaces.h"

#include <algorithm>

namespace stirrup {
namespace {

/// With less of it under water than this, a swimmer cannot push any higher.
constexpr double surfaceImmersion = 0.65;

/// The first of the waters, from `first` on, that holds the point.
std::optional<size_t> findWater(const Surroundings& surroundings, const Vec3& point, size_t first) {
    const std::span<const OrientedBox> waters = surroundings.waters;
    size_t found = waters.size();
    const auto consider = [&](size_t index) {
        if (index >= first && index < found && waters[index].contains(point))
            found = index;
    };
    if (surroundings.waterTree)
        surroundings.waterTree->forEachIn({point, point}, consider);
    else
        for (size_t index = first; index < found; ++index)
            consider(index);
    return found < waters.size() ? std::optional(found) : std::nullopt;
}

} // namespace

std::optional<double> immersion(const Move& move) {
    // As if standing: swimming ends a crouch, so a crouched centre would flip between the two modes.
    const Vec3& feet = move.state.position;
    const double halfHeight = move.character.capsuleHalfHeight;
    std::optional<double> surface;
    // Up through boxes that stand on one another.
    for (size_t next = 0;;) {
        const Vec3 point{feet.x, feet.y, surface ? *surface + 1e-3 : feet.z + halfHeight};
        auto water = findWater(move.surroundings, point, next);
        if (!water && next > 0)
            water = findWater(move.surroundings, point, 0);
        if (!water)
            break;
        surface = move.surroundings.waters[*water].top();
        next = *water + 1;
    }
    return surface ? std::optional(std::min((*surface - feet.z) / (2 * halfHeight), 1.0)) : std::nullopt;
}

double swim(Move& move, double time) {
    const Character& character = move.character;
    const double immersed = immersion(move).value_or(0.5);
    Drive drive = driveFor(character, move.freeInput(), character.maxSwimSpeed);
    drive.friction = fluidFriction * immersed;
    drive.brakingDeceleration = character.brakingDecelerationSwimming;
    drive.isFluid = true;

    Vec3& velocity = move.state.velocity;
    const double rising = velocity.z;
    velocity = move.accelerate(velocity, drive, time);
    if (isZero(velocity)) // Braking stops anything under 10 cm/s, which buoyancy could never get past in one step.
        velocity.z = std::copysign(std::max(0.0, std::abs(rising) - drive.brakingDeceleration * time), rising);
    velocity.z = std::clamp(velocity.z - move.gravity() * (1 - character.buoyancy * immersed) * time,
                            -character.terminalVelocity, fastestSpeed);
    if (drive.input.z > 0) // Or it would pop out and fall back in, over and over.
        velocity.z =
            std::min(velocity.z, std::max(0.0, immersed - surfaceImmersion) * 2 * character.capsuleHalfHeight / time);
    velocity = move.inPlane(velocity);
    slideFreely(move, time);
    return 0;
}

} // namespace stirrup
