#include "core/movement/custom.h"

#include "core/movement/move.h"

#include <algorithm>

namespace stirrup {

void carry(CharacterState& state, const Character& character, const Vec3& target, double lift,
           const Surroundings& surroundings) {
    const Nearby nearby(surroundings, capsuleOf(state, character).bounds().sweptBy(target - state.position));
    const TickCommands none;
    Move move(state, character, none, surroundings, nearby, 0);
    pushOut(move, true); // A moving box may have come into it.
    move.advance({0, 0, std::max(0.0, target.z - state.position.z)});
    if (move.advance(horizontal(target - state.position))) {
        move.advance({0, 0, std::max(0.0, target.z + lift - state.position.z)});
        const Vec3 rest = horizontal(target - state.position);
        if (const auto wall = move.advance(rest))
            move.advance(alongPlane(rest * (1 - wall->time), unit(horizontal(wall->normal))));
    }
    move.advance({0, 0, std::min(0.0, target.z - state.position.z)});
}

bool isWalkable(const Vec3& normal, const Character& character) {
    return normal.z >= leastWalkableNormalZ(character);
}

} // namespace stirrup
