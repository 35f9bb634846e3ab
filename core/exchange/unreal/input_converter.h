#pragma once

#include "core/exchange/imported_input.h"
#include "core/exchange/unreal/engine_names.h"
#include "core/exchange/unreal/package_place.h"

namespace stirrup {

/// An input action, a mapping context or a redirector, as its package stores it.
struct UnrealObject {
    std::string name;
    PackagePlace place;
    std::string type;
    std::string file;
    Json properties;
};

/// Adds an asset for each action and context.
void convertInput(std::vector<UnrealObject> objects, ImportedInput& input);

} // namespace stirrup
