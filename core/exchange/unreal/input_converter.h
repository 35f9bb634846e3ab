#pragma once

#include "core/exchange/imported_input.h"
#include "core/exchange/unreal/engine_names.h"

namespace stirrup {

/// An input action, a mapping context or a redirector, as its package stores it.
struct UnrealObject {
    std::string name;
    std::string package;
    bool isPackageGuessed = false;
    std::string type;
    std::string file;
    Json properties;
};

/// A package's path without its mount point, which a file of 5.0 does not give.
std::string_view withinMount(std::string_view package);

/// Adds an asset for each action and context.
void convertInput(std::vector<UnrealObject> objects, ImportedInput& input);

} // namespace stirrup
