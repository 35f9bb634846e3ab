#include "core/analysis/controls.h"

#include "core/analysis/advice/advice.h"
#include "core/assets/names.h"
#include "core/assets/pointer.h"
#include "core/input/mapping_list.h"

#include <algorithm>
#include <fmt/format.h>

namespace stirrup {

namespace {

std::string labelOf(const MappingSlot& slot, const InputDefinitions& input) {
    const auto shortName = [&](int action) {
        std::string name = action >= 0 ? input.actions[action].name : "?";
        name.erase(0, name.starts_with("IA_") ? 3 : 0);
        std::ranges::replace(name, '_', ' ');
        return displayName(name);
    };
    std::string label = shortName(slot.action);
    for (const auto stack : {slot.stacks.triggers, input.actionSlots[slot.action].stacks.triggers}) {
        for (const Trigger& trigger : stack) {
            if (const auto* chord = std::get_if<ChordAction>(&trigger))
                label += fmt::format(" (with {})", shortName(chord->action.index));
            else if (const auto* repeated = std::get_if<RepeatedTap>(&trigger))
                label += fmt::format(" ({} taps)", repeated->taps);
            else if (std::holds_alternative<Tap>(trigger))
                label += " (tap)";
            else if (std::holds_alternative<Hold>(trigger) || std::holds_alternative<HoldAndRelease>(trigger))
                label += " (hold)";
        }
    }
    return label;
}

} // namespace

std::map<Key, KeyUses> findControls(const Project& project, std::span<const ActiveContext> contexts, int profile) {
    const InputDefinitions& definitions = *project.definitions().input;
    InputInstance input = makeInputInstance(definitions);
    useProfile(input, profile);
    for (const ActiveContext& active : contexts)
        addContext(input, definitions, active.context, active.priority);
    InputLog log;
    rebuildList(input, definitions, &log);

    std::map<Key, KeyUses> controls;
    const auto add = [&](int mapping, bool isConsumed) {
        const MappingSlot& slot = definitions.mappingSlots[mapping];
        const KeyUse use{labelOf(slot, definitions), definitions.contexts[slot.context].name,
                         pointer::child("/mappings", mapping - definitions.firstMapping[slot.context]), isConsumed};
        KeyUses& key = controls[keyUnder(input, definitions, mapping)];
        if (std::ranges::count(key.uses, use.label, &KeyUse::label) == 0)
            key.uses.push_back(use);
        for (const Diagnostic& problem : project.named(use.context)->canonical.diagnostics)
            if (isKeyConflict(problem.code) && pointer::contains(use.pointer, problem.pointer) &&
                (isConsumed || problem.code != "hidden-mapping"))
                key.conflicts.push_back(problem.message);
    };
    for (const int mapping : input.list)
        add(mapping, false);
    for (const InputLog::Note& note : log.notes)
        add(note.subject, true);
    controls.erase(Key::None);
    return controls;
}

} // namespace stirrup
