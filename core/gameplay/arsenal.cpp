#include "core/gameplay/arsenal.h"

#include <algorithm>

namespace stirrup {

namespace {

WeaponState unpacked(const CarriedWeapon& slot) {
    return {.asset = slot.asset, .ammo = slot.ammo, .reserve = slot.reserve, .cooldown = slot.cooldown};
}

void pack(CarriedWeapon& slot, const WeaponState& state) {
    slot = {state.asset, state.ammo, state.reserve, std::max(state.cooldown, 0.0), slot.isFound};
}

CarriedWeapon newSlot(int asset, const Rules& rules) {
    CarriedWeapon slot;
    pack(slot, loadedWeapon(rules.weaponAt(asset), asset));
    return slot;
}

/// The trigger finger and the random numbers go on from one weapon to the next.
void putInHand(WeaponState& inHand, const CarriedWeapon& slot) {
    WeaponState next = unpacked(slot);
    next.wasAsked = inHand.wasAsked;
    next.shotsFired = inHand.shotsFired;
    next.sinceShot = inHand.sinceShot;
    inHand = next;
}

/// Puts the loadout first and in order, adding what is missing. What is neither that nor found goes.
void arrange(std::vector<CarriedWeapon>& carried, const Loadout& loadout, const Rules& rules) {
    std::ptrdiff_t done = 0;
    const auto place = [&](int asset) {
        auto found = std::ranges::find(carried, asset, &CarriedWeapon::asset);
        if (found == carried.end())
            found = carried.insert(carried.end(), newSlot(asset, rules));
        if (found - carried.begin() >= done)
            std::rotate(carried.begin() + done++, found, found + 1);
    };
    if (loadout.first < 0 || std::ranges::count(loadout.listed, loadout.first, &AssetRef::index) == 0)
        place(loadout.first);
    for (const AssetRef& weapon : loadout.listed)
        if (weapon.index >= 0)
            place(weapon.index);
    for (auto slot = carried.begin() + done; slot != carried.end();) {
        const bool isRepeated = std::ranges::find(carried, slot->asset, &CarriedWeapon::asset) != slot;
        slot = !slot->isFound || slot->asset < 0 || isRepeated ? carried.erase(slot) : slot + 1;
    }
}

/// Returns whether the state in hand goes on. A new weapon that takes the place of the one in hand takes that over.
bool rearrange(const Arsenal& arsenal, const Loadout& loadout) {
    const bool hadFirst = arsenal.find(loadout.first) >= 0;
    arrange(arsenal.carried, loadout, arsenal.rules);
    if (arsenal.find(arsenal.inHand.asset) >= 0)
        return true;
    if (hadFirst)
        putInHand(arsenal.inHand, arsenal.carried[arsenal.find(loadout.first)]);
    arsenal.inHand.asset = loadout.first;
    return !hadFirst;
}

} // namespace

int Arsenal::find(int asset) const {
    const auto found = std::ranges::find(carried, asset, &CarriedWeapon::asset);
    return found != carried.end() ? static_cast<int>(found - carried.begin()) : -1;
}

void Arsenal::refill(const Loadout& loadout) const {
    carried.clear();
    arrange(carried, loadout, rules);
    inHand = loadedWeapon(rules.weaponAt(loadout.first), loadout.first);
}

void Arsenal::fit(const Loadout& loadout) const {
    rearrange(*this, loadout);
    inHand.ammo = std::min(inHand.ammo, rules.weaponAt(inHand.asset).maxAmmo);
    for (CarriedWeapon& slot : carried)
        slot.ammo = std::min(slot.ammo, rules.weaponAt(slot.asset).maxAmmo);
}

void Arsenal::adopt(const Rules& old, const Loadout& loadout) const {
    const std::vector<int> match = matchByName(old.weapons, rules.weapons);
    for (CarriedWeapon& slot : carried) {
        WeaponState state = unpacked(slot);
        state.asset = follow(match, slot.asset);
        stirrup::adopt(state, old.weaponAt(slot.asset), rules.weaponAt(state.asset));
        pack(slot, state);
    }
    const Weapon& was = old.weaponAt(inHand.asset);
    inHand.asset = follow(match, inHand.asset);
    if (rearrange(*this, loadout))
        stirrup::adopt(inHand, was, rules.weaponAt(inHand.asset));
}

int Arsenal::askedFor(const TickCommands& commands) const {
    if (commands.asks(Command::equip) && commands.weapon >= 0)
        return commands.weapon;
    const int step = (commands.asks(Command::nextWeapon) ? 1 : 0) - (commands.asks(Command::previousWeapon) ? 1 : 0);
    if (step == 0 || carried.empty())
        return inHand.asset;
    const auto count = static_cast<int>(carried.size());
    return carried[(std::max(find(inHand.asset), 0) + step + count) % count].asset;
}

void Arsenal::equip(int asset) const {
    if (asset == inHand.asset || find(asset) < 0)
        return;
    endBurst(inHand, rules.weaponAt(inHand.asset));
    if (const int own = find(inHand.asset); own >= 0)
        pack(carried[own], inHand);
    putInHand(inHand, carried[find(asset)]);
    inHand.phase = WeaponPhase::equipping;
    inHand.equipLeft = rules.weaponAt(asset).equipTime;
}

void Arsenal::give(int asset, int ammo) const {
    const Weapon& weapon = rules.weaponAt(asset);
    const bool isNew = find(asset) < 0;
    if (isNew) {
        carried.emplace_back(newSlot(asset, rules)).isFound = true;
        equip(asset);
    }
    const int rounds = ammo > 0 || isNew ? ammo : weapon.maxAmmo;
    if (asset == inHand.asset)
        return addAmmo(inHand, weapon, rounds);
    CarriedWeapon& slot = carried[find(asset)];
    WeaponState state = unpacked(slot);
    addAmmo(state, weapon, rounds);
    pack(slot, state);
}

void Arsenal::coolDown(double dt) const {
    for (CarriedWeapon& slot : carried)
        slot.cooldown = std::max(slot.cooldown - dt, 0.0);
}

} // namespace stirrup
