// File > Share. Each asks for a file, and gives what to tell the designer, which is empty if that was cancelled.
#pragma once

#include "app/studio/live_simulation.h"

namespace stirrup {

class Viewport;

/// Of the comparison that is on, or else of the span, given by its first and last tick.
QString askToShareVideo(QWidget* window, const Project& project, LiveSimulation& simulation, Viewport& viewport,
                        std::pair<long long, long long> span);

QString askToSharePage(QWidget* window, const Project& project);

} // namespace stirrup
