#include "core/movement/move.h"

namespace stirrup {

double navWalk(Move& move, double time) {
    CharacterState& state = move.state;
    state.velocity = groundVelocity(move, time);
    const Vec3 start = state.position;
    state.position += state.velocity * time;

    // Far enough for a step, and for the steepest walkable slope over this move.
    const double reach =
        move.character.maxStepHeight + largestFloorGap + length(state.velocity) * time / move.walkableNormalZ;
    const auto ground = move.surroundings.scene.castRay(state.position + Vec3(0, 0, reach - floorGap),
                                                        {0, 0, -2 * reach}, move.surroundings.time);
    if (!ground && move.keepsToLedges() && state.position != start) {
        state.position = start;
        state.velocity = {};
        return 0;
    }
    if (!ground) {
        move.leaveGround();
        return 0;
    }
    const double rise = ground->point.z + floorGap - start.z;
    const double slope = length(horizontal(ground->normal)) / std::max(ground->normal.z, move.walkableNormalZ);
    if (rise > 0 && (!move.isWalkable(ground->normal) ||
                     rise > move.character.maxStepHeight + slope * length(state.velocity) * time + 1e-6)) {
        state.position = start;
        state.velocity = {};
    } else {
        state.position.z = ground->point.z + floorGap;
        state.floor = {ground->point, ground->normal, ground->body};
    }
    return 0;
}

} // namespace stirrup
