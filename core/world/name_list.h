#pragma once

#include <map>
#include <ranges>
#include <span>
#include <string>
#include <vector>

namespace stirrup {

/// The names in a list of texts or of named things. It copies nothing, so the list must outlive it.
class NameList {
public:
    NameList() = default;

    template <std::ranges::contiguous_range Items>
    NameList(const Items& items)
        : items_(std::data(items)), size_(static_cast<int>(std::size(items))),
          nameAt_(&nameAt<std::ranges::range_value_t<Items>>) {}

    int size() const { return size_; }
    std::string_view operator[](int index) const { return nameAt_(items_, index); }

private:
    template <class Item>
    static std::string_view nameAt(const void* items, int index) {
        const Item& item = static_cast<const Item*>(items)[index];
        if constexpr (std::is_convertible_v<const Item&, std::string_view>)
            return item;
        else if constexpr (requires { item.name(); })
            return item.name();
        else
            return item.name;
    }

    const void* items_ = nullptr;
    int size_ = 0;
    std::string_view (*nameAt_)(const void*, int) = nullptr;
};

/// The same, with those of one name told apart: "Bay", "Bay#2", "#1".
inline std::vector<std::string> uniqueNames(const NameList& names) {
    std::map<std::string_view, int> uses;
    std::vector<std::string> unique;
    unique.reserve(names.size());
    for (int index = 0; index < names.size(); ++index) {
        std::string& name = unique.emplace_back(names[index]);
        if (const int use = ++uses[names[index]]; use > 1 || name.empty())
            name += '#' + std::to_string(use);
    }
    return unique;
}

} // namespace stirrup
