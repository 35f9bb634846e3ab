#pragma once

#include "core/assets/named.h"
#include "core/input/input_assets.h"

namespace stirrup {

/// A pair of stacks, and where their memory lies in an input instance.
struct StackSlot {
    std::span<const Modifier> modifiers;
    std::span<const Trigger> triggers;
    int firstModifier = 0;
    int firstTrigger = 0;
    const ToggleTrigger* toggle = nullptr; ///< The first among its triggers.
};

struct ActionSlot {
    StackSlot stacks;
    int fedMapping = -1;
};

struct MappingSlot {
    StackSlot stacks;
    Key key = Key::None;
    int action = -1;  ///< -1 if it is missing; the mapping is then never listed.
    int context = -1; ///< -1 for the plain key that stands behind an action when it is fed directly.
    std::vector<int>
        chords; ///< The actions that its own and its action's chords name, but for those only at the press.
    bool runsWithoutKey = false;
    bool hasChordAtPress = false;
};

/// One key that a profile can replace.
struct RebindSlot {
    std::string name;
    int place = 0; ///< Among the slots of that name.
    bool isInherited = false;
    Key defaultKey = Key::None;
    ValueType valueType = ValueType::boolean;
    std::vector<int> mappings;

    bool operator==(const RebindSlot&) const = default;
};

/// Every input asset of a project, laid out flat. Immutable, and shared by all players.
struct InputDefinitions {
    // Each in order of name, which is what an AssetRef's index counts.
    std::vector<Named<InputAction>> actions;
    std::vector<Named<MappingContext>> contexts;
    std::vector<Named<Rebinds>> profiles;

    // Filled by `layOut`.
    std::vector<ActionSlot> actionSlots;
    std::vector<MappingSlot> mappingSlots;
    std::vector<int> firstMapping;             ///< Per context.
    std::vector<std::vector<Key>> profileKeys; ///< Per profile, the key of each mapping.
    std::vector<RebindSlot> rebindSlots;
    int modifierCount = 0;
    int triggerCount = 0;
};

void layOut(InputDefinitions& definitions);

/// A profile's single key replaces every mapping that has the name itself, but only the first slot of those that
/// inherit it from their action: else a pad's button would be rebound along with the key.
std::optional<Key> reboundKey(const Rebinds& profile, const RebindSlot& slot);

} // namespace stirrup
