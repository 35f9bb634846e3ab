#include "core/world/shots/shot_targets.h"

#include "core/world/crowd.h"

namespace stirrup {

namespace {

/// Of the groups that `world.targets` holds, in their order.
std::array<int, 4> targetCounts(const World& world, const Stage& stage) {
    return {static_cast<int>(stage.tracedVolumes.size()), static_cast<int>(stage.doors.size()),
            static_cast<int>(world.horses.size()), static_cast<int>(world.drops.size())};
}

OrientedBox boxOfTarget(size_t item, const World& world, const Definitions& definitions) {
    const Stage& stage = *definitions.stage;
    if (item < stage.tracedVolumes.size())
        return stage.placed[stage.tracedVolumes[item].first].extent;
    item -= stage.tracedVolumes.size();
    if (item < stage.doors.size())
        return stage.placed[stage.doorBodies[item].object].extent;
    item -= stage.doors.size();
    if (item < world.horses.size())
        return hitBoxOf(world.horses[item], definitions.rules->mountAt(world.horses[item].mount));
    const Drop& drop = world.drops[item - world.horses.size()];
    return extentOf(drop, definitions.rules->airDropAt(drop.asset));
}

} // namespace

OrientedBox hitBoxOf(const Horse& horse, const Mount& mount) {
    const Vec3 half{mount.size.x * 0.35, mount.size.y * 0.35, 0};
    return {horse.body.position, math::Yaw(horse.body.facing), {-half, half + worldUp * (mount.saddleOffset.z * 0.9)}};
}

void sortTargets(World& world, const Definitions& definitions) {
    int count = 0;
    for (const int inGroup : targetCounts(world, *definitions.stage))
        count += inGroup;
    world.targets.reserve(count);
    world.targets.arrange(count, [&](int item) { return boxOfTarget(item, world, definitions).origin; });
    for (int item = 0; item < count; ++item)
        world.targets.set(item, boxOfTarget(item, world, definitions).bounds());
}

TargetsAlong::TargetsAlong(const Vec3& from, const Vec3& delta, const World& world, const Stage& stage) {
    const auto foundIn = [&](const BoundsTree& tree) {
        return tree.isEmpty() ? std::nullopt : std::optional(tree.along(from, delta));
    };
    const auto found = foundIn(world.targets);
    const auto counts = targetCounts(world, stage);
    int first = 0;
    for (size_t group = 0; group < counts.size(); ++group) {
        ranges_[group] = {first, counts[group], found};
        first += counts[group];
    }
    ranges_[dummies] = {firstDummyInCrowd(world), static_cast<int>(world.dummies.size()), foundIn(world.crowd)};
}

} // namespace stirrup
