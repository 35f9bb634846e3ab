#include "core/movement/character.h"

#include "core/assets/names.h"

#include <fmt/format.h>

namespace stirrup {

namespace {

void checkAttributes(std::span<const Attribute> attributes, const Checker& checker) {
    for (size_t index = 0; index < attributes.size(); ++index) {
        const Attribute& attribute = attributes[index];
        Checker own = checker.inside(fmt::format("attributes/{}", index));
        if (sameName(attribute.name, "health"))
            own.error("name", "duplicate-name",
                      "health is built in, and its maximum is maxHealth. Rename this attribute, or remove it.");
        else if (indexOfName(attributes.first(index), attribute.name, &Attribute::name) >= 0)
            own.error(
                "name", "duplicate-name",
                fmt::format("an earlier attribute is named {} too. Rename one of them.", inQuotes(attribute.name)));
        if (attribute.start > attribute.max)
            own.warning("start", "above-maximum",
                        fmt::format("it starts above its maximum of {}, so it starts at that.", attribute.max));
    }
}

} // namespace

void Character::check(Checker& checker) const {
    checkAttributes(attributes, checker);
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
