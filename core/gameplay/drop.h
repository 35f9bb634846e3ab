#pragma once

#include "core/collision/oriented_box.h"
#include "core/gameplay/supply_box.h"

namespace stirrup {

enum class DropState { falling, active, emptied, destroyed };

constexpr std::string_view nameOf(DropState state) {
    return std::array{"falling", "active", "emptied", "destroyed"}[static_cast<size_t>(state)];
}

/// What a designer can have a drop do, at the next tick.
enum class DropOrder { none, drop, land, destroy };

/// An air drop in play.
struct Drop {
    std::string name;
    int asset = -1;
    Vec3 spot{};
    double yaw = 0;
    Vec3 position{}; ///< The middle of its underside.
    DropState state = DropState::falling;
    double health = 0;
    int taken = 0; ///< From the crate, last slot first.
    std::vector<SupplyBox> boxes;
    int flying = 0;
    Bounds reach = Bounds::empty(); ///< Holds every resting box, wherever its floor goes.
    int explosions = 0;
    DropOrder order = DropOrder::none;
    int lot = 0; ///< With the world's seed, it decides the loot.
};

/// Starts it again from its height.
void release(Drop& drop, const AirDrop& asset);
/// The lot of its next filling: another for each drop, and after each explosion.
int nextLot(const Drop& drop);
/// Lowers a falling drop by `distance`. Returns whether it has landed.
bool descend(Drop& drop, double distance, const Scene& scene, double killHeight);

/// The boxes still in the crate.
int carriedBy(const Drop& drop, const AirDrop& asset);
/// The crate or, if only that is left, its base.
Body bodyOf(const Drop& drop, const AirDrop& asset);
OrientedBox extentOf(const Drop& drop, const AirDrop& asset);

/// Destroys it, and launches what it carries.
void explode(Drop& drop, const AirDrop& asset, long long seed);
/// Steps its flying boxes.
void stepBoxes(Drop& drop, const AirDrop& asset, const Obstacles& obstacles, double killHeight, double dt);
/// Sets `flying` and `reach`, after its boxes were set from elsewhere.
void recountBoxes(Drop& drop, const Scene& scene);

/// After the ground under its boxes may have changed. `scene` is the one that they came to rest in.
void wakeBoxes(Drop& drop, const Scene& scene, double time);

} // namespace stirrup
