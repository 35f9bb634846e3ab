#include "core/api/own_keys.h"

#include <algorithm>
#include <utility>

namespace stirrup::api {

namespace {

/// The key of each of the bundle's own mappings, so that slots are numbered as the designer sees them.
std::vector<Key> reboundKeys(const OwnKeys& own, const InputDefinitions& shared, int profile) {
    std::vector<Key> keys(shared.mappingSlots.size());
    std::ranges::transform(shared.mappingSlots, keys.begin(), &MappingSlot::key);
    if (profile >= 0)
        keys = shared.profileKeys[profile];
    for (const RebindSlot& slot : shared.rebindSlots)
        if (const auto rebound = own.rebinds.find({idOf(slot.name), slot.place}); rebound != own.rebinds.end())
            for (const int mapping : slot.mappings)
                keys[mapping] = rebound->second;
    return keys;
}

/// A mapping that the bundle lacks, at the end of its context.
struct AddedMapping {
    int player;
    int context;
    int place;
    Key key;
};

/// An unmapped key's mapping stays, with no key.
void apply(const OwnKeys::Change& change, int player, InputDefinitions& input, std::vector<Key>& keys,
           std::vector<AddedMapping>& added, const LoadedBundle& bundle) {
    const Catalog::Entry* context = bundle.find(change.context, MappingContext::typeName);
    const Catalog::Entry* action = bundle.find(change.action, InputAction::typeName);
    if (!context || !action)
        return;
    const InputDefinitions& shared = *bundle.definitions().input;
    bool isKnown = false;
    int index = shared.firstMapping[context->index];
    for (const Mapping& mapping : shared.contexts[context->index]->mappings) {
        if (mapping.key == change.key && mapping.action.index == action->index) {
            isKnown = true;
            keys[index] = change.isMapped ? keys[index] : Key::None;
        }
        ++index;
    }
    if (isKnown || !change.isMapped)
        return;
    auto changed = std::make_shared<MappingContext>(*input.contexts[context->index].asset);
    added.push_back({player, context->index, static_cast<int>(changed->mappings.size()), change.key});
    changed->mappings.push_back({change.key, {action->name, action->index}});
    input.contexts[context->index].asset = std::move(changed);
}

std::vector<PlayerOption> optionsWith(const OwnKeys& own, const LoadedBundle& bundle, int profile) {
    std::vector<PlayerOption> options;
    if (profile >= 0)
        options = bundle.definitions().input->profiles[profile]->options;
    for (const std::pair<NameId, PlayerOption>& set : own.options) {
        const Catalog::Entry* action = bundle.find(set.first, InputAction::typeName);
        if (!action)
            continue;
        std::erase_if(options, [&](const PlayerOption& other) {
            return other.action.index == action->index && other.device == set.second.device;
        });
        options.emplace_back(set.second).action = {action->name, action->index};
    }
    return options;
}

} // namespace

OwnInput inputWith(std::span<const OwnKeys> players, const LoadedBundle& bundle) {
    const std::shared_ptr<const InputDefinitions>& shared = bundle.definitions().input;
    std::vector<int> profiles;
    for (const OwnKeys& own : players) {
        const Catalog::Entry* base = bundle.find(own.profile, Rebinds::typeName);
        profiles.push_back(base ? base->index : -1);
    }
    if (std::ranges::none_of(players, &OwnKeys::hasOwnProfile))
        return {shared, profiles};

    // Each gets a profile of their own, so that none has another's added keys.
    auto input =
        std::make_shared<InputDefinitions>(InputDefinitions{shared->actions, shared->contexts, shared->profiles});
    std::vector<std::vector<Key>> keys;
    std::vector<AddedMapping> added;
    for (int player = 0; player < std::ssize(players); ++player) {
        const int base = std::exchange(profiles[player], static_cast<int>(input->profiles.size()));
        input->profiles.push_back({.asset = std::make_shared<Rebinds>(
                                       Rebinds{.options = optionsWith(players[player], bundle, base),
                                               .keyProfile = base >= 0 ? shared->profiles[base]->keyProfile : ""})});
        keys.push_back(reboundKeys(players[player], *shared, base));
        for (const OwnKeys::Change& change : players[player].changes)
            apply(change, player, *input, keys.back(), added, bundle);
    }
    layOut(*input);
    for (int player = 0; player < std::ssize(players); ++player) {
        std::vector<Key>& own = input->profileKeys[profiles[player]];
        for (size_t context = 0; context < shared->contexts.size(); ++context)
            std::copy_n(keys[player].begin() + shared->firstMapping[context],
                        shared->contexts[context]->mappings.size(), own.begin() + input->firstMapping[context]);
        for (const AddedMapping& one : added)
            own[input->firstMapping[one.context] + one.place] = one.player == player ? one.key : Key::None;
    }
    return {std::move(input), profiles};
}

} // namespace stirrup::api
