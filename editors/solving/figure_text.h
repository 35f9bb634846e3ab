#pragma once

#include "core/analysis/solving/figures.h"

#include <QString>

namespace stirrup {

struct ShownFigure {
    FigureRef figure;
    std::optional<double> value;
};

/// What the studio calls it, such as "Jump height".
QString titleOf(const FigureRef& figure);

/// To the digits that a designer can feel, with no unit. A dash if it never happens.
QString numberOf(const FigureRef& figure, std::optional<double> value);
/// That, with its unit.
QString textOf(const FigureRef& figure, std::optional<double> value);

} // namespace stirrup
