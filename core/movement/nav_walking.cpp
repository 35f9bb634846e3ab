#include "core/movement/move.h"

namespace stirrup {

double navWalk(Move& move, double time) {
    CharacterState& state = move.state;
    state.velocity = groundVelocity(move, time);
    state.position += state.velocity * time;

    // Far enough for a step, and for the steepest walkable slope over this move.
    const double reach =
        move.character.maxStepHeight + largestFloorGap + length(state.velocity) * time / move.walkableNormalZ;
    const auto ground = move.surroundings.scene.castRay(state.position + Vec3(0, 0, reach - floorGap),
                                                        {0, 0, -2 * reach}, move.surroundings.time);
    if (ground) {
        state.position.z = ground->point.z + floorGap;
        state.floor = {ground->point, ground->normal, ground->body};
    } else {
        move.leaveGround();
    }
    return 0;
}

} // namespace stirrup
