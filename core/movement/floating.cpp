// The floating pawn and the spectator, which have one way of moving and no modes.
#include "core/movement/surfaces.h"

#include <algorithm>

namespace stirrup {

double glide(Move& move, double time) {
    const FloatingSettings& settings = move.character.floatingPawn;
    const Vec3 input = move.freeInput();
    const Drive drive{input, input * settings.acceleration, settings.maxSpeed * length(input)};
    move.note(drive);

    Vec3& velocity = move.state.velocity;
    double speed = length(velocity);
    if (isZero(input) || speed > drive.speedLimit * 1.005) {
        speed = std::max(speed - settings.deceleration * time, drive.speedLimit);
        velocity = unit(velocity) * speed;
    } else {
        velocity = mix(velocity, unit(input) * speed, std::min(settings.turningBoost * time, 1.0));
    }
    velocity = capLength(velocity + drive.acceleration * time, std::max(speed, drive.speedLimit));

    if (move.character.pawn == PawnKind::spectator)
        move.state.position += velocity * time;
    else
        slideFreely(move, time);
    return 0;
}

} // namespace stirrup
