#pragma once

#include "core/net/snapshot.h"

namespace stirrup::net {

/// Another's character or horse, shown a little in the past so that there are two snapshots to move between.
class Track {
public:
    /// `snapshotTicks` is the time between snapshots.
    void add(const Stance& stance, int snapshotTicks);

    /// One tick on. It slows down or hurries to keep its distance from the latest news, so a late packet never makes it
    /// jump. Nothing until there has been a snapshot. One on a moving floor is given where that floor is at `time`.
    std::optional<Stance> advance(double dt, const Scene& scene, double time);

    /// There must have been one.
    const Stance& latest() const { return stances_.back(); }
    size_t bytes() const { return sizeof *this + stances_.size() * sizeof(Stance); }

private:
    std::vector<Stance> stances_;
    double shown_ = 0;
    double wanted_ = 0;
};

// These run the same animation as a simulated one gets.
void show(World& world, const Target& actor, const Stance& stance, const Definitions& definitions);
void show(Horse& horse, const Stance& stance, const Definitions& definitions, double dt);

/// Runs the timers of a weapon that is only replicated.
void ageWeapon(WeaponState& weapon, double dt);

} // namespace stirrup::net
