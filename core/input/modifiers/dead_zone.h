#pragma once

#include "core/input/modifier_input.h"

#include <algorithm>

namespace stirrup {

enum class DeadZoneShape { radial, axial, unscaledRadial };

constexpr auto choicesOf(DeadZoneShape) {
    return std::to_array<Choice>({
        {"radial", "A circle. Keeps the direction, and rescales the rest of the travel to start from zero"},
        {"axial", "A cross. Treats each axis alone, which pulls the stick toward straight lines"},
        {"unscaledRadial", "A circle. Passes the value on as it is, so the output starts with a jump"},
    });
}

struct DeadZone {
    static constexpr std::string_view typeName = "deadZone";
    static constexpr std::string_view help = "Ignores small movements, such as a stick's drift";
    static constexpr bool skipsBoolean = true;

    DeadZoneShape shape = DeadZoneShape::radial;
    double lowerThreshold = 0.2;
    double upperThreshold = 1;

    Vec3 apply(const ModifierInput& input) const {
        const Vec3& value = input.value;
        if (shape == DeadZoneShape::axial)
            return sign(value) *
                   Vec3(rescale(std::abs(value.x)), rescale(std::abs(value.y)), rescale(std::abs(value.z)));
        const double size = length(value);
        if (shape == DeadZoneShape::radial)
            return unit(value) * rescale(size);
        return reaches(size, lowerThreshold) ? capLength(value, upperThreshold) : Vec3{};
    }

    double rescale(double size) const {
        return std::min(1.0, std::max(0.0, size - lowerThreshold) / (upperThreshold - lowerThreshold));
    }

    void check(Checker& checker) const {
        if (upperThreshold <= lowerThreshold)
            checker.error(upperThreshold == DeadZone{}.upperThreshold ? "lowerThreshold" : "upperThreshold",
                          "empty-range", "upperThreshold must be above lowerThreshold. Move them apart.");
    }

    static constexpr auto fields = FieldList{
        field("shape", &DeadZone::shape, "How the zone is measured"),
        field("lowerThreshold", &DeadZone::lowerThreshold, "Below this the output is zero").atLeast(0).step(0.005),
        field("upperThreshold", &DeadZone::upperThreshold, "From here on the output is full").above(0).step(0.005),
    };
};

} // namespace stirrup
