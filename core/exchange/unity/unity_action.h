#pragma once

#include "core/exchange/mapping_parts.h"

namespace stirrup {

/// A binding, with its parts if it is a composite.
struct UnityBinding {
    const Json* own = nullptr;
    std::vector<const Json*> parts;
};

struct ConvertedAction {
    Json tree;
    Json::Array mappings; ///< They name no action yet.
    std::vector<std::string> differences;
    bool hasChords = false;
};

/// What its chords need goes into `mappings`, those of the context with this number.
ConvertedAction convertUnityAction(const Json& action, const std::vector<UnityBinding>& bindings, HeldKeys& held,
                                   int context, Json::Array& mappings);

} // namespace stirrup
