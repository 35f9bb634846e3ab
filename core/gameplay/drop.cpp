#include "core/gameplay/drop.h"

#include <algorithm>

namespace stirrup {

namespace {

void count(const SupplyBox& box, Drop& drop, const Scene& scene) {
    drop.flying += box.phase == SupplyBox::Phase::flying ? 1 : 0;
    if (const Bounds spot{box.position, box.position}; box.phase == SupplyBox::Phase::resting)
        drop.reach = drop.reach.joined(box.mover >= 0 ? scene.bodies()[box.mover].roomFor(spot) : spot);
}

/// Names need not differ.
long long numberOfSpot(const Drop& drop) {
    return static_cast<long long>(drop.spot.x) * 4'000'037 + static_cast<long long>(drop.spot.y);
}

} // namespace

void release(Drop& drop, const AirDrop& asset) {
    drop = {.name = drop.name,
            .asset = drop.asset,
            .spot = drop.spot,
            .yaw = drop.yaw,
            .position = drop.spot + worldUp * asset.dropHeight,
            .health = asset.health,
            .explosions = drop.explosions,
            .lot = nextLot(drop)};
}

int nextLot(const Drop& drop) {
    return static_cast<int>(RandomStream(numberOfSpot(drop), drop.name, drop.explosions).between(0, largestNumber));
}

bool descend(Drop& drop, double distance, const Scene& scene, double killHeight) {
    distance = std::max(0.0, std::min(distance, drop.position.z - killHeight));
    // A moving floor would leave it hanging.
    constexpr double margin = 1e-6;
    const auto castFrom = [&](double above) {
        return scene.castRay(drop.position + worldUp * above, worldUp * -(distance + above + margin), 0,
                             [](const Body& body) { return !body.moves(); });
    };
    auto ground = castFrom(1);
    // It started inside a solid, and has met that one's underside.
    for (int rises = 0; ground && rises < 16 && scene.isInsideSolid(ground->point + worldUp * 0.5); ++rises)
        ground = castFrom(25 << rises);
    drop.position.z = ground ? ground->point.z : drop.position.z - distance;
    if (ground)
        drop.state = DropState::active;
    return ground.has_value();
}

int carriedBy(const Drop& drop, const AirDrop& asset) {
    return drop.state == DropState::falling || drop.state == DropState::active
               ? std::max(asset.boxCount() - drop.taken, 0)
               : 0;
}

OrientedBox extentOf(const Drop& drop, const AirDrop& asset) {
    const bool isWhole = drop.state == DropState::falling || drop.state == DropState::active;
    const Vec3 half = horizontal(asset.size) / 2.0;
    return {
        drop.position, math::Yaw(drop.yaw), {-half, half + worldUp * (isWhole ? asset.size.z : asset.baseHeight())}};
}

Body bodyOf(const Drop& drop, const AirDrop& asset) {
    const OrientedBox extent = extentOf(drop, asset);
    return {std::make_shared<Mesh>(makeBox(extent.local.max - extent.local.min)), extent.toWorld(extent.local.center()),
            extent.yaw};
}

void explode(Drop& drop, const AirDrop& asset, long long seed) {
    RandomStream random(seed ^ numberOfSpot(drop), drop.name, drop.explosions++);
    drop.flying = carriedBy(drop, asset);
    for (int slot = 0; slot < drop.flying; ++slot)
        drop.boxes.push_back(
            {drop.position + math::Yaw(drop.yaw).turn(asset.offsetOf(slot)), drawLaunch(asset, random), slot});
    drop.health = 0;
    drop.state = DropState::destroyed;
}

void stepBoxes(Drop& drop, const AirDrop& asset, const Obstacles& obstacles, double killHeight, double dt) {
    drop.flying = 0;
    for (SupplyBox& box : drop.boxes) {
        if (box.phase != SupplyBox::Phase::flying)
            continue;
        stepBox(box, asset, obstacles, killHeight, dt);
        count(box, drop, obstacles.scene);
    }
}

void recountBoxes(Drop& drop, const Scene& scene) {
    drop.flying = 0;
    drop.reach = Bounds::empty();
    for (const SupplyBox& box : drop.boxes)
        count(box, drop, scene);
}

void wakeBoxes(Drop& drop, const Scene& scene, double time) {
    for (SupplyBox& box : drop.boxes) {
        if (box.phase == SupplyBox::Phase::resting) {
            box = {centerOf(box, scene, time), {}, box.slot};
            ++drop.flying;
        }
    }
}

} // namespace stirrup
