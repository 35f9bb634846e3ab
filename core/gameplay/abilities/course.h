// An ability or a section laid out in time, for those who look at it and do not run it.
#pragma once

#include "core/gameplay/abilities/book.h"

namespace stirrup {

struct TimedWindow {
    const Window* window;
    int section = -1;  ///< That holds it, or -1 for the ability's own.
    int index = 0;     ///< In the list that holds it.
    double offset = 0; ///< When that section begins.
    double from = 0;
    double to = forEver; ///< Not cut short at the end of the course.
};

struct Course {
    int ability = -1;
    int montage = -1;
    int section = -1;
    double length = 0;
    std::vector<TimedWindow> windows; ///< They point into the book.
};

/// `ability` is -1 for a section by itself.
Course courseOf(int ability, const Playing& playing, const Rules& rules);

/// One of the things that an ability can play.
struct Rendition {
    std::string row; ///< Of its table, if it has one.
    Playing playing;
};

/// Never empty, and with no section twice.
std::vector<Rendition> renditionsOf(const Ability& ability, const Rules& rules);

/// What plays this long after `playing` began, with the sections that follow it. At the very end it stays there.
Playing playingAfter(Playing playing, double time, const Montages& montages);

/// Whether all that it does is done as it opens.
bool actsOnce(const Window& window);

/// The first tick, counted from 0, whose time has reached this.
long long firstTickAt(double time, int tickRate);

} // namespace stirrup
