#include "core/analysis/why/option_causes.h"

#include "core/assets/pointer.h"

#include <fmt/format.h>

namespace stirrup {

namespace {

/// Nothing while it is off, and stays so.
std::optional<Cause> describeLatch(const Latch& latch, const Latch& before, const ToggleTrigger* toggle) {
    if (latch.isOn)
        return Cause{"toggled-on", before.isOn ? "it is a toggle, which an earlier press switched on"
                                               : "it is a toggle, which this press switched on"};
    if (latch.wasPressed)
        return Cause{"toggled-off", "it is a toggle, which this press switched off"};
    if (!before.isOn)
        return std::nullopt;
    const bool hasEnd = toggle && toggle->until.index >= 0;
    return Cause{"toggled-off", hasEnd ? fmt::format("its toggle switched off, since {} ended", toggle->until.name)
                                       : "its toggle switched off, since none of its keys is mapped any more"};
}

} // namespace

std::vector<Cause> causesInOptions(const LoggedTick& tick, int action) {
    const InputInstance& input = tick.player().input;
    const InputDefinitions& definitions = *tick.after.definitions.input;
    const Named<Rebinds>* profile = input.profile >= 0 ? &definitions.profiles[input.profile] : nullptr;
    std::vector<Cause> causes;
    const auto add = [&](std::optional<Cause> cause, const std::string& asset, const std::string& place) {
        if (cause)
            causes.push_back({cause->code, cause->text, asset, place});
    };
    const ToggleTrigger* own = definitions.actionSlots[action].stacks.toggle;
    const bool isByOption = !own && profile;
    add(describeLatch(input.actions[action].latch, tick.inputBefore.actions[action].latch, own),
        isByOption ? profile->name : definitions.actions[action].name, isByOption ? "/options" : "/triggers");
    for (const int mapping : input.list)
        if (const MappingSlot& slot = definitions.mappingSlots[mapping]; slot.action == action && slot.stacks.toggle)
            add(describeLatch(input.mappings[mapping].latch, tick.inputBefore.mappings[mapping].latch,
                              slot.stacks.toggle),
                definitions.contexts[slot.context].name,
                fmt::format("/mappings/{}/triggers", mapping - definitions.firstMapping[slot.context]));
    if (const Vec3& scale = input.tallies[action].scale; profile && scale != Vec3(1))
        causes.push_back(
            {"player-option",
             fmt::format("the player's options multiply its X by {:.3g} and its Y by {:.3g}", scale.x, scale.y),
             profile->name, "/options"});
    return causes;
}

} // namespace stirrup
