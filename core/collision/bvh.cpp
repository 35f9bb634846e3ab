#include "core/collision/bvh.h"

#include <algorithm>

namespace stirrup {

struct Bvh::Item {
    Vec3 center;
    int index;
};

namespace {

/// Rearranges the items so that each run of `groupSize` lies close together. Ties go by index, so the groups are
/// the same with any standard library.
template <class Item>
void group(std::span<Item> items, size_t groupSize) {
    if (items.size() <= groupSize)
        return;
    Bounds spread = Bounds::empty();
    for (const Item& item : items)
        spread = spread.joined({item.center, item.center});
    const Vec3 size = spread.max - spread.min;
    const int axis = size.x >= size.y && size.x >= size.z ? 0 : size.y >= size.z ? 1 : 2;
    const size_t half = (items.size() + groupSize - 1) / groupSize / 2 * groupSize;
    std::nth_element(items.begin(), items.begin() + half, items.end(), [&](const Item& a, const Item& b) {
        return a.center[axis] != b.center[axis] ? a.center[axis] < b.center[axis] : a.index < b.index;
    });
    group(items.first(half), groupSize);
    group(items.subspan(half), groupSize);
}

} // namespace

Bvh::Bvh(std::span<const Bounds> items) {
    std::vector<Item> sorted;
    sorted.reserve(items.size());
    for (int i = 0; i < std::ssize(items); ++i)
        sorted.push_back({items[i].center(), i});
    nodes_.reserve(items.size() / (width - 1) + width);
    if (Bounds whole = Bounds::empty(); !items.empty())
        build(sorted, items, whole);
    if (nodes_.size() < width) // A level may have a small tree for each of very many boxes.
        nodes_.shrink_to_fit();
}

int Bvh::build(std::span<Item> items, std::span<const Bounds> bounds, Bounds& whole) {
    size_t groupSize = 1;
    while (groupSize * width < items.size())
        groupSize *= width;
    group(items, groupSize);

    const size_t index = nodes_.size();
    nodes_.emplace_back();
    Node node{};
    for (int child = 0; child < width; ++child) {
        constexpr float far = std::numeric_limits<float>::infinity();
        Box box{{far, far, far}, {-far, -far, -far}};
        if (!items.empty()) {
            const auto own = items.first(std::min(groupSize, items.size()));
            items = items.subspan(own.size());
            Bounds part = bounds[own[0].index];
            node.children[child] = own.size() == 1 ? ~own[0].index : build(own, bounds, part);
            whole = whole.joined(part);
            box = toBox(part);
        }
        for (int axis = 0; axis < 3; ++axis) {
            node.min[axis][child] = box.min[axis];
            node.max[axis][child] = box.max[axis];
        }
    }
    nodes_[index] = node;
    return static_cast<int>(index);
}

unsigned Bvh::Node::crossedBy(const Vec3& from, const Vec3& delta, unsigned candidates) const {
    for (unsigned left = candidates; left != 0; left &= left - 1) {
        const int child = std::countr_zero(left);
        const Bounds box{{min[0][child], min[1][child], min[2][child]}, {max[0][child], max[1][child], max[2][child]}};
        if (!box.entry(from, delta))
            candidates &= ~(1U << child);
    }
    return candidates;
}

} // namespace stirrup
