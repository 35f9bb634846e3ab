#include "core/movement/character.h"

#include <fmt/core.h>

namespace stirrup {

void Character::check(Checker& checker) const {
    if (planeConstraint && isZero(*planeConstraint))
        checker.warning(
            "planeConstraint", "bad-plane",
            "planeConstraint is zero, which is the normal of no plane, so it does nothing. Use one such as [0, 1, 0].");
    else if (planeConstraint && planeConstraint->z != 0 && pawn == PawnKind::character)
        checker.warning("planeConstraint", "bad-plane",
                        "planeConstraint is not an upright plane, so the character cannot follow the ground. Set its Z "
                        "to 0, or use a floating pawn.");
    if (capsuleHalfHeight < capsuleRadius)
        checker.error(capsuleHalfHeight != Character{}.capsuleHalfHeight ? "capsuleHalfHeight" : "capsuleRadius",
                      "impossible-capsule",
                      fmt::format("capsuleHalfHeight ({}) is less than capsuleRadius ({}), and no capsule has that "
                                  "shape. The half height includes the caps: raise it, or lower the radius.",
                                  capsuleHalfHeight, capsuleRadius));
}

} // namespace stirrup
