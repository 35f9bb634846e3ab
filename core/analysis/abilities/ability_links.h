// Which ability leads to which.
#pragma once

#include "core/gameplay/abilities/course.h"
#include "core/project/project.h"

namespace stirrup {

struct AbilityLink {
    enum class Kind { cancel, next, attackerGets, defenderGets, wheel };

    Kind kind;
    int from;           ///< -1 for a window of a section that no ability plays.
    int to;             ///< -1 for a cancel that only lets a built-in command through.
    TimedWindow window; ///< It has none for `next`.
    int montage = -1;   ///< That holds the window, if a section does.
    // Where it is written.
    std::string asset;
    std::string pointer;

    const CancelWindow* cancel() const { return std::get_if<CancelWindow>(window.window); }
};

struct AbilityLinks {
    struct Starts {
        std::vector<int> actions; ///< Those that are bound to ask for it.
        bool isRepeated = false;  ///< By a dummy of any level.
        bool isListed = false;    ///< By any character or dummy.
        bool isStopped = false;   ///< By a binding.

        bool isAskedFor() const { return !actions.empty() || isRepeated; }
    };

    std::vector<Starts> starts; ///< For each ability.
    std::vector<AbilityLink> links;
};

/// It points into the project's definitions.
AbilityLinks linksOfAbilities(const Project& project);

/// The asset and the pointer at which a course's window is written.
std::pair<std::string, std::string> placeOfWindow(const TimedWindow& timed, const Course& course, const Rules& rules);

} // namespace stirrup
