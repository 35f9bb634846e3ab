#pragma once

#include "core/analysis/solving/figures.h"
#include "editors/document/document.h"

namespace stirrup {

/// Makes a test of a figure's value, in place of an earlier one. A character's or a weapon's may move by 1%, and a
/// share must not fall.
void pinFigure(Edit& edit, const FigureRef& figure, double value);

} // namespace stirrup
