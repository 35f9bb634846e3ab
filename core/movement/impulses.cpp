#include "core/movement/impulses.h"

#include <algorithm>

namespace stirrup {

namespace {

Vec3 shiftOfFloor(const CharacterState& state, const Surroundings& surroundings, double dt) {
    if (!isOnGround(state.mode) || state.floor.body < 0 || state.isDisturbed)
        return {};
    const Body& floor = surroundings.scene.bodies()[state.floor.body];
    return floor.shiftAt(surroundings.time) - floor.shiftAt(std::max(0.0, surroundings.time - dt));
}

} // namespace

void launchUpward(CharacterState& state, double speed, const Surroundings& surroundings, double dt) {
    if (isOnGround(state.mode) && speed <= 0)
        return;
    state.velocity.z = speed;
    state.jump.holdLeft = 0;
    state.jump.isRising = false;
    state.isWedged = false;
    if (speed > 0) // So that coyote time does not add a jump.
        state.jump.count = std::max(state.jump.count, 1);
    if (!isOnGround(state.mode))
        return;
    state.velocity += shiftOfFloor(state, surroundings, dt) / dt;
    state.isDisturbed = state.isDisturbed || state.mode == MovementMode::navWalking; // It may be in a wall.
    state.mode = MovementMode::falling;
}

void knockBack(CharacterState& state, const Vec3& velocity, const Surroundings& surroundings, double dt) {
    if (state.mode == MovementMode::none || state.mode == MovementMode::custom || state.mode == MovementMode::climbing)
        return;
    state.velocity = {velocity.x, velocity.y, state.velocity.z};
    if (velocity.z != 0)
        launchUpward(state, velocity.z, surroundings, dt);
}

void followFloor(CharacterState& state, const Surroundings& surroundings, double dt) {
    const Vec3 shift = shiftOfFloor(state, surroundings, dt);
    state.position += shift;
    state.floor.point += shift;
}

} // namespace stirrup
