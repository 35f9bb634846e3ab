#include "core/world/actor_view.h"

#include "core/world/dummies/dummies.h"
#include "core/world/world_view.h"
#include <algorithm>

namespace stirrup {

namespace {

/// Smaller and nearer, the arms look the same and stay out of walls.
constexpr double armsScale = 0.4;

} // namespace

bool isBound(Command command, const Definitions& definitions) {
    return std::ranges::count(definitions.settings->bindings, command, &Binding::command) > 0;
}

ActorView viewOfActor(const World& world, const Target& target, const Definitions& definitions, bool isOwnView) {
    const Character& character = *definitions.character;
    const Rules& rules = *definitions.rules;
    const Player* player = target.kind == Target::Kind::player ? &world.players[target.index] : nullptr;
    const DummyObject* dummy = player ? nullptr : &definitions.stage->dummies[target.index];
    const Actor& actor = player ? static_cast<const Actor&>(*player) : world.dummies[target.index];
    const Weapon& weapon = player ? definitions.weapon() : weaponOf(*dummy, definitions);
    const bool isArmed = actor.isAlive() && (player ? isBound(Command::startFire, definitions)
                                                    : dummy->shootsBack || dummy->shootsOnSight);

    PlacedFigure body = figureOf(actor, actor.riding.horse >= 0 ? &world.horses[actor.riding.horse] : nullptr,
                                 character, rules, world.time());
    if (!player || !isOwnView || !player->commands.facesView() ||
        framingOf(player->camera, character).armLength > 2 * character.capsuleRadius) {
        poseForWeapon(body, actor, weapon, rules);
        return {{body}, isArmed ? std::optional(weaponIn(body, actor, actor.animator.aim)) : std::nullopt};
    }
    body.figure = rules.riderAt(character.rider.index).legs;
    if (!isArmed)
        return {{body}};
    const Vec3 eye = viewOf(world, target.index, definitions).position;
    PlacedFigure arms = armsOf(actor, eye, weapon, character, rules);
    arms.origin = mix(eye, arms.origin, armsScale);
    arms.scale *= armsScale;
    return {{arms, body}, weaponIn(arms, actor, 1)};
}

} // namespace stirrup
