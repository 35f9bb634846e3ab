#pragma once

#include "core/gameplay/arsenal.h"
#include "core/gameplay/rules.h"
#include "core/input/input_definitions.h"
#include "core/movement/character.h"
#include "core/world/level/stage.h"
#include "core/world/project_settings.h"

namespace stirrup {

/// A compiled project: all that a world needs besides its state. Cheap to copy, and never null.
/// An edit replaces only the parts that it touched, so comparing pointers tells what changed.
struct Definitions {
    std::shared_ptr<const InputDefinitions> input = std::make_shared<InputDefinitions>();
    std::shared_ptr<const ProjectSettings> settings = std::make_shared<ProjectSettings>();
    std::shared_ptr<const Character> character = std::make_shared<Character>();
    std::shared_ptr<const Rules> rules = std::make_shared<Rules>();
    std::shared_ptr<const Stage> stage = std::make_shared<Stage>();

    bool operator==(const Definitions&) const = default;

    /// The players' at the start, and that of a dummy which names none.
    int weaponIndex() const {
        const auto listed = std::ranges::find_if(settings->weapons, [](const AssetRef& one) { return one.index >= 0; });
        const bool isByList = settings->weapon.index < 0 && listed != settings->weapons.end();
        return orFirst(isByList ? *listed : settings->weapon, rules->weapons);
    }
    Loadout loadout() const { return {weaponIndex(), settings->weapons}; }
    const Weapon& weaponIn(const WeaponState& hand) const { return rules->weaponAt(hand.asset); }

    int hudIndex() const { return orFirst(settings->hud, rules->huds); }
};

/// Whether anything differs that a character or a horse lives by.
inline bool differBeyondInput(const Definitions& old, const Definitions& now) {
    return old.stage != now.stage || old.character != now.character || old.rules != now.rules ||
           old.settings != now.settings;
}

} // namespace stirrup
