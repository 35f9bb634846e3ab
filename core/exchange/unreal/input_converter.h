#pragma once

#include "core/exchange/unreal/response_curves.h"
#include "core/exchange/unreal/unreal_objects.h"

namespace stirrup {

/// Sets the tree of each action and context, by its place among the objects. Stand-ins, the contexts of key profiles
/// and notes go straight to `input`.
void convertInput(UnrealObjects& objects, CurveFiles& curves, std::vector<Json>& trees, ImportedInput& input);

} // namespace stirrup
