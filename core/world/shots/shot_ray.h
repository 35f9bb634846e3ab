#pragma once

#include "core/world/world.h"

namespace stirrup {

struct Crossing {
    Target target;
    double time = 1; ///< The fraction of the ray.
    Vec3 normal = worldUp;
};

/// A straight stretch of a shot's way, on the weapon's channel.
class ShotRay {
public:
    /// `flight` is the time that it takes, up to now. What has moved meanwhile is met on its way, and cannot jump it.
    ShotRay(const Vec3& from, const Vec3& delta, const Target& shooter, const World& world,
            const Definitions& definitions, double flight = 0);

    Vec3 at(double time) const { return from_ + delta_ * time; }
    Event eventAt(EventType type, const Crossing& crossing) const;

    /// With no target if nothing blocks it.
    Crossing firstBlocking() const;
    /// Adds an event for each thing that it passes through between two of its fractions, nearest first.
    void reportOverlaps(std::vector<Event>& events, double after, double before) const;

private:
    Crossing firstSolid() const;
    bool mayCross(const Drop& drop) const;
    template <class Visit>
    void forEachOverlap(Visit visit) const;
    template <class Visit>
    void crossBox(const Target& target, const OrientedBox& box, Visit& visit) const;
    template <class Visit>
    void crossActor(const Target& target, const Actor& other, Visit& visit) const;
    /// All that is no solid of the level.
    template <class Visit>
    void forEachBeing(WeaponTrace response, Visit visit) const;

    Vec3 from_;
    Vec3 delta_;
    double flight_;
    Target shooter_;
    const Actor& actor_;
    const World& world_;
    const Definitions& definitions_;
};

/// The first solid of the level that blocks the weapon's channel.
std::optional<Hit> firstBlock(const Vec3& from, const Vec3& delta, const World& world, const Definitions& definitions);

} // namespace stirrup
