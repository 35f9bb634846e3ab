#include "tests/support/random_table.h"

#include <algorithm>

namespace stirrup::test {

namespace {

Json randomCell(Random& random, const TableInput& input) {
    if (input.kind == InputKind::boolean)
        return random.oneIn(2);
    if (input.kind == InputKind::enumeration) {
        Json::Array values;
        for (const std::string& value : input.values)
            if (random.oneIn(2))
                values.emplace_back(value);
        return values.empty() ? Json(input.values.back()) : Json(values);
    }
    const int from = random.below(16) - 2;
    Json range = Json::Object{{"from", from}, {"below", from + 1 + random.below(5)}};
    if (random.oneIn(2))
        range.erase(random.oneIn(2) ? "from" : "below");
    return range;
}

When randomWhen(Random& random, const ConditionTable& table) {
    When when;
    for (const TableInput& input : table.inputs)
        if (!random.oneIn(3))
            when[input.name] = randomCell(random, input);
    return when;
}

} // namespace

ConditionTable randomTable(Random& random, int mostRows) {
    ConditionTable table;
    for (int i = random.below(4); i >= 0; --i) {
        TableInput input{"input" + std::to_string(i), static_cast<InputKind>(random.below(i < 2 ? 3 : 2))};
        for (int value = random.below(4); value >= 0 && input.kind == InputKind::enumeration; --value)
            input.values.push_back("value" + std::to_string(value));
        if (input.kind == InputKind::number && !random.oneIn(4))
            input.min = 0;
        if (input.kind == InputKind::number && !random.oneIn(4))
            input.max = 9;
        table.inputs.push_back(input);
    }
    for (int i = random.below(3); i > 0; --i)
        table.impossible.push_back(randomWhen(random, table));
    for (int i = random.below(mostRows + 1); i > 0; --i) {
        TableRow& row = table.rows.emplace_back();
        row.when = randomWhen(random, table);
        row.section = random.oneIn(2) ? "A" : "B";
    }
    return table;
}

std::vector<std::vector<double>> allConditions(const ConditionTable& table) {
    std::vector<std::vector<double>> all(1);
    for (const TableInput& input : table.inputs) {
        const bool isNumber = input.kind == InputKind::number;
        const int end = isNumber ? 20 : input.kind == InputKind::boolean ? 2 : static_cast<int>(input.values.size());
        std::vector<std::vector<double>> longer;
        for (const std::vector<double>& start : all)
            for (int value = isNumber ? -3 : 0; value < end; ++value)
                longer.emplace_back(start).push_back(value);
        all = std::move(longer);
    }
    return all;
}

bool matchesByHand(const When& when, const ConditionTable& table, const std::vector<double>& values) {
    for (size_t i = 0; i < values.size(); ++i) {
        const TableInput& input = table.inputs[i];
        const auto found = when.find(input.name);
        if (found == when.end())
            continue;
        const Json& cell = found->second;
        if (input.kind == InputKind::number) {
            const double value = std::clamp(values[i], input.min.value_or(-1e9), input.max.value_or(1e9));
            if ((cell.find("from") && value < cell["from"].number()) ||
                (cell.find("below") && value >= cell["below"].number()))
                return false;
        } else if (const Json value = input.kind == InputKind::boolean
                                          ? Json(values[i] != 0)
                                          : Json(input.values[static_cast<size_t>(values[i])]);
                   cell != value && std::ranges::count(cell.items(), value) == 0) {
            return false;
        }
    }
    return true;
}

int firstMatchByHand(const ConditionTable& table, const std::vector<double>& values) {
    for (int row = 0; row < std::ssize(table.rows); ++row)
        if (matchesByHand(table.rows[row].when, table, values))
            return row;
    return -1;
}

} // namespace stirrup::test
