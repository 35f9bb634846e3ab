// The form of a binding keeps its event suited to its action and its command.
#pragma once

#include "editors/forms/field_ref.h"

namespace stirrup {

/// Whether `list` is the project's bindings.
bool isBindingList(const FieldRef& list);

Json withSuitableEvent(Json binding, const Project& project);

/// Sets a field. If it is a binding's action or command the event follows, unless the designer had chosen another.
void setKeepingEventSuited(const FieldRef& field, Json value);

} // namespace stirrup
