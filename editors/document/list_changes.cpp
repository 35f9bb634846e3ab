#include "editors/document/list_changes.h"

#include <algorithm>

namespace stirrup {

namespace {

/// With more pairs of items than this between the first change and the last, that whole stretch counts as replaced.
constexpr size_t mostPairs = 4'000'000;

/// The places of the items that both have, in order: their longest common subsequence.
std::vector<std::pair<size_t, size_t>> commonItems(const Json::Array& a, const Json::Array& b) {
    const size_t head = std::ranges::mismatch(a, b).in1 - a.begin();
    const size_t tail = std::mismatch(a.rbegin(), a.rend() - head, b.rbegin(), b.rend() - head).first - a.rbegin();
    const size_t rows = a.size() - head - tail;
    const size_t columns = b.size() - head - tail;
    std::vector<std::pair<size_t, size_t>> common;
    for (size_t i = 0; i < head; ++i)
        common.emplace_back(i, i);
    if (rows * columns <= mostPairs) {
        std::vector longest(rows + 1, std::vector<int>(columns + 1));
        for (size_t i = rows; i-- > 0;)
            for (size_t j = columns; j-- > 0;)
                longest[i][j] = a[head + i] == b[head + j] ? longest[i + 1][j + 1] + 1
                                                           : std::max(longest[i + 1][j], longest[i][j + 1]);
        for (size_t i = 0, j = 0; i < rows && j < columns;) {
            if (a[head + i] == b[head + j])
                common.emplace_back(head + i++, head + j++);
            else
                ++(longest[i + 1][j] >= longest[i][j + 1] ? i : j);
        }
    }
    for (size_t left = tail; left > 0; --left)
        common.emplace_back(a.size() - left, b.size() - left);
    return common;
}

} // namespace

ListChanges changesOf(const Json::Array& before, const Json::Array& after) {
    ListChanges changes{std::vector<const Json*>(before.size()),
                        std::vector<std::vector<const Json*>>(before.size() + 1)};
    // Plain values repeat, so their content tells nothing.
    const bool goesByPlace = before.size() == after.size() && std::ranges::none_of(before, &Json::isObject);
    auto anchors = goesByPlace ? std::vector<std::pair<size_t, size_t>>() : commonItems(before, after);
    anchors.emplace_back(before.size(), after.size());
    size_t from = 0;
    size_t to = 0;
    for (const auto& [nextFrom, nextTo] : anchors) {
        // Between two unchanged items, as many as there were are the same ones, edited.
        const bool areEdits = nextFrom - from == nextTo - to;
        for (; to < nextTo; ++to)
            if (areEdits)
                changes.kept[from++] = &after[to];
            else
                changes.added[nextFrom].push_back(&after[to]);
        if (nextFrom < before.size())
            changes.kept[nextFrom] = &after[to++];
        from = nextFrom + 1;
    }
    return changes;
}

} // namespace stirrup
