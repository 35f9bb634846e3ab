#pragma once

#include "core/world/level/stage.h"
#include <algorithm>
#include <unordered_map>

namespace stirrup {

/// For each of a level's old objects of one kind, its index among the new, or -1: by name and then, if as many are
/// left as before, by their order.
template <class Object, class InStage>
std::vector<int> matchObjects(const Stage& oldStage, const Stage& newStage, std::vector<Object> InStage::*kind) {
    const std::vector<Object>& old = oldStage.*kind;
    const std::vector<Object>& now = newStage.*kind;
    std::vector<int> match(old.size(), -1);
    if (!oldStage.isSameLevelAs(newStage))
        return match;
    std::unordered_map<std::string_view, std::vector<int>> byName;
    for (int to = static_cast<int>(now.size()); to-- > 0;)
        byName[now[to].name].push_back(to);
    std::vector<bool> isTaken(now.size());
    for (size_t from = 0; from < old.size(); ++from) {
        if (std::vector<int>& named = byName[old[from].name]; !named.empty()) {
            isTaken[match[from] = named.back()] = true;
            named.pop_back();
        }
    }
    auto next = isTaken.begin();
    for (int& to : match) {
        if (to < 0 && old.size() == now.size()) {
            next = std::find(next, isTaken.end(), false);
            to = static_cast<int>(next++ - isTaken.begin());
        }
    }
    return match;
}

/// For each new object its old index, or -1.
inline std::vector<int> sourcesOf(const std::vector<int>& match, size_t count) {
    std::vector<int> sources(count, -1);
    for (int from = 0; from < std::ssize(match); ++from)
        if (match[from] >= 0)
            sources[match[from]] = from;
    return sources;
}

} // namespace stirrup
