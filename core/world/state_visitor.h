// A struct's state is described once, by a function that names each of its fields to a StateVisitor. That one list
// drives the hash, a take's start, the snapshots that a server sends and its corrections. Takes store the names, so a
// name or a meaning can only change with `stateVersion`.
#pragma once

#include "core/assets/fields.h"
#include "core/assets/json.h"
#include "core/world/function_ref.h"
#include "core/world/name_list.h"

#include <utility>

namespace stirrup {

/// How a server's snapshots carry a field, as whole numbers in its object's record.
struct Sent {
    static constexpr int anySlot = -1;

    /// What changes most has the lowest slots, which keeps packets short. Any other field takes the next free one.
    int slot = anySlot;
    double stepsPerUnit = 1;
    double zero = 0;      ///< The value that is sent as 0.
    bool isExact = false; ///< All of its bits, in place of steps.
    int bit = -1;         ///< Of a slot that several share. Then only whether it is zero is sent.
    /// A client shows it a little in the past, with where its owner then was. Any other is taken as it arrives.
    bool isDelayed = false;
};

/// Whatever a visitor sets is within the range given. A description writes to the state only what a visitor changed, or
/// while it `isReading`, so one that only looks can be given state that is const and shared.
class StateVisitor {
public:
    /// Timers that stand for "long ago" start at a billion, and go on counting.
    static constexpr double widest = 2 * largestNumber;

    virtual ~StateVisitor() = default;

    /// Whether it fills fresh state from a take or a packet, which may hold anything.
    virtual bool isReading() const { return false; }

    virtual void number(std::string_view name, double& value, double least = -widest, double most = widest) = 0;
    virtual void vector(std::string_view name, Vec3& value) = 0;
    virtual void flag(std::string_view name, bool& value) = 0;
    /// A place among `names`, or -1 for none.
    virtual void reference(std::string_view name, int& index, const NameList& names) = 0;
    /// That, for an enum, with all of its `names`. The first is the usual one, and is stored as none.
    virtual void chosen(std::string_view name, int& index, std::span<const std::string_view> names) {
        reference(name, index, names.subspan(1));
    }
    /// The number of something in the level. It changes with the level's order, so comparisons leave it out.
    virtual void placeInLevel(std::string_view name, int& value, int least) { count(name, value, least); }
    // These two are never sent.
    virtual void text(std::string_view /*name*/, std::string& /*value*/) { takeSent(); }
    virtual void any(std::string_view /*name*/, Json& /*value*/) { takeSent(); }

    virtual void group(std::string_view /*name*/, FunctionRef<void()> visitFields) { visitFields(); }
    /// A group of which snapshots carry nothing, and so need not look at.
    virtual void unsent(std::string_view name, FunctionRef<void()> visitFields) { group(name, visitFields); }
    /// A group with a group for each of `names`. A visitor may pass over those that have no state:
    /// `firstWithState` gives the first one from an index on that has, or else their number.
    virtual void each(std::string_view name, const NameList& names, FunctionRef<void(int)> visitItem,
                      FunctionRef<int(int)> firstWithState = {});
    virtual void items(std::string_view name, size_t count, size_t most, FunctionRef<void(size_t)> resize,
                       FunctionRef<void(size_t)> visitItem);

    /// Reading, it is an error if the group lacks this field.
    virtual void require(std::string_view /*name*/) {}
    /// Reading, reports that a field is wrong.
    virtual void refuse(std::string_view /*name*/, std::string_view /*problem*/) {}

    /// Has snapshots carry the next field, as in `v.sent().number("stamina", actor.stamina)`.
    StateVisitor& sent(const Sent& how = {}) {
        sent_ = &how;
        return *this;
    }

    template <class Whole>
    void count(std::string_view name, Whole& value, double least = 0, double most = largestNumber) {
        auto wide = static_cast<double>(value);
        number(name, wide, least, most);
        update(value, static_cast<Whole>(wide));
    }

    /// `names` are in the enum's order.
    template <class Enum>
    void choice(std::string_view name, Enum& value, std::initializer_list<std::string_view> names) {
        choiceAmong(name, value, names);
    }
    template <class Enum>
    void choiceAmong(std::string_view name, Enum& value, std::span<const std::string_view> names) {
        int index = static_cast<int>(value) - 1;
        chosen(name, index, names);
        update(value, static_cast<Enum>(index + 1));
    }

    /// A flag that is part of something larger.
    void bit(std::string_view name, bool isSet, FunctionRef<void(bool)> set) {
        bool now = isSet;
        flag(name, now);
        if (now != isSet)
            set(now);
    }

    /// `each`, for a list in which few have any state.
    template <class HasState>
    void sparse(std::string_view name, const NameList& names, FunctionRef<void(int)> visitItem, HasState hasState) {
        each(name, names, visitItem, [&](int index) {
            while (index < names.size() && !hasState(index))
                ++index;
            return index;
        });
    }

    template <class Item, class VisitItem>
    void list(std::string_view name, std::vector<Item>& all, size_t most, VisitItem visitItem) {
        items(
            name, all.size(), most, [&](size_t size) { all.resize(size); },
            [&](size_t index) { visitItem(all[index]); });
    }

protected:
    /// Calls `visit(index)` for those that `each` says have state.
    template <class Visit>
    static void forEachWithState(const NameList& names, FunctionRef<int(int)> firstWithState, Visit visit) {
        for (int index = 0; (index = firstWithState ? firstWithState(index) : index) < names.size(); ++index)
            visit(index);
    }

    /// How the field at hand is sent, if it is. Whoever asks must do so for every field.
    const Sent* takeSent() { return std::exchange(sent_, nullptr); }

private:
    template <class Value>
    static void update(Value& value, Value now) {
        if (value != now)
            value = now;
    }

    const Sent* sent_ = nullptr; ///< It lasts until the end of the statement that visits its field.
};

} // namespace stirrup
