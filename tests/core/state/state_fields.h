// Lists and changes the fields of any description of state, so that tests need not name them.
#pragma once

#include "core/world/state_visitor.h"

#include <functional>
#include <map>
#include <optional>

namespace stirrup::test {

struct StateField {
    std::string kind; ///< Its path, with * for each object or item.
    Json value;
    std::optional<Sent> sent;
};

/// By path.
using StateFields = std::map<std::string, StateField>;
using Description = std::function<void(StateVisitor&)>;

StateFields fieldsOf(const Description& describe);

inline constexpr int waysToChange = 3;

/// Gives a field another value within its range. Returns false if there is none this `way`.
bool changeField(const Description& describe, const std::string& path, int way);

} // namespace stirrup::test
