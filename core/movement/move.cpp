#include "core/movement/move.h"

namespace stirrup {

Move::Move(CharacterState& stepped, const Character& tuning, const TickCommands& asked, const Nearby& around)
    : state(stepped), character(tuning), commands(asked), nearby(around),
      // A slope of exactly the limit is walkable, and a vertical wall never is.
      walkableNormalZ(std::max(math::cos(tuning.walkableFloorAngle) - 1e-9, 0.01)) {}

Capsule Move::capsuleAt(const Vec3& position, double padding) const {
    const double halfHeight = character.capsuleHalfHeight;
    return {position + Vec3(0, 0, halfHeight), character.capsuleRadius + padding, halfHeight - character.capsuleRadius};
}

std::optional<Hit> Move::advance(const Vec3& delta) {
    const auto hit = nearby.sweep(capsuleAt(state.position, skin), delta);
    state.position += hit ? delta * hit->time : delta;
    return hit;
}

bool settleOnFloor(Move& move, double reach, double highestPoint, double slack) {
    // Without the skin the capsule is clear of every wall, so ledges hidden inside a wall cannot hold it.
    Vec3& position = move.state.position;
    const auto support =
        move.nearby.sweep(move.capsuleAt(position, 0), {0, 0, -reach}, {move.walkableNormalZ, highestPoint});
    if (!support)
        return false;

    const Vec3 start = position;
    const double drop = support->time * reach - floorGap;
    if (std::abs(drop) > 1e-6) {
        const auto blocker = move.advance({0, 0, -drop});
        if (blocker && drop * (1 - blocker->time) > slack) {
            position = start;
            return false;
        }
    }
    const bool isOnFace = dot(support->normal, support->faceNormal) > 0.9999;
    move.state.floor = {support->point, isOnFace ? support->faceNormal : worldUp, support->body};
    return true;
}

} // namespace stirrup
