#pragma once

#include "core/world/world.h"

namespace stirrup {

/// Who is being moved, and so is no obstacle.
struct Mover {
    int player = -1;
    int horse = -1;
    int dummy = -1;
};

/// The level and its crates, with no one in it.
inline Place placeIn(const World& world, const Definitions& definitions) {
    return definitions.stage->placeAt(world.time(), {}, world.props.get());
}

/// After a solid has come or gone: whoever stood on it or in its way has to look again.
void disturbAll(World& world);

/// The level, with everyone else in it. The result points into `others`, which this fills.
Place placeAround(const World& world, const Definitions& definitions, Mover mover, std::vector<Capsule>& others);

/// For moving many of a world's players, horses or dummies in turn. Once more than a few have looked around, it sorts
/// everyone into `world.crowd`, so that each meets only those nearby. The results are those of `placeAround`.
class Crowd {
public:
    Crowd(World& world, const Definitions& definitions);
    Crowd(const Crowd&) = delete;
    Crowd& operator=(const Crowd&) = delete;
    ~Crowd();

    /// It lasts until the next one.
    Place placeAround(const Target& mover);
    /// After a few, `world.targets` is sorted too.
    void noteShot();
    /// After someone has moved, died or come back.
    void follow(const Target& member);
    /// Before anything else uses `world.scratch`.
    void forget();

private:
    void noteSearch();
    void update(int member);

    World& world_;
    const Definitions& definitions_;
    int searches_ = 0;
    int shots_ = 0;
};

/// A crowd numbers the players first, then the horses, and then the dummies.
inline int firstDummyInCrowd(const World& world) {
    return static_cast<int>(world.players.size() + world.horses.size());
}

} // namespace stirrup
