#include "core/assets/catalog.h"

#include "core/assets/name_id.h"
#include "core/assets/names.h"

#include <algorithm>

namespace stirrup {

Catalog::Catalog(std::vector<Entry> entries) : entries_(std::move(entries)) {
    std::ranges::stable_sort(entries_, {}, &Entry::name);
    std::unordered_map<std::string_view, int> counts;
    for (size_t i = 0; i < entries_.size(); ++i) {
        Entry& entry = entries_[i];
        std::vector<size_t>& sharing = byName_[foldName(entry.name)];
        const bool isFirst =
            std::ranges::none_of(sharing, [&](size_t other) { return idOf(entries_[other].name) == idOf(entry.name); });
        sharing.push_back(i);
        entry.index = isFirst && !entry.type.empty() ? counts[entry.type]++ : -1;
        for (const std::string& former : entry.formerNames)
            if (std::vector<size_t>& owners = byFormerName_[foldName(former)]; owners.empty() || owners.back() != i)
                owners.push_back(i);
    }
}

std::vector<size_t> Catalog::lookUp(std::string_view name) const {
    const std::string folded = foldName(name);
    if (const auto found = byName_.find(folded); found != byName_.end()) {
        std::vector<size_t> nearest = found->second;
        std::erase_if(nearest, [&](size_t i) { return idOf(entries_[i].name) != idOf(name); });
        return nearest.empty() ? found->second : nearest;
    }
    const auto former = byFormerName_.find(folded);
    return former != byFormerName_.end() ? former->second : std::vector<size_t>();
}

const Catalog::Entry* Catalog::find(std::string_view name) const {
    const auto found = lookUp(name);
    return found.empty() ? nullptr : &entries_[found.front()];
}

std::vector<const Catalog::Entry*> Catalog::allNamed(std::string_view name) const {
    std::vector<const Entry*> sharing;
    for (const size_t i : lookUp(name))
        sharing.push_back(&entries_[i]);
    return sharing;
}

std::vector<std::string_view> Catalog::namesOfType(std::string_view type) const {
    std::vector<std::string_view> names;
    for (const Entry& entry : entries_)
        if (entry.type == type && entry.index >= 0)
            names.emplace_back(entry.name);
    return names;
}

} // namespace stirrup
