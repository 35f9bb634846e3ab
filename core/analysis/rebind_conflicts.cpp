#include "core/analysis/rebind_conflicts.h"

#include "core/analysis/advice/context_order.h"
#include "core/analysis/press_timing.h"
#include "core/assets/names.h"
#include "core/input/mapping_list.h"

#include <algorithm>
#include <map>

namespace stirrup {

namespace {

/// With more mappings than this on one key, a rebound one is compared with the first ones only.
constexpr size_t mostCompared = 64;

/// As a horse's context does, which takes over the keys of those on foot.
bool isMeantToHide(const InputDefinitions& input, const ContextOrder& order, const MappingSlot& higher,
                   const MappingSlot& lower) {
    return order.isAbove(higher.context, lower.context) && consumesItsKey(higher, input) &&
           indexOfName(input.contexts[higher.context]->waive, "hidden-mapping") >= 0;
}

bool wouldClash(const InputDefinitions& input, const ContextOrder& order, int a, int b) {
    const MappingSlot& first = input.mappingSlots[a];
    const MappingSlot& second = input.mappingSlots[b];
    // What shares a key as the designer made it is meant to.
    if (first.action == second.action || first.key == second.key || !order.areTogether(first.context, second.context))
        return false;
    if (isMeantToHide(input, order, first, second) || isMeantToHide(input, order, second, first))
        return false;
    const auto hides = [&](const MappingSlot& higher, const MappingSlot& lower) {
        return order.isAbove(higher.context, lower.context) && consumesItsKey(higher, input);
    };
    if (hides(first, second) || hides(second, first))
        return true;
    return std::ranges::is_permutation(first.chords, second.chords) &&
           !areTapAndHold(timingOf(input, a), timingOf(input, b));
}

} // namespace

std::vector<RebindConflict> findRebindConflicts(const Definitions& definitions, int profile) {
    const InputDefinitions& input = *definitions.input;
    const std::vector<Key>& keys = input.profileKeys[profile];
    std::map<Key, std::vector<int>> onKey;
    for (int mapping = 0; mapping < std::ssize(input.mappingSlots); ++mapping)
        if (input.mappingSlots[mapping].action >= 0 && keys[mapping] != Key::None)
            onKey[keys[mapping]].push_back(mapping);

    const ContextOrder order(definitions);
    const auto isRebound = [&](int mapping) { return keys[mapping] != input.mappingSlots[mapping].key; };
    std::vector<RebindConflict> conflicts;
    for (const auto& [key, mappings] : onKey) {
        for (const int mapping : mappings) {
            if (!isRebound(mapping))
                continue;
            for (const int rival : std::span(mappings).first(std::min(mappings.size(), mostCompared)))
                if ((rival < mapping || !isRebound(rival)) && wouldClash(input, order, mapping, rival))
                    conflicts.push_back({mapping, rival});
        }
    }
    return conflicts;
}

const std::string& rebindLabelOf(const InputDefinitions& input, int mapping) {
    const MappingSlot& slot = input.mappingSlots[mapping];
    const Mapping& own = input.contexts[slot.context]->mappings[mapping - input.firstMapping[slot.context]];
    if (!own.rebindName.empty())
        return own.rebindName;
    const Named<InputAction>& action = input.actions[slot.action];
    return action->rebindName.empty() ? action.name : action->rebindName;
}

} // namespace stirrup
