#include "core/api/own_keys.h"

#include <algorithm>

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

/// An unmapped key's mapping stays, with no key, and a new one goes at its context's end.
void apply(const OwnKeys::Change& change, InputDefinitions& input, std::vector<Key>& keys, const LoadedBundle& bundle) {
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

std::pair<std::shared_ptr<const InputDefinitions>, int> inputWith(const OwnKeys& own, const LoadedBundle& bundle) {
    const std::shared_ptr<const InputDefinitions>& shared = bundle.definitions().input;
    const Catalog::Entry* base = bundle.find(own.profile, Rebinds::typeName);
    const int profile = base ? base->index : -1;
    if (own.changes.empty() && own.rebinds.empty() && own.options.empty())
        return {shared, profile};

    auto input = std::make_shared<InputDefinitions>(InputDefinitions{
        shared->actions,
        shared->contexts,
        {{.asset = std::make_shared<Rebinds>(Rebinds{.options = optionsWith(own, bundle, profile)})}}});
    std::vector<Key> keys = reboundKeys(own, *shared, profile);
    for (const OwnKeys::Change& change : own.changes)
        apply(change, *input, keys, bundle);
    layOut(*input);
    for (size_t context = 0; context < shared->contexts.size(); ++context)
        std::copy_n(keys.begin() + shared->firstMapping[context], shared->contexts[context]->mappings.size(),
                    input->profileKeys[0].begin() + input->firstMapping[context]);
    return {std::move(input), 0};
}

} // namespace stirrup::api
