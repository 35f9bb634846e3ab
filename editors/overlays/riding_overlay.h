#pragma once

#include "core/gameplay/survey.h"
#include "editors/services/drawing.h"

namespace stirrup {

/// The probes that sense a dismount's conditions: green where they found room, and red where they did not.
void drawSurvey(Drawing& drawing, const Survey& survey, const Horse& horse, double riderRadius);

} // namespace stirrup
