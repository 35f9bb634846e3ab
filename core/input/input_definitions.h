#pragma once

#include "core/input/input_assets.h"

#include <memory>

namespace stirrup {

/// A compiled asset, and the names that it goes by.
template <class Asset>
struct Named {
    std::string name;
    std::vector<std::string> formerNames;
    std::shared_ptr<const Asset> asset;

    const Asset* operator->() const { return asset.get(); }
};

/// A pair of stacks, and where their memory lies in an input instance.
struct StackSlot {
    std::span<const Modifier> modifiers;
    std::span<const Trigger> triggers;
    int firstModifier = 0;
    int firstTrigger = 0;
};

struct ActionSlot {
    StackSlot stacks;
    int fedMapping = -1;
};

struct MappingSlot {
    StackSlot stacks;
    Key key = Key::None;
    int action = -1;         ///< -1 if it is missing; the mapping is then never listed.
    int context = -1;        ///< -1 for the plain key that stands behind an action when it is fed directly.
    std::vector<int> chords; ///< The actions that its own and its action's chords name.
    bool runsWithoutKey = false;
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

/// The index of the asset with exactly this name, or -1.
template <class Asset>
int findByName(const std::vector<Named<Asset>>& assets, std::string_view name) {
    const auto found = std::ranges::lower_bound(assets, name, std::less<>{}, &Named<Asset>::name);
    return found != assets.end() && found->name == name ? static_cast<int>(found - assets.begin()) : -1;
}

/// For each old asset its index among the new ones, following a rename or the undoing of one; -1 if it is gone.
template <class Asset>
std::vector<int> matchByName(const std::vector<Named<Asset>>& old, const std::vector<Named<Asset>>& now) {
    std::vector<int> match(old.size(), -1);
    std::vector<bool> isTaken(now.size());
    const auto pair = [&](int from, int to) {
        if (from >= 0 && to >= 0 && match[from] < 0 && !isTaken[to]) {
            match[from] = to;
            isTaken[to] = true;
        }
    };
    for (int i = 0; i < std::ssize(old); ++i)
        pair(i, findByName(now, old[i].name));
    for (int i = 0; i < std::ssize(now); ++i)
        for (const std::string& former : now[i].formerNames)
            pair(findByName(old, former), i);
    for (int i = 0; i < std::ssize(old); ++i)
        for (const std::string& former : old[i].formerNames)
            pair(i, findByName(now, former));
    return match;
}

} // namespace stirrup
