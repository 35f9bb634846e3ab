#include "core/api/own_keys.h"

#include "core/assets/names.h"

#include <algorithm>

namespace stirrup::api {

namespace {

void apply(const OwnKeys::Change& change, InputDefinitions& input, const LoadedBundle& bundle) {
    const Catalog::Entry* context = bundle.find(change.context, MappingContext::typeName);
    const Catalog::Entry* action = bundle.find(change.action, InputAction::typeName);
    if (!context || !action)
        return;
    auto changed = std::make_shared<MappingContext>(*input.contexts[context->index].asset);
    const auto isIt = [&](const Mapping& mapping) {
        return mapping.key == change.key && mapping.action.index == action->index;
    };
    if (!change.isMapped)
        std::erase_if(changed->mappings, isIt);
    else if (std::ranges::none_of(changed->mappings, isIt))
        changed->mappings.push_back({change.key, {action->name, action->index}});
    input.contexts[context->index].asset = std::move(changed);
}

/// A profile that spells every slot out.
Rebinds profileOf(const OwnKeys& own, const Rebinds& base, const InputDefinitions& shared) {
    Rebinds profile;
    for (const RebindSlot& slot : shared.rebindSlots) {
        std::vector<std::optional<Key>>& keys = profile.keys[foldName(slot.name)];
        keys.resize(std::max<size_t>(keys.size(), slot.place + 1));
        const auto rebound = own.rebinds.find({idOf(slot.name), slot.place});
        keys[slot.place] = rebound != own.rebinds.end() ? rebound->second : reboundKey(base, slot);
    }
    return profile;
}

} // namespace

std::pair<std::shared_ptr<const InputDefinitions>, int> inputWith(const OwnKeys& own, const LoadedBundle& bundle) {
    const std::shared_ptr<const InputDefinitions>& shared = bundle.definitions().input;
    const Catalog::Entry* base = bundle.find(own.profile, Rebinds::typeName);
    if (own.changes.empty() && own.rebinds.empty())
        return {shared, base ? base->index : -1};

    auto input = std::make_shared<InputDefinitions>(InputDefinitions{shared->actions, shared->contexts});
    for (const OwnKeys::Change& change : own.changes)
        apply(change, *input, bundle);
    InputDefinitions laidOut = *input;
    layOut(laidOut);
    input->profiles.push_back({.asset = std::make_shared<Rebinds>(
                                   profileOf(own, base ? *shared->profiles[base->index].asset : Rebinds{}, laidOut))});
    layOut(*input);
    return {std::move(input), 0};
}

} // namespace stirrup::api
