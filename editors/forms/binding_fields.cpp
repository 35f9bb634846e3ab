#include "editors/forms/binding_fields.h"

#include "core/analysis/binding_events.h"
#include "core/assets/pointer.h"

namespace stirrup {

namespace {

constexpr std::string_view bindingsPointer = "/bindings";

std::string eventNameIn(const Json& binding) {
    return binding.find("event") ? binding["event"].text() : "triggered";
}

} // namespace

bool isBindingList(const FieldRef& list) {
    return list.context().path == projectFileName && list.pointer() == bindingsPointer;
}

Json withSuitableEvent(Json binding, const Project& project) {
    const InputDefinitions& input = *project.definitions().input;
    const auto command = commandNamed(binding["command"].text());
    if (!command)
        return binding;
    const TriggerEvent event =
        suitableEvent(*command, timingsOf(input, findByName(input.actions, binding["action"].text())));
    binding.set("event", choicesOf(TriggerEvent{})[static_cast<size_t>(event)].name);
    return binding;
}

void setKeepingEventSuited(const FieldRef& field, Json value) {
    const FormContext& context = field.context();
    const std::string place = pointer::parent(field.pointer());
    const bool decidesEvent = context.path == projectFileName && pointer::parent(place) == bindingsPointer &&
                              (field.info().name == "action" || field.info().name == "command");
    const Json* before =
        decidesEvent && context.asset() ? pointer::find(context.asset()->canonical.tree, place) : nullptr;
    if (!before || !before->isObject() ||
        eventNameIn(*before) != eventNameIn(withSuitableEvent(*before, context.project())))
        return field.set(std::move(value));
    Json binding = *before;
    binding.set(field.info().name, std::move(value));
    field.document().set(context.path, place, withSuitableEvent(std::move(binding), context.project()));
}

} // namespace stirrup
