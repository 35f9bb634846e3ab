#pragma once

#include "core/replay/moment.h"

#include <deque>
#include <map>

namespace stirrup {

/// The labels in the lane of an ability or a dummy.
namespace phases {
inline constexpr std::string_view startup = "startup";
inline constexpr std::string_view active = "active";
inline constexpr std::string_view recovery = "recovery";
inline constexpr std::string_view running = "running"; ///< Of one with no hit window.
} // namespace phases

/// What the first player did over a stretch of ticks, as the timeline draws it.
class Lanes {
public:
    /// In the timeline's order.
    enum class Group {
        mode,
        correction,
        table,
        refusal,
        refusedAbility,
        buffer,
        ability,
        dummy,
        action,
        cancel,
        window,
        montage,
        tag,
        attribute,
        key,
        context,
        combat,
        edit
    };
    struct Id {
        Group group;
        std::string name;

        auto operator<=>(const Id&) const = default; // NOLINT(modernize-use-nullptr): the 0 is the compiler's own.
    };
    struct Span {
        long long first;
        long long last;
        std::string label;
        float share = 1; ///< Of an attribute's maximum.
    };

    /// After that tick has run. Ticks must come in order.
    void note(long long tick, const Moment& moment, const StepLog* log);
    void mark(long long tick, Group group, std::string_view name, std::string_view label = {}, float share = 1);

    /// Keeps only the ticks from `first`, and before `end`.
    void keep(long long first, long long end);

    /// None is empty.
    const std::map<Id, std::deque<Span>>& all() const { return lanes_; }
    float speedAt(long long tick) const { return speeds_[tick - firstSpeed_]; }
    size_t bytes() const;

private:
    std::map<Id, std::deque<Span>> lanes_;
    std::deque<float> speeds_;
    long long firstSpeed_ = 0;
};

} // namespace stirrup
