#include "core/sim/crowd.h"

namespace stirrup {

void disturbAll(World& world) {
    for (Player& player : world.players)
        player.character.isDisturbed = true;
    for (Dummy& dummy : world.dummies)
        dummy.character.isDisturbed = true;
    for (Horse& horse : world.horses)
        horse.body.isDisturbed = true;
}

Place placeAround(const World& world, const Definitions& definitions, Mover mover, std::vector<Capsule>& others) {
    others.clear();
    others.reserve(world.players.size() + world.horses.size() + world.dummies.size());
    // A horse's capsule holds its rider, and one who is coming down passes through it.
    for (int index = 0; index < std::ssize(world.players); ++index)
        if (const Player& player = world.players[index];
            index != mover.player && player.riding.horse < 0 && player.isAlive())
            others.push_back(capsuleOf(player.character, *definitions.character));
    for (int index = 0; index < std::ssize(world.horses); ++index)
        if (const Horse& horse = world.horses[index]; index != mover.horse)
            others.push_back(capsuleOf(horse, definitions.rules->mountAt(horse.mount), *definitions.character));
    for (int index = 0; index < std::ssize(world.dummies); ++index)
        if (const Dummy& dummy = world.dummies[index]; index != mover.dummy && dummy.isAlive())
            others.push_back(capsuleOf(dummy.character, *definitions.character));
    return definitions.stage->placeAt(world.time(), others, world.props.get());
}

} // namespace stirrup
