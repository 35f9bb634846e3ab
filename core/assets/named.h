#pragma once

#include <algorithm>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace stirrup {

/// A compiled asset, and the names that it goes by.
template <class Asset>
struct Named {
    std::string name;
    std::vector<std::string> formerNames;
    std::shared_ptr<const Asset> asset;

    const Asset* operator->() const { return asset.get(); }
};

/// The index of the asset with exactly this name, or -1.
template <class Asset>
int findByName(const std::vector<Named<Asset>>& assets, std::string_view name) {
    const auto found = std::ranges::lower_bound(assets, name, std::less<>{}, &Named<Asset>::name);
    return found != assets.end() && found->name == name ? static_cast<int>(found - assets.begin()) : -1;
}

/// Replaces the asset at an index, or adds the next one.
template <class Asset>
void placeAt(std::vector<Named<Asset>>& assets, int index, Named<Asset> asset) {
    (index < std::ssize(assets) ? assets[index] : assets.emplace_back()) = std::move(asset);
}

/// For each old asset its index among the new ones, following a rename or the undoing of one; -1 if it is gone.
template <class Asset>
std::vector<int> matchByName(const std::vector<Named<Asset>>& old, const std::vector<Named<Asset>>& now) {
    std::vector<int> match(old.size(), -1);
    std::vector<bool> isTaken(now.size());
    const auto pair = [&](int from, int to) {
        if (from >= 0 && to >= 0 && match[from] < 0 && !isTaken[to]) {
            match[from] = to;
            isTaken[to] = true;
        }
    };
    for (int i = 0; i < std::ssize(old); ++i)
        pair(i, i < std::ssize(now) && now[i].name == old[i].name ? i : findByName(now, old[i].name));
    for (int i = 0; i < std::ssize(now); ++i)
        for (const std::string& former : now[i].formerNames)
            pair(findByName(old, former), i);
    for (int i = 0; i < std::ssize(old); ++i)
        for (const std::string& former : old[i].formerNames)
            pair(i, findByName(now, former));
    return match;
}

/// The new index of an old one, by what `matchByName` gave. -1 stays -1.
inline int follow(const std::vector<int>& match, int old) {
    return old >= 0 ? match[old] : -1;
}

} // namespace stirrup
