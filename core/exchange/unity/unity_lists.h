// Unity's lists of processors and interactions, such as "Invert,Scale(factor=2)".
#pragma once

#include "core/assets/json.h"

namespace stirrup {

struct UnityCall {
    std::string name;
    Json parameters = Json::Object{}; ///< Numbers, flags and text, by their names as they were written.

    /// In any letter case, and with or without a suffix such as "Processor".
    bool is(std::string_view wanted) const;
    double number(std::string_view parameter, double fallback) const;
    /// Unity takes 0 for its project's default.
    double positive(std::string_view parameter, double fallback) const;
};

std::vector<UnityCall> parseUnityList(std::string_view list);

/// Each adds what differs from Unity to `differences`.
Json::Array modifiersOfProcessors(std::string_view list, std::vector<std::string>& differences);
Json::Array triggersOfInteractions(std::string_view list, std::vector<std::string>& differences);

} // namespace stirrup
