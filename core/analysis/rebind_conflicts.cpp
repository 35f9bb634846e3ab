#include "core/analysis/rebind_conflicts.h"

#include <set>

namespace stirrup {

std::vector<std::string> conflictsOf(const RebindSlot& slot, const InputDefinitions& input, int profile) {
    const std::vector<Key>& keys = input.profileKeys[profile];
    std::set<std::string> names;
    for (const int mapping : slot.mappings) {
        const MappingSlot& own = input.mappingSlots[mapping];
        const int first = input.firstMapping[own.context];
        for (int other = first; other < first + std::ssize(input.contexts[own.context]->mappings); ++other) {
            const MappingSlot& rival = input.mappingSlots[other];
            // What shares a key as the designer made it is meant to.
            if (rival.action < 0 || keys[other] != keys[mapping] || keys[other] == Key::None || rival.key == own.key ||
                rival.chords != own.chords)
                continue;
            const std::string& rebindName = input.contexts[own.context]->mappings[other - first].rebindName;
            names.insert(!rebindName.empty()                                ? rebindName
                         : !input.actions[rival.action]->rebindName.empty() ? input.actions[rival.action]->rebindName
                                                                            : input.actions[rival.action].name);
        }
    }
    return {names.begin(), names.end()};
}

} // namespace stirrup
