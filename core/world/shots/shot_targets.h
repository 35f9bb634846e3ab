// What a shot can meet besides the level's solids and the players, and how it finds the few along its way.
#pragma once

#include "core/world/world.h"

#include <algorithm>
#include <array>
#include <optional>
#include <span>

namespace stirrup {

/// The part of a horse that stops a shot.
OrientedBox hitBoxOf(const Horse& horse, const Mount& mount);

/// Fills `world.targets`, for many shots. Clear it before a horse or a drop moves.
void sortTargets(World& world, const Definitions& definitions);

/// All that a ray may cross. Where the world has not sorted them, that is everything.
class TargetsAlong {
public:
    /// `volumes` are the stage's traced ones.
    enum Group { volumes, doors, horses, drops, dummies };

    TargetsAlong(const Vec3& from, const Vec3& delta, const World& world, const Stage& stage);

    /// Calls `visit(index)` in the group's order.
    template <class Visit>
    void forEach(Group group, Visit visit) const {
        const Range& range = ranges_[group];
        if (!range.found) {
            for (int index = 0; index < range.count; ++index)
                visit(index);
            return;
        }
        for (auto item = std::ranges::lower_bound(*range.found, range.first);
             item != range.found->end() && *item < range.first + range.count; ++item)
            visit(*item - range.first);
    }

private:
    /// A group's items in its tree.
    struct Range {
        int first = 0;
        int count = 0;
        std::optional<std::span<const int>> found;
    };

    std::array<Range, dummies + 1> ranges_;
};

} // namespace stirrup
