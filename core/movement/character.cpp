#include "core/movement/character.h"

#include <fmt/core.h>

namespace stirrup {

void Character::check(Checker& checker) const {
    if (capsuleHalfHeight < capsuleRadius)
        checker.error(capsuleHalfHeight != Character{}.capsuleHalfHeight ? "capsuleHalfHeight" : "capsuleRadius",
                      "impossible-capsule",
                      fmt::format("capsuleHalfHeight ({}) is less than capsuleRadius ({}), and no capsule has that "
                                  "shape. The half height includes the caps: raise it, or lower the radius.",
                                  capsuleHalfHeight, capsuleRadius));
}

} // namespace stirrup
