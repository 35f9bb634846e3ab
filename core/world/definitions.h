#pragma once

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

    int weaponIndex() const { return orFirst(settings->weapon, rules->weapons); }
    /// The players'.
    const Weapon& weapon() const { return rules->weaponAt(weaponIndex()); }
};

/// Whether anything differs that a character or a horse lives by.
inline bool differBeyondInput(const Definitions& old, const Definitions& now) {
    return old.stage != now.stage || old.character != now.character || old.rules != now.rules ||
           old.settings != now.settings;
}

} // namespace stirrup
