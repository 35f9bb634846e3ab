#include "core/movement/surfaces.h"

namespace stirrup {

double fly(Move& move, double time) {
    Drive drive = driveFor(move.character, move.freeInput(), move.character.maxFlySpeed);
    drive.friction = fluidFriction;
    drive.brakingDeceleration = move.character.brakingDecelerationFlying;
    drive.isFluid = true;
    move.state.velocity = move.accelerate(move.state.velocity, drive, time);
    slideFreely(move, time);
    return 0;
}

} // namespace stirrup
