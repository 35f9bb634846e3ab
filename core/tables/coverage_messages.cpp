#include "core/assets/json_writer.h"
#include "core/assets/names.h"
#include "core/assets/pointer.h"
#include "core/tables/cell.h"
#include "core/tables/coverage.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

namespace stirrup {
namespace {

/// "a", "a or b", "a, b or c".
std::string listed(const std::vector<std::string>& items, std::string_view last) {
    if (items.size() < 2)
        return items.empty() ? "" : items[0];
    return fmt::format("{} {} {}", fmt::join(items.begin(), items.end() - 1, ", "), last, items.back());
}

std::string plain(const Json& value) {
    return value.isText() ? value.text() : writeJsonLine(value);
}

std::string describeCell(const Cell& cell, const TableInput& input) {
    if (cell.from == input.highest())
        return writeNumber(cell.from);
    std::vector<std::string> parts;
    if (!std::isinf(cell.from))
        parts.push_back("at least " + writeNumber(cell.from));
    if (!std::isinf(cell.below))
        parts.push_back("below " + writeNumber(cell.below));
    for (const int value : cell.values)
        parts.push_back(plain(writeValue(value, input)));
    return listed(parts, cell.values.empty() ? "but" : "or");
}

std::string describeExample(std::span<const double> values, std::span<const TableInput> inputs) {
    std::vector<std::string> parts;
    for (size_t i = 0; i < inputs.size(); ++i)
        parts.push_back(inputs[i].name + '=' + plain(writeValue(values[i], inputs[i])));
    return fmt::format("{}", fmt::join(parts, " "));
}

std::string rowInWords(const ConditionTable& table, int row) {
    const std::string& name = table.rows[row].name;
    return name.empty() ? fmt::format("row {}", row + 1) : fmt::format("row {} ({})", row + 1, name);
}

std::string causeOfDeath(const ConditionTable& table, const Coverage::DeadRow& dead) {
    if (dead.cause == Coverage::Death::outOfRange)
        return "one of its ranges lies outside its input's min and max. Change the range, or the input.";
    if (dead.cause == Coverage::Death::impossible)
        return "all that it matches is listed as impossible. Remove the row, or that pattern.";
    constexpr size_t mostNamed = 4;
    std::vector<std::string> names;
    for (size_t i = 0; i < std::min(dead.earlier.size(), mostNamed); ++i)
        names.push_back(rowInWords(table, dead.earlier[i]));
    if (dead.earlier.size() > mostNamed)
        names.push_back(fmt::format("{} more", dead.earlier.size() - mostNamed));
    return fmt::format("{} {} all that it matches. Move it up, or remove it.", listed(names, "and"),
                       names.size() == 1 ? "already takes" : "together take");
}

} // namespace

std::string describePattern(const Pattern& pattern, std::span<const TableInput> inputs) {
    std::vector<std::string> parts;
    for (size_t i = 0; i < inputs.size(); ++i)
        if (!pattern[i].isAny())
            parts.push_back(fmt::format("{} is {}", inputs[i].name, describeCell(pattern[i], inputs[i])));
    return listed(parts, "and");
}

Json writeValues(std::span<const double> values, std::span<const TableInput> inputs) {
    Json written = Json::Object{};
    for (size_t i = 0; i < inputs.size(); ++i)
        written.set(inputs[i].name, writeValue(values[i], inputs[i]));
    return written;
}

bool isCoverageCode(std::string_view code) {
    return code == "table-gap" || code == "table-dead-row" || code == "table-overlap" || code == "table-unchecked";
}

Diagnostics describeCoverage(const ConditionTable& table, const Coverage& coverage) {
    Diagnostics found;
    const auto add = [&](Severity severity, std::string code, int row, std::string message, Json::Object details) {
        found.push_back({.severity = severity,
                         .code = std::move(code),
                         .pointer = row < 0 ? "/rows" : pointer::child("/rows", row),
                         .message = std::move(message),
                         .details = std::move(details)});
    };
    for (const Coverage::Gap& gap : coverage.gaps) {
        const std::string where = describePattern(gap.pattern, table.inputs);
        const bool isLast = coverage.hasMoreGaps && &gap == &coverage.gaps.back();
        Json when = Json::Object{};
        for (size_t i = 0; i < table.inputs.size(); ++i)
            if (!gap.pattern[i].isAny())
                when.set(table.inputs[i].name, writeCell(gap.pattern[i], table.inputs[i]));
        add(table.fallback ? Severity::info : Severity::warning, "table-gap", -1,
            fmt::format("no row matches {}{}.{}{}", where.empty() ? "anything" : "when ", where,
                        table.fallback ? " The fallback is used there." : " Add a row for that, or a fallback.",
                        isLast ? " There are more gaps than are listed." : ""),
            {{"example", writeValues(gap.example, table.inputs)}, {"when", when}});
    }
    for (const Coverage::DeadRow& dead : coverage.deadRows)
        add(Severity::warning, "table-dead-row", dead.row,
            fmt::format("{} is never chosen: {}", rowInWords(table, dead.row), causeOfDeath(table, dead)),
            {{"row", table.nameOfRow(dead.row)}});
    for (const Coverage::Overlap& overlap : coverage.overlaps)
        add(Severity::info, "table-overlap", overlap.row,
            fmt::format("{} is partly hidden by {}, which has another result and wins at {}.",
                        rowInWords(table, overlap.row), rowInWords(table, overlap.hiddenBy),
                        describeExample(overlap.example, table.inputs)),
            {{"row", table.nameOfRow(overlap.row)},
             {"hiddenBy", table.nameOfRow(overlap.hiddenBy)},
             {"example", writeValues(overlap.example, table.inputs)}});
    if (!coverage.isComplete)
        add(Severity::warning, "table-unchecked", -1,
            fmt::format("the checks stopped early, after {} of {} rows: the table has too many combinations. What they "
                        "found is true, but there may be more gaps and dead rows. Split the table to check it whole.",
                        coverage.rowsChecked, table.rows.size()),
            {});
    return found;
}

} // namespace stirrup
