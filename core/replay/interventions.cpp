#include "core/replay/interventions.h"

namespace stirrup {

namespace {

/// If there is none in play, one is called.
std::vector<Drop*> dropsOf(const std::string& asset, World& world, const Definitions& definitions) {
    const int index = findByName(definitions.rules->airDrops, asset);
    std::vector<Drop*> drops;
    for (Drop& drop : world.drops)
        if (drop.asset == index)
            drops.push_back(&drop);
    return drops.empty() ? std::vector{&callDrop(world, 0, index, definitions)} : drops;
}

void placeFacing(const Drop& drop, World& world, const Definitions& definitions) {
    const Scene& scene = definitions.stage->scene;
    // From behind it, or else from the first side that has a clear view and ground.
    const Vec3 middle = drop.spot + worldUp * 100.0;
    const double distance = 600 + length(horizontal(definitions.rules->airDropAt(drop.asset).size));
    double yaw = drop.yaw;
    for (int turns = 0; turns < 8; ++turns, yaw += 45)
        if (const Vec3 way = math::viewDirection(yaw, 0) * -distance;
            !scene.castRay(middle, way * 1.2) && scene.castRay(middle + way, worldUp * -400.0))
            break;
    place(world, 0, definitions,
          {.position = drop.spot - math::viewDirection(yaw, 0) * distance,
           .yaw = yaw,
           .pitch = -5,
           .team = world.players.front().team});
}

} // namespace

void teleport(World& world, const Definitions& definitions, const Vec3& position) {
    const Player& player = world.players.front();
    place(world, 0, definitions,
          {.position = position, .yaw = player.commands.yaw, .pitch = player.commands.pitch, .team = player.team});
}

void tryAbility(World& world, const Definitions& definitions, const std::string& name) {
    if (const int ability = findByName(definitions.rules->abilities, name); ability >= 0)
        world.players.front().abilities.due.push_back({ability, DueStart::Manner::forced});
}

void equipWeapon(World& world, const Definitions& definitions, const std::string& name) {
    const int asset = findByName(definitions.rules->weapons, name);
    Player& player = world.players.front();
    if (asset < 0 || player.isAbsent)
        return;
    const Arsenal arsenal = player.arsenal(*definitions.rules);
    arsenal.give(asset);
    arsenal.equip(asset);
    const WeaponState loaded = loadedWeapon(definitions.rules->weaponAt(asset), asset);
    std::tie(player.weapon.ammo, player.weapon.reserve) = std::tie(loaded.ammo, loaded.reserve);
}

void orderDrops(World& world, const Definitions& definitions, const std::string& asset, DropOrder order) {
    for (Drop* drop : dropsOf(asset, world, definitions))
        drop->order = order;
}

void goToDrop(World& world, const Definitions& definitions, const std::string& asset) {
    placeFacing(*dropsOf(asset, world, definitions).front(), world, definitions);
}

} // namespace stirrup
