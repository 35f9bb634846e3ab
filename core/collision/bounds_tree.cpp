#include "core/collision/bounds_tree.h"

#include <algorithm>
#include <array>
#include <bit>

namespace stirrup {

void BoundsTree::reserve(size_t count) {
    items_.reserve(count);
    leaves_.reserve(count);
    nodes_.reserve(2 * std::bit_ceil(count));
    found_.reserve(count);
}

void BoundsTree::clear() {
    items_.clear();
    leaves_.clear();
    nodes_.clear();
    found_.clear();
}

/// `room` is the number of leaves under the node that gets the items.
void BoundsTree::split(std::span<Item> items, size_t room) {
    if (items.size() <= 2)
        return;
    const size_t half = room / 2;
    if (items.size() <= half)
        return split(items, half);
    Bounds spread = Bounds::empty();
    for (const Item& item : items)
        spread = spread.joined({item.center, item.center});
    const Vec3 size = spread.max - spread.min;
    int axis = size.x >= size.y ? 0 : 1;
    if (size.z > size[axis])
        axis = 2;
    std::ranges::nth_element(items, items.begin() + static_cast<std::ptrdiff_t>(half), {},
                             [axis](const Item& item) { return item.center[axis]; });
    split(items.first(half), half);
    split(items.subspan(half), half);
}

void BoundsTree::layOut() {
    const size_t room = std::bit_ceil(items_.size());
    split(items_, room);
    nodes_.assign(2 * room, Bounds::empty());
    leaves_.resize(items_.size());
    for (size_t place = 0; place < items_.size(); ++place)
        leaves_[items_[place].index] = room + place;
}

void BoundsTree::set(int item, const Bounds& bounds) {
    const Vec3 slack(0.01); // So that rounding hides nothing that an exact test would find.
    size_t node = leaves_[item];
    nodes_[node] = {bounds.min - slack, bounds.max + slack};
    for (node /= 2; node > 0; node /= 2)
        nodes_[node] = nodes_[2 * node].joined(nodes_[2 * node + 1]);
}

template <class Meets>
std::span<const int> BoundsTree::search(Meets meets) const {
    found_.clear();
    const size_t firstLeaf = nodes_.size() / 2;
    std::array<size_t, 40> pending; // One for each level.
    pending[0] = 1;
    for (size_t count = isEmpty() ? 0 : 1; count > 0;) {
        const size_t node = pending[--count];
        if (!meets(nodes_[node]))
            continue;
        if (node >= firstLeaf) {
            found_.push_back(items_[node - firstLeaf].index);
        } else {
            pending[count++] = 2 * node;
            pending[count++] = 2 * node + 1;
        }
    }
    std::ranges::sort(found_);
    return found_;
}

std::span<const int> BoundsTree::within(const Bounds& bounds) const {
    return search([&](const Bounds& node) { return node.overlaps(bounds); });
}

std::span<const int> BoundsTree::along(const Vec3& from, const Vec3& delta) const {
    const Bounds swept = Bounds{from, from}.sweptBy(delta);
    return search([&](const Bounds& node) { return node.overlaps(swept) && node.entry(from, delta); });
}

} // namespace stirrup
