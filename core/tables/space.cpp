#include "core/tables/space.h"

#include <algorithm>
#include <numeric>

namespace stirrup {

Space::Space(const ConditionTable& table, long long work, const std::atomic<bool>* stop)
    : offsets_{0}, workLeft_(work), stop_(stop) {
    std::vector<Pattern> patterns;
    patterns.reserve(table.impossible.size() + table.rows.size());
    for (const When& when : table.impossible)
        if (!when.empty())
            patterns.push_back(readCells(when, table.inputs));
    firstRow_ = static_cast<int>(patterns.size());
    for (const TableRow& row : table.rows)
        patterns.push_back(readCells(row.when, table.inputs));
    axes_ = cutIntoAxes(table.inputs, patterns);
    for (const Axis& axis : axes_)
        offsets_.push_back(offsets_.back() + (axis.isNumber ? 2 : (axis.size() + 63) / 64));
    for (const TableInput& input : table.inputs)
        highest_.push_back(input.highest());
    everything_ = boxOf(Pattern(axes_.size()));
    for (const Pattern& pattern : patterns)
        add(boxOf(pattern));
}

int Space::add(Box box) {
    patterns_.push_back(std::move(box));
    return static_cast<int>(patterns_.size()) - 1;
}

Space::Box Space::boxOf(const Pattern& pattern) const {
    Box box(offsets_.back());
    for (size_t input = 0; input < axes_.size(); ++input) {
        std::uint64_t* words = box.data() + offsets_[input];
        const Cell& cell = pattern[input];
        const auto add = [&](int value) { words[value / 64] |= std::uint64_t{1} << value % 64; };
        if (axes_[input].isNumber)
            std::tie(words[0], words[1]) = axes_[input].slotsOf(cell);
        else if (cell.isAny())
            for (int value = 0; value < axes_[input].size(); ++value)
                add(value);
        std::ranges::for_each(cell.values, add);
    }
    return box;
}

bool Space::has(const Box& box, int input, int slot) const {
    return (box[offsets_[input] + slot / 64] >> slot % 64 & 1) != 0;
}

Pattern Space::patternOf(const Box& box) const {
    Pattern pattern(axes_.size());
    for (int input = 0; input < std::ssize(axes_); ++input) {
        const Axis& axis = axes_[input];
        Cell& cell = pattern[input];
        if (axis.isNumber) {
            if (const size_t first = box[offsets_[input]]; first > 0)
                cell.from = axis.starts[first];
            if (const size_t end = box[offsets_[input] + 1]; end < axis.starts.size())
                cell.below = axis.starts[end];
        } else if (!covers(box, everything_, input)) {
            for (int slot = 0; slot < axis.size(); ++slot)
                if (has(box, input, slot))
                    cell.values.push_back(slot);
        }
    }
    return pattern;
}

std::vector<double> Space::exampleIn(const Box& box) const {
    const Pattern pattern = patternOf(box);
    std::vector<double> example;
    example.reserve(pattern.size());
    for (size_t input = 0; input < pattern.size(); ++input) {
        const Cell& cell = pattern[input];
        const double lowest = std::max(cell.from, axes_[input].starts.front());
        if (!cell.values.empty())
            example.push_back(cell.values.front());
        else if (lowest == -largestNumber) // An input with no minimum: a number near its range says more.
            example.push_back(std::max(lowest, std::min({0.0, cell.below - 1, highest_[input]})));
        else
            example.push_back(lowest);
    }
    return example;
}

bool Space::touches(const Box& a, const Box& b, int input) const {
    const int first = offsets_[input];
    if (axes_[input].isNumber)
        return std::max(a[first], b[first]) < std::min(a[first + 1], b[first + 1]);
    for (int word = first; word < offsets_[input + 1]; ++word)
        if ((a[word] & b[word]) != 0)
            return true;
    return false;
}

bool Space::covers(const Box& outer, const Box& inner, int input) const {
    const int first = offsets_[input];
    if (axes_[input].isNumber)
        return outer[first] <= inner[first] && outer[first + 1] >= inner[first + 1];
    for (int word = first; word < offsets_[input + 1]; ++word)
        if ((inner[word] & ~outer[word]) != 0)
            return false;
    return true;
}

Space::Box Space::common(Box a, const Box& b) const {
    for (size_t input = 0; input < axes_.size(); ++input) {
        const int first = offsets_[input];
        if (axes_[input].isNumber) {
            a[first] = std::max(a[first], b[first]);
            a[first + 1] = std::min(a[first + 1], b[first + 1]);
        } else {
            for (int word = first; word < offsets_[input + 1]; ++word)
                a[word] &= b[word];
        }
    }
    return a;
}

Space::Box Space::narrowed(Box box, int input, int first, int end) const {
    Pattern pattern(axes_.size());
    Cell& cell = pattern[input];
    if (axes_[input].isNumber) {
        cell.from = axes_[input].starts[first];
        cell.below = end < axes_[input].size() ? axes_[input].starts[end] : cell.below;
    } else {
        cell.values.resize(end - first);
        std::iota(cell.values.begin(), cell.values.end(), first);
    }
    return common(std::move(box), boxOf(pattern));
}

Space::Box Space::cutOff(Box& box, const Box& pattern, int input) const {
    Box outside = box;
    const int first = offsets_[input];
    if (!axes_[input].isNumber) {
        for (int word = first; word < offsets_[input + 1]; ++word) {
            outside[word] &= ~pattern[word];
            box[word] &= pattern[word];
        }
    } else if (pattern[first] > box[first]) {
        box[first] = outside[first + 1] = pattern[first];
    } else {
        box[first + 1] = outside[first] = pattern[first + 1];
    }
    return outside;
}

bool Space::touches(const Box& a, const Box& b) {
    for (int input = 0; input < std::ssize(axes_); ++input, --workLeft_)
        if (!touches(a, b, input))
            return false;
    return true;
}

std::vector<int> Space::touching(const Box& box, int first, int end) {
    std::vector<int> patterns(end - first);
    std::iota(patterns.begin(), patterns.end(), first);
    return touching(box, std::move(patterns));
}

std::vector<int> Space::touching(const Box& box, std::vector<int> patterns) {
    workLeft_ -= std::ssize(patterns);
    std::erase_if(patterns, [&](int pattern) { return !touches(box, patterns_[pattern]); });
    return patterns;
}

/// Splits the box along the edges of the pattern that is nearest to covering it, and tries the outside first.
std::optional<Space::Box> Space::escape(const Box& box, std::vector<int> patterns) {
    struct Part {
        Box box;
        std::vector<int> patterns; ///< Those that touch it.
    };
    const int inputs = static_cast<int>(axes_.size());
    std::vector<Part> parts{{box, std::move(patterns)}};
    while (!parts.empty() && !isSpent()) {
        Part part = std::move(parts.back());
        parts.pop_back();
        if (part.patterns.empty())
            return part.box;

        int fewestEdges = inputs + 1;
        int nearest = 0;
        int cutInput = 0;
        workLeft_ -= 40; // About what the copies cost.
        for (size_t i = 0; i < part.patterns.size() && fewestEdges > 0; ++i) {
            int edges = 0;
            int edgeInput = 0;
            for (int input = 0; input < inputs && edges < fewestEdges; ++input, --workLeft_)
                if (!covers(patterns_[part.patterns[i]], part.box, input) && edges++ == 0)
                    edgeInput = input;
            if (edges < fewestEdges)
                std::tie(fewestEdges, nearest, cutInput) = std::tuple(edges, part.patterns[i], edgeInput);
        }
        if (fewestEdges == 0)
            continue;

        Part outside{cutOff(part.box, patterns_[nearest], cutInput), part.patterns};
        for (Part* half : {&part, &outside}) {
            workLeft_ -= std::ssize(half->patterns);
            std::erase_if(half->patterns, [&](int other) { return !touches(patterns_[other], half->box, cutInput); });
            half->patterns.shrink_to_fit();
            parts.push_back(std::move(*half));
        }
    }
    return std::nullopt;
}

Space::Box Space::widened(Box box, const std::vector<int>& patterns) {
    const int inputs = static_cast<int>(axes_.size());
    for (int input = 0; input < inputs; ++input) {
        const int first = offsets_[input];
        const int end = offsets_[input + 1];
        const Box narrow = box;
        std::copy(everything_.begin() + first, everything_.begin() + end, box.begin() + first);
        for (const int number : patterns) {
            const Box& pattern = patterns_[number];
            if (!touches(box, pattern))
                continue;
            if (!axes_[input].isNumber)
                box = cutOff(box, pattern, input);
            else if (pattern[first] >= narrow[first + 1])
                box[first + 1] = pattern[first];
            else
                box[first] = pattern[first + 1];
        }
    }
    return box;
}

} // namespace stirrup
