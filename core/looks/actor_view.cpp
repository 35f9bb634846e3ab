#include "core/looks/actor_view.h"

#include "core/looks/body_view.h"
#include "core/world/crowd.h"
#include "core/world/dummies/dummies.h"
#include "core/world/world_view.h"

#include <algorithm>

namespace stirrup {

namespace {

/// Smaller and nearer, the arms look the same and stay out of walls.
constexpr double armsScale = 0.4;

void showOnly(SkinPart::Region region, PlacedFigure& figure) {
    for (size_t part = 0; part < figure.shown.size(); ++part)
        figure.shown[part] = figure.shown[part] && figure.figure->skin->parts[part].region == region;
    figure.castsShadow = false;
}

PlacedFigure bodyIn(const World& world, const Actor& actor, const Definitions& definitions) {
    const Character& character = *definitions.character;
    const Rules& rules = *definitions.rules;
    const Place place = placeIn(world, definitions);
    const BodyScene scene{character, rules.riderAt(character.rider.index), rules.montages, &place};
    if (actor.riding.horse < 0)
        return bodyOf(actor, scene);
    const Horse& horse = world.horses[actor.riding.horse];
    return bodyOf(actor, scene, viewOfHorse(world, actor.riding.horse, definitions),
                  seatOf(horse, rules.mountAt(horse.mount), character), horse.pitch);
}

} // namespace

MountView viewOfHorse(const World& world, int horse, const Definitions& definitions) {
    const int mount = world.horses[horse].mount;
    return viewOfMount(world.horses[horse], definitions.rules->mountAt(mount), definitions.rules->steedAt(mount),
                       world.time());
}

ActorView viewOfActor(const World& world, const Target& target, const Definitions& definitions, bool isOwnView) {
    const Character& character = *definitions.character;
    const Rules& rules = *definitions.rules;
    const CompiledRider& rider = rules.riderAt(character.rider.index);
    const Player* player = target.kind == Target::Kind::player ? &world.players[target.index] : nullptr;
    const DummyObject* dummy = player ? nullptr : &definitions.stage->dummies[target.index];
    const Actor& actor = performerOf(world, target);
    const Weapon& weapon = definitions.weaponIn(actor.weapon);
    const bool isArmed = actor.isAlive() && (player ? isBound(Command::startFire, definitions)
                                                    : dummy->shootsBack || dummy->shootsOnSight);
    const bool isFromWithin = player && isOwnView && player->commands.facesView() &&
                              framingOf(player->camera, character).armLength <= 2 * character.capsuleRadius;

    ActorView view;
    PlacedFigure body = bodyIn(world, actor, definitions);
    if (isArmed)
        body.shown = shownPartsOf(rider.settings, *body.figure->skin, true);
    if (isFromWithin && isArmed) {
        const Vec3 eye = viewOf(world, target.index, definitions).position;
        PlacedFigure& arms = view.parts.emplace_back(armsOf(actor, eye, weapon, character, rules));
        arms.origin = mix(eye, arms.origin, armsScale);
        arms.scale *= armsScale;
        arms.shown = body.shown;
        showOnly(SkinPart::Region::arms, arms);
        view.weapon = holdWeapon(arms, actor, weapon, rider, 1);
    }
    if (isFromWithin) {
        showOnly(SkinPart::Region::legs, view.parts.emplace_back(body));
        body.isSeen = false;
    }
    poseForWeapon(body, actor, weapon, rules);
    if (isArmed && !isFromWithin)
        view.weapon = holdWeapon(body, actor, weapon, rider, actor.animator.aim);
    const std::vector<PlacedFigure> props = propsOn(body, rider);
    view.parts.push_back(std::move(body));
    view.parts.insert(view.parts.end(), props.begin(), props.end());
    return view;
}

} // namespace stirrup
