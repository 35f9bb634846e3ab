#pragma once

#include "core/world/definitions.h"

#include <set>

namespace stirrup {

/// Which contexts the project can have active together, and in what order. One that only a game's own code adds has no
/// known place, and is with no other.
class ContextOrder {
public:
    explicit ContextOrder(const Definitions& definitions);

    bool isKnown(int context) const { return ranks_[context].has_value(); }
    /// Whether both can be active with the first evaluated first.
    bool isAbove(int higher, int lower) const;
    bool areTogether(int a, int b) const { return a == b || isAbove(a, b) || isAbove(b, a); }
    /// Such as "priority 1".
    std::string describe(int context) const;

private:
    struct Rank {
        long long priority;
        int order;
    };
    static constexpr long long aboveAll = 1LL << 40;

    std::vector<std::optional<Rank>> ranks_;
    std::set<std::pair<int, int>> swapped_; ///< One event adds the first, and removes the second.
};

} // namespace stirrup
