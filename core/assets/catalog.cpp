#include "core/assets/catalog.h"

#include "core/assets/names.h"

#include <algorithm>

namespace stirrup {

Catalog::Catalog(std::vector<Entry> entries) : entries_(std::move(entries)) {
    std::ranges::stable_sort(entries_, {}, &Entry::name);
    std::unordered_map<std::string_view, int> counts;
    for (size_t i = 0; i < entries_.size(); ++i) {
        Entry& entry = entries_[i];
        std::vector<size_t>& sharing = byName_[foldName(entry.name)];
        sharing.push_back(i);
        entry.index = sharing.size() == 1 && !entry.type.empty() ? counts[entry.type]++ : -1;
        for (const std::string& former : entry.formerNames)
            byFormerName_.emplace(foldName(former), i);
    }
}

const Catalog::Entry* Catalog::find(std::string_view name) const {
    const std::string folded = foldName(name);
    if (const auto found = byName_.find(folded); found != byName_.end())
        return &entries_[found->second.front()];
    const auto renamed = byFormerName_.find(folded);
    return renamed != byFormerName_.end() ? &entries_[renamed->second] : nullptr;
}

std::vector<const Catalog::Entry*> Catalog::allNamed(std::string_view name) const {
    std::vector<const Entry*> sharing;
    if (const auto found = byName_.find(foldName(name)); found != byName_.end())
        for (const size_t i : found->second)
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
