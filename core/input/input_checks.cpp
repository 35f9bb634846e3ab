#include "core/input/input_checks.h"

#include "core/assets/names.h"
#include "core/assets/pointer.h"

#include <fmt/core.h>

#include <set>

namespace stirrup {
namespace {

/// A chord on a chord's action would need an order among chords, and could be circular.
void checkChords(const InputDefinitions& definitions, Diagnostics& diagnostics) {
    std::vector<bool> isNamedByChord(definitions.actions.size());
    for (const MappingSlot& slot : definitions.mappingSlots)
        for (const int action : slot.chords)
            if (action >= 0)
                isNamedByChord[action] = true;

    const auto refuseChords = [&](const std::string& asset, int mapping, int action,
                                  const std::vector<Trigger>& stack) {
        for (int i = 0; action >= 0 && isNamedByChord[action] && i < std::ssize(stack); ++i) {
            if (!std::holds_alternative<ChordAction>(stack[i]))
                continue;
            const std::string place =
                (mapping >= 0 ? pointer::child("/mappings", mapping) : "") + pointer::child("/triggers", i);
            diagnostics.push_back(
                {Severity::error, "chained-chord", asset, place, 0,
                 fmt::format("{} is a chord on {}, which a chord names, and chords cannot be chained. "
                             "Put both chords on the one mapping that needs them.",
                             pointer::describe(place), inQuotes(definitions.actions[action].name))});
        }
    };
    for (int action = 0; action < std::ssize(definitions.actions); ++action)
        refuseChords(definitions.actions[action].name, -1, action, definitions.actions[action]->triggers);
    for (const auto& context : definitions.contexts)
        for (int i = 0; i < std::ssize(context->mappings); ++i)
            refuseChords(context.name, i, context->mappings[i].action.index, context->mappings[i].triggers);
}

void checkRebindNames(const InputDefinitions& definitions, Diagnostics& diagnostics) {
    if (definitions.profiles.empty())
        return;
    std::set<std::string_view> names;
    for (const auto& action : definitions.actions)
        names.insert(action->rebindName);
    for (const auto& context : definitions.contexts)
        for (const Mapping& mapping : context->mappings)
            names.insert(mapping.rebindName);
    names.erase("");
    const std::vector known(names.begin(), names.end());

    for (const auto& profile : definitions.profiles)
        for (const auto& entry : profile->keys)
            if (std::ranges::none_of(known, [&](std::string_view name) { return sameName(name, entry.first); }))
                diagnostics.push_back(
                    {Severity::warning, "unknown-rebind", profile.name, pointer::child("/keys", entry.first), 0,
                     fmt::format("no mapping or action has the rebindName {}, so it changes nothing.{}",
                                 inQuotes(entry.first), didYouMean(entry.first, known))});
}

} // namespace

Diagnostics checkAcrossAssets(const InputDefinitions& definitions) {
    Diagnostics diagnostics;
    checkChords(definitions, diagnostics);
    checkRebindNames(definitions, diagnostics);
    return diagnostics;
}

} // namespace stirrup
