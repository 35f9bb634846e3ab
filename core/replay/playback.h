#pragma once

#include "core/project/project.h"
#include "core/replay/script.h"
#include "core/replay/take_needs.h"
#include "core/world/world.h"

namespace stirrup {

/// A take being played. The project must outlive it.
class Playback : public Moment {
public:
    Playback(std::shared_ptr<const Take> take, const Project& project, std::optional<int> tickRate = {});

    const Take& take() const { return script_.take(); }
    /// With the take's edits so far.
    const Project& project() const { return script_.project(); }
    bool isOver() const { return world.nextTick() >= script_.length(); }
    Script& script() { return script_; }

    /// Applies what the take has for the next tick, which leaves only `Moment::tick` to do.
    void prepareTick();
    void tick(const TickLog& log = {});

private:
    Script script_;
};

struct FoundTake {
    std::shared_ptr<const Take> take; ///< Null if it, or an asset that it needs, has an error.
    Diagnostics diagnostics;          ///< Of the take, and of the assets that it needs.
    bool exists = true;
    AssetFilePtr file;
};

/// A take by its asset name, or by the path of a file inside or outside the project.
FoundTake findTake(const Project& project, const std::string& nameOrPath);
FoundTake prepareTake(const Project& project, const Asset& asset);
/// For one of many. It leaves out the warnings of other assets.
FoundTake prepareTake(const BrokenAssets& broken, const Asset& asset, const std::atomic<bool>* stop = nullptr);

} // namespace stirrup
