// The weapons that a player carries.
#pragma once

#include "core/gameplay/rules.h"
#include "core/gameplay/weapon_state.h"

namespace stirrup {

/// What a weapon keeps while it is put away. For the one in hand, the actor's WeaponState counts.
struct CarriedWeapon {
    int asset = -1;
    int ammo = 0;
    int reserve = 0;
    double cooldown = 0;
    bool isFound = false; ///< It came from a supply, and stays whatever the project lists.
};

/// The weapons that a project gives its players.
struct Loadout {
    int first = -1; ///< In hand at the start. It is carried even if it is not listed.
    std::span<const AssetRef> listed;
};

struct Arsenal {
    WeaponState& inHand;
    std::vector<CarriedWeapon>& carried; ///< In the order of nextWeapon.
    const Rules& rules;

    /// Its place in `carried`, or -1.
    int find(int asset) const;

    /// At the start of a life.
    void refill(const Loadout& loadout) const;
    /// Has it hold the loadout and what was found, and nothing else, whatever it was read from.
    void fit(const Loadout& loadout) const;
    /// Carries it over from other rules to its own.
    void adopt(const Rules& old, const Loadout& loadout) const;

    /// The weapon that the commands ask for: the one in hand if they ask for none. It need not be carried.
    int askedFor(const TickCommands& commands) const;
    /// Cuts a reload or a burst short. It does nothing for a weapon that is in hand, or not carried.
    void equip(int asset) const;
    /// A new weapon comes loaded, and is taken out. One that is carried gets `ammo`, or without that a magazine.
    void give(int asset, int ammo = 0) const;
    /// For those that are put away.
    void coolDown(double dt) const;
};

} // namespace stirrup
