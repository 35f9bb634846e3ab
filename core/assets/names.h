#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace stirrup {

/// A name as it is compared: without spaces, and in Unicode's caseless form, in which an accent has one spelling.
std::string foldName(std::string_view name);
bool sameName(std::string_view a, std::string_view b);
/// Two names in one list that only folding makes the same, such as "Maße" and "Masse", are each found by their own
/// spelling. They clash only if a game's ids would too.
bool namesClash(std::string_view a, std::string_view b);
std::string_view trim(std::string_view text);

/// The candidate that needs the fewest edits to become `name`. Empty if there are none.
std::string_view nearestName(std::string_view name, std::span<const std::string_view> candidates);

/// ` Did you mean "X"?` if a candidate is close enough to be a typing slip, else nothing.
std::string didYouMean(std::string_view name, std::span<const std::string_view> candidates);

/// That, or else ` Use one of: ...`.
std::string suggestOrList(std::string_view name, std::span<const std::string_view> known);

template <class Items, class NameOf = std::identity>
std::vector<std::string_view> namesIn(const Items& items, NameOf nameOfItem = {}) {
    std::vector<std::string_view> names;
    names.reserve(std::size(items));
    for (const auto& item : items)
        names.emplace_back(std::invoke(nameOfItem, item));
    return names;
}

/// The place of the item with this name, or -1. It tries the exact spelling first: folding is far slower, and
/// canonical files never need it.
template <class Items, class NameOf = std::identity>
int indexOfName(const Items& items, std::string_view name, NameOf nameOfItem = {}) {
    for (int i = 0; i < std::ssize(items); ++i)
        if (std::invoke(nameOfItem, items[i]) == name)
            return i;
    if (std::empty(items))
        return -1;
    const std::string folded = foldName(name);
    for (int i = 0; i < std::ssize(items); ++i)
        if (foldName(std::invoke(nameOfItem, items[i])) == folded)
            return i;
    return -1;
}

/// "holdTimeThreshold" as "Hold Time Threshold", the way that Unreal labels it.
std::string displayName(std::string_view identifier);

/// Text for a message: in quotes, and cut short if it is long.
std::string inQuotes(std::string_view text);

/// A finite number written with a decimal point, whatever the locale.
std::optional<double> parseNumber(std::string_view text);

} // namespace stirrup
