#include "core/world/players/player_weapons.h"

#include "core/world/shots/shots.h"

namespace stirrup {

namespace {

void switchWeapon(Player& player, const TickCommands& commands, const Rules& rules, const Surroundings& place) {
    using enum Command;
    using enum Refusal::Reason;
    const Arsenal arsenal = player.arsenal(rules);
    const int asked = arsenal.askedFor(commands);
    if (!player.isAlive())
        return place.refuse(commands, {equip, nextWeapon, previousWeapon}, dead);
    if (player.carried.size() < 2)
        place.refuse(commands, {nextWeapon, previousWeapon}, noOtherWeapon);
    if (arsenal.find(asked) < 0)
        place.refuse(commands, {equip}, notCarried, asked);
    arsenal.equip(asked);
}

/// For a press that has fired nothing.
void logUnreadyWeapon(const WeaponState& weapon, const TickCommands& commands, const Surroundings& place) {
    using enum Refusal::Reason;
    if (weapon.phase == WeaponPhase::equipping)
        place.refuse(commands, {Command::startFire}, equipping, weapon.equipLeft);
    else if (weapon.phase == WeaponPhase::reloading)
        place.refuse(commands, {Command::startFire}, reloading, weapon.reloadLeft);
    else if (weapon.ammo == 0)
        place.refuse(commands, {Command::startFire}, noAmmo);
    else
        place.refuse(commands, {Command::startFire}, betweenRounds, weapon.cooldown);
}

} // namespace

void handleWeapons(World& world, int index, const TickCommands& commands, const Definitions& definitions, bool decides,
                   const Surroundings& place) {
    Player& player = world.players[index];
    switchWeapon(player, commands, *definitions.rules, place);
    player.arsenal(*definitions.rules).coolDown(world.dt());
    if (player.weapon.phase == WeaponPhase::equipping && player.weapon.equipLeft > 0)
        place.refuse(commands, {Command::reload}, Refusal::Reason::equipping, player.weapon.equipLeft);
    const bool isNewPress = !player.weapon.wasAsked;
    const std::optional<Vec2> kick = useWeapon(world, {Target::Kind::player, index}, commands, definitions, decides);
    if (kick)
        player.recoil.noteKick(*kick, definitions.weaponIn(player.weapon));
    else if (!player.isAlive() || !hasHandsFree(player))
        place.refuse(commands, {Command::startFire, Command::reload},
                     player.isAlive() ? Refusal::Reason::handsFull : Refusal::Reason::dead);
    else if (isNewPress)
        logUnreadyWeapon(player.weapon, commands, place);
}

} // namespace stirrup
