#pragma once

#include "core/assets/fields.h"

#include <functional>
#include <span>

namespace stirrup {

/// Reads or writes state, field by field, so that one list of a struct's fields serves both ways and every format.
/// Whatever a reader sets is within the range given.
class StateVisitor {
public:
    /// Timers that stand for "long ago" start at a billion, and go on counting.
    static constexpr double widest = 2 * largestNumber;

    virtual ~StateVisitor() = default;

    virtual void number(std::string_view name, double& value, double least = -widest, double most = widest) = 0;
    virtual void vector(std::string_view name, Vec3& value) = 0;
    virtual void flag(std::string_view name, bool& value) = 0;
    /// A place among `names`, or -1 for none.
    virtual void reference(std::string_view name, int& index, std::span<const std::string_view> names) = 0;
    virtual void group(std::string_view name, const std::function<void()>& visitFields) = 0;

    template <class Whole>
    void count(std::string_view name, Whole& value, double least = 0, double most = largestNumber) {
        auto wide = static_cast<double>(value);
        number(name, wide, least, most);
        value = static_cast<Whole>(wide);
    }

    /// `names` are in the enum's order.
    template <class Enum>
    void choice(std::string_view name, Enum& value, std::initializer_list<std::string_view> names) {
        int index = static_cast<int>(value) - 1; // The first is the usual one, and is stored as none.
        reference(name, index, std::span(names).subspan(1));
        value = static_cast<Enum>(index + 1);
    }
};

} // namespace stirrup
