#include "core/gameplay/hud.h"

#include <algorithm>
#include <fmt/format.h>

namespace stirrup {

const std::string& OwnElement::feedName() const {
    for (const std::string* name : {&attribute.name, &tag.name, &ability.name})
        if (!name->empty())
            return *name;
    return action.name;
}

void OwnElement::check(Checker& checker) const {
    const std::array feeds{attribute.name, tag.name, ability.name, action.name};
    const auto count = std::ssize(feeds) - std::ranges::count(feeds, "");
    const bool needsWindow = type == ElementType::lockOn || type == ElementType::wheel;
    if (count == 0)
        checker.error(
            "", "unfed-element",
            fmt::format("nothing feeds this element, so it would never change. Give it {}.",
                        needsWindow ? "an ability or a tag" : "an attribute, a tag, an ability or an action"));
    else if (count > 1)
        checker.error("", "unclear-element",
                      "several things feed this element. Keep one of attribute, tag, ability and action.");
}

} // namespace stirrup
