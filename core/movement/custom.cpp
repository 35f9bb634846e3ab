#include "core/movement/custom.h"

#include "core/movement/move.h"

#include <algorithm>

namespace stirrup {

void carry(CharacterState& state, const Character& character, const Vec3& target, double lift, double dt,
           const Surroundings& surroundings) {
    const Nearby nearby(surroundings, capsuleOf(state, character).bounds().sweptBy(target - state.position));
    const TickCommands none;
    Move move(state, character, none, surroundings, nearby, dt);
    squeezeOut(move); // A moving box may have come into it.
    move.advance({0, 0, std::max(0.0, target.z - state.position.z)});
    if (move.advance(horizontal(target - state.position))) {
        move.advance({0, 0, std::max(0.0, target.z + lift - state.position.z)});
        const Vec3 rest = horizontal(target - state.position);
        if (const auto wall = move.advance(rest))
            move.advance(alongPlane(rest * (1 - wall->time), unit(horizontal(wall->normal))));
    }
    move.advance({0, 0, std::min(0.0, target.z - state.position.z)});
}

std::optional<double> standingHeight(const Character& character, const Vec3& over, double reach,
                                     const Surroundings& surroundings) {
    const Capsule capsule = capsuleOf({.position = over}, character);
    const Vec3 down{0, 0, -reach};
    const Nearby nearby(surroundings, capsule.bounds().sweptBy(down));
    if (!nearby.fits(capsule))
        return std::nullopt;
    const auto support = nearby.sweep(capsule, down);
    if (!support || support->body == characterBody)
        return std::nullopt;
    return over.z - reach * support->time;
}

bool isWalkable(const Vec3& normal, const Character& character) {
    return normal.z >= leastWalkableNormalZ(character);
}

} // namespace stirrup
