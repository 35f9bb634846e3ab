#pragma once

#include "core/sim/project.h"
#include "core/sim/world.h"

namespace stirrup {

/// Feeds a take's events to a world.
class Playback {
public:
    explicit Playback(std::shared_ptr<const Take> take);

    const Take& take() const { return *take_; }

    /// The world before the take's first tick. `definitions` must be for the take's level.
    World makeWorld(const Definitions& definitions) const;

    bool isOver(const World& world) const { return world.ticksDone >= length_; }

    /// Applies the events of the world's next tick, then runs it.
    void tick(World& world, const Definitions& definitions, StepLog* log = nullptr) const;

private:
    std::shared_ptr<const Take> take_;
    std::vector<const TakeEvent*> events_; ///< By tick, then in file order.
    int length_;
};

struct FoundTake {
    std::shared_ptr<const Take> take; ///< Null if it, or an asset that it needs, has an error.
    Diagnostics diagnostics;          ///< Of the take, and of the assets that it needs.
    bool exists = true;
};

/// A take by its asset name, or by the path of a file inside or outside the project.
FoundTake findTake(const Project& project, const std::string& nameOrPath);
FoundTake prepareTake(const Project& project, const Asset& asset);

} // namespace stirrup
