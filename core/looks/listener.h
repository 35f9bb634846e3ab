#pragma once

#include "core/world/world.h"

namespace stirrup {

struct Heard {
    std::string file; ///< From the project's folder.
    double left = 1;  ///< How loud it is in each ear.
    double right = 1;
    double pitch = 1;
};

/// Finds the sounds of each tick, as one player hears them.
class Listener {
public:
    /// After each tick.
    std::vector<Heard> listen(const World& world, const Definitions& definitions, int player);
    /// The next tick does not follow from the last.
    void forget() { cycles_.clear(); }

private:
    std::vector<double> cycles_; ///< Of each player, dummy and horse.
};

} // namespace stirrup
