#pragma once

#include "core/collision/primitives.h"

#include <array>
#include <bit>
#include <cmath>
#include <span>
#include <vector>

#if defined(__SSE2__) || defined(_M_X64)
#include <xmmintrin.h>
#define STIRRUP_HAS_SSE
#endif

namespace stirrup {

/// A flat, eight-wide tree of boxes. It only culls: its floats are rounded outward, and never reach a result.
class Bvh {
public:
    Bvh() = default;
    explicit Bvh(std::span<const Bounds> items);

    /// Calls `visit(index)` for each item whose box may overlap `bounds`.
    template <class Visit>
    void forEachIn(const Bounds& bounds, Visit&& visit) const {
        const Box box = toBox(bounds);
        walk([&](const Node& node) { return node.overlapping(box); }, visit);
    }

    /// Calls `visit(index)` for each item whose box a ray may meet.
    template <class Visit>
    void forEachAlong(const Vec3& from, const Vec3& delta, Visit&& visit) const {
        const Box box = toBox(Bounds{from, from}.sweptBy(delta));
        walk([&](const Node& node) { return node.crossedBy(from, delta, node.overlapping(box)); }, visit);
    }

private:
    static constexpr int width = 8;

    struct Box {
        std::array<float, 3> min;
        std::array<float, 3> max;
    };

    struct alignas(32) Node {
        std::array<std::array<float, width>, 3> min;
        std::array<std::array<float, width>, 3> max;
        /// A node's index, or the complement of an item's.
        std::array<int, width> children;

        /// A bit for each child.
        unsigned overlapping(const Box& box) const;
        unsigned crossedBy(const Vec3& from, const Vec3& delta, unsigned candidates) const;
    };

    static Box toBox(const Bounds& bounds) {
        Box box;
        for (int axis = 0; axis < 3; ++axis) {
            const double slack = (std::abs(bounds.min[axis]) + std::abs(bounds.max[axis])) * 2e-7 + 1e-5;
            box.min[axis] = static_cast<float>(bounds.min[axis] - slack);
            box.max[axis] = static_cast<float>(bounds.max[axis] + slack);
        }
        return box;
    }

    template <class Select, class Visit>
    void walk(const Select& select, Visit& visit) const {
        std::array<int, 96> pending; // Seven for each level; the tree is balanced, so no index needs more than eleven.
        pending[0] = 0;
        for (size_t count = nodes_.empty() ? 0 : 1; count > 0;) {
            const Node& node = nodes_[pending[--count]];
            for (unsigned chosen = select(node); chosen != 0; chosen &= chosen - 1) {
                if (const int child = node.children[std::countr_zero(chosen)]; child < 0)
                    visit(~child);
                else
                    pending[count++] = child;
            }
        }
    }

    struct Item;
    int build(std::span<Item> items, std::span<const Bounds> bounds, Bounds& whole);

    std::vector<Node> nodes_;
};

inline unsigned Bvh::Node::overlapping(const Box& box) const {
    unsigned chosen = 0;
#ifdef STIRRUP_HAS_SSE
    for (int first = 0; first < width; first += 4) {
        const auto along = [&](int axis) {
            return _mm_and_ps(_mm_cmple_ps(_mm_load_ps(&min[axis][first]), _mm_set1_ps(box.max[axis])),
                              _mm_cmpge_ps(_mm_load_ps(&max[axis][first]), _mm_set1_ps(box.min[axis])));
        };
        chosen |= static_cast<unsigned>(_mm_movemask_ps(_mm_and_ps(_mm_and_ps(along(0), along(1)), along(2)))) << first;
    }
#else
    for (int child = 0; child < width; ++child) {
        bool overlaps = true;
        for (int axis = 0; axis < 3; ++axis)
            overlaps &= min[axis][child] <= box.max[axis] && max[axis][child] >= box.min[axis];
        chosen |= static_cast<unsigned>(overlaps) << child;
    }
#endif
    return chosen;
}

} // namespace stirrup
