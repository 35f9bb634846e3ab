#pragma once

#include "core/collision/primitives.h"

#include <span>
#include <vector>

namespace stirrup {

/// A tree of boxes that move. Like a Bvh it only culls, but a box can be changed, and within its reserve nothing
/// allocates. What a search returns lasts until the next one, so threads cannot share a tree.
class BoundsTree {
public:
    void reserve(size_t count);
    void clear();
    bool isEmpty() const { return items_.empty(); }

    /// Sorts `count` items by where they are. Each is found only once `set` has given it a box.
    template <class CenterOf>
    void arrange(int count, CenterOf centerOf) {
        clear();
        for (int index = 0; index < count; ++index)
            items_.push_back({centerOf(index), index});
        layOut();
    }

    /// With empty bounds, nothing finds the item.
    void set(int item, const Bounds& bounds);

    // Both in rising order, so that ties fall as they would in a walk through all items.
    std::span<const int> within(const Bounds& bounds) const;
    std::span<const int> along(const Vec3& from, const Vec3& delta) const;

private:
    struct Item {
        Vec3 center;
        int index;
    };

    void layOut();
    static void split(std::span<Item> items, size_t room);
    template <class Meets>
    std::span<const int> search(Meets meets) const;

    std::vector<Item> items_;    ///< In the order of the leaves.
    std::vector<size_t> leaves_; ///< The node of each item.
    std::vector<Bounds> nodes_;  ///< The root is 1, n has the children 2n and 2n + 1, and the second half are leaves.
    mutable std::vector<int> found_;
};

} // namespace stirrup
