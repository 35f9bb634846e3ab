// The figures that a character's values add up to, and pinning one as a test. core/analysis measures them.
#pragma once

#include "core/assets/fields.h"

#include <optional>

namespace stirrup {

struct FigureLimits {
    std::optional<double> atLeast;
    std::optional<double> atMost;

    void check(Checker& checker) const {
        if (!atLeast && !atMost)
            checker.error("", "empty-expectation", "it compares with nothing. Give atLeast or atMost.");
        else if (atLeast && atMost)
            checker.inOrder("atLeast", *atLeast, "atMost", *atMost);
    }

    static constexpr auto fields = FieldList{
        field("atLeast", &FigureLimits::atLeast, "The lowest value allowed, in the figure's unit"),
        field("atMost", &FigureLimits::atMost, "The highest value allowed"),
    };
};

enum class FeelFigure {
    timeToTopSpeed,
    distanceToTopSpeed,
    stoppingTime,
    stoppingDistance,
    jumpHeight,
    tapHeight,
    jumpLength,
    airTime,
    widestGap,
    highestLedge,
    sprintingLength,
    sprintingGap,
};

constexpr auto choicesOf(FeelFigure) {
    return std::to_array<Choice>({
        {"run.timeToTopSpeed", "From rest to the top walking speed, in s"},
        {"run.distanceToTopSpeed", "The way that this takes, in cm"},
        {"run.stoppingTime", "From the top walking speed to rest, in s"},
        {"run.stoppingDistance", "The way that this takes, in cm"},
        {"jump.height", "The top of a held jump, with every extra jump, in cm"},
        {"jump.tapHeight", "The top of one jump that is let go at once, in cm"},
        {"jump.length", "How far a held jump goes at the top walking speed, in cm"},
        {"jump.airTime", "From the take-off of a held jump to its landing, in s"},
        {"jump.widestGap", "The widest gap that it clears, from the best moment, in cm"},
        {"jump.highestLedge", "The highest ledge that it gets onto without a climb, in cm"},
        {"sprint.jumpLength", "How far a held jump goes at the top sprinting speed, in cm"},
        {"sprint.widestGap", "The widest gap that it clears at that speed, in cm"},
    });
}

struct FeelPin : FigureLimits {
    FeelFigure figure = FeelFigure::jumpHeight;
    int tickRate = 60;

    static constexpr auto fields = FieldList{
        field("figure", &FeelPin::figure, "What is measured").required().headline(),
        FigureLimits::fields,
        field("tickRate", &FeelPin::tickRate, "The rate that it is measured at").in("Hz").between(10, 1000),
    };
};

} // namespace stirrup
