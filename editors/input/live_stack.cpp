#include "editors/input/live_stack.h"

#include "core/assets/pointer.h"

namespace stirrup {

namespace {

/// At a tick from before an edit, the editor's rows may not be those that ran.
template <class Owner>
bool hasSameStacks(const Owner& ran, const Owner* edited) {
    const auto isSameType = [](const auto& a, const auto& b) { return a.index() == b.index(); };
    return edited && std::ranges::equal(ran.modifiers, edited->modifiers, isSameType) &&
           std::ranges::equal(ran.triggers, edited->triggers, isSameType);
}

} // namespace

std::optional<LiveStack> findLiveStack(const FormContext& context, const std::string& pointer) {
    const Asset* asset = context.asset();
    if (!asset || asset->hasErrors())
        return std::nullopt;
    const InputDefinitions& definitions = *context.services.preview.definitions().input;
    const InputInstance& input = context.services.preview.world().players.front().input;
    if (const int action = findByName(definitions.actions, asset->name);
        action >= 0 && hasSameStacks(*definitions.actions[action].asset, asset->as<InputAction>().get()))
        return LiveStack{&input,  &definitions.actionSlots[action].stacks, &input.actions[action],
                         nullptr, definitions.actions[action]->valueType,  true};

    const int owner = findByName(definitions.contexts, asset->name);
    const std::vector<std::string> tokens = pointer::split(pointer);
    const int row = tokens.size() >= 2 ? pointer::asIndex(tokens[1]).value_or(-1) : -1;
    if (owner < 0 || row < 0 || row >= std::ssize(definitions.contexts[owner]->mappings))
        return std::nullopt;
    const int index = definitions.firstMapping[owner] + row;
    const MappingSlot& slot = definitions.mappingSlots[index];
    const auto edited = asset->as<MappingContext>();
    if (slot.action < 0 || !edited || edited->mappings.size() != definitions.contexts[owner]->mappings.size() ||
        !hasSameStacks(definitions.contexts[owner]->mappings[row], &edited->mappings[row]))
        return std::nullopt;
    return LiveStack{&input,
                     &slot.stacks,
                     &input.actions[slot.action],
                     &input.mappings[index],
                     definitions.actions[slot.action]->valueType,
                     std::ranges::count(input.contexts, owner, &ActiveContext::context) > 0};
}

} // namespace stirrup
