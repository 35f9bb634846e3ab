#include "core/tables/cell.h"

#include "core/assets/canonical.h"
#include "core/assets/json_writer.h"
#include "core/assets/names.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace stirrup {
namespace {

int placeAmong(const Json& written, const std::vector<std::string>& values, std::string_view column) {
    const std::string name = written.isText() ? written.text() : writeJsonLine(written);
    if (const int place = indexOfName(values, name); place >= 0)
        return place;
    throw BadCell("unknown-value", fmt::format("{} is not one of the values of {}.{}", describeValue(written),
                                               inQuotes(column), suggestOrList(name, namesIn(values))));
}

bool flagOf(const Json& written, std::string_view column) {
    if (const auto flag = asBoolean(written))
        return *flag;
    throw BadCell("unknown-value",
                  fmt::format("{} is {}, but must be true or false.", inQuotes(column), describeValue(written)));
}

double numberOf(const Json& written, std::string_view column) {
    if (const auto number = asNumber(written); number && std::abs(*number) <= largestNumber)
        return *number;
    throw BadCell("wrong-kind", fmt::format("{} has {} where a number must be, such as 0.5, no more than a billion "
                                            "from zero.",
                                            inQuotes(column), describeValue(written)));
}

Cell readRange(const Json& written, const TableInput& input) {
    if (!written.isObject())
        throw BadCell("wrong-kind", fmt::format(R"({} is {}, but a number is matched by a range, such as )"
                                                R"({{"from": 0, "below": 25}}.)",
                                                inQuotes(input.name), describeValue(written)));
    constexpr std::array<std::string_view, 2> ends{"from", "below"};
    Cell cell;
    for (const Json::Member& member : written.members()) {
        const int end = indexOfName(ends, member.name);
        if (end < 0)
            throw BadCell("unknown-field",
                          fmt::format("the range of {} has an unknown field {}.{}", inQuotes(input.name),
                                      inQuotes(member.name), suggestOrList(member.name, ends)));
        double& bound = end == 0 ? cell.from : cell.below;
        if (!std::isinf(bound))
            throw BadCell("duplicate-field", fmt::format("the range of {} has {} twice. Remove one of them.",
                                                         inQuotes(input.name), inQuotes(ends[end])));
        if (!member.value.isNull())
            bound = numberOf(member.value, input.name);
    }
    if (cell.from >= cell.below)
        throw BadCell("empty-range",
                      fmt::format("the range of {} is empty: no number is at least {} and below {}. Raise its end, or "
                                  "lower its start.",
                                  inQuotes(input.name), writeNumber(cell.from), writeNumber(cell.below)));
    return cell;
}

} // namespace

bool Cell::accepts(double value) const {
    return value >= from && value < below && (values.empty() || std::ranges::count(values, value) > 0);
}

Cell readCell(const Json& written, const TableInput& input) {
    if (written.isNull())
        return {};
    if (input.kind == InputKind::number)
        return readRange(written, input);
    Cell cell;
    for (const Json& item : written.isArray() ? std::span(written.items()) : std::span(&written, 1))
        cell.values.push_back(static_cast<int>(readValue(item, input)));
    if (cell.values.empty())
        throw BadCell("empty-range", fmt::format("the list for {} is empty, and so matches nothing. Give it a value, "
                                                 "or leave it out to match anything.",
                                                 inQuotes(input.name)));
    std::ranges::sort(cell.values);
    cell.values.erase(std::unique(cell.values.begin(), cell.values.end()), cell.values.end());
    return cell;
}

Json writeCell(const Cell& cell, const TableInput& input) {
    Json written;
    if (!std::isinf(cell.from))
        written.set("from", cell.from);
    if (!std::isinf(cell.below))
        written.set("below", cell.below);
    if (cell.values.size() == 1)
        return writeValue(cell.values[0], input);
    for (const int value : cell.values)
        written.editItems().push_back(writeValue(value, input));
    return written;
}

std::vector<Cell> readCells(const When& when, std::span<const TableInput> inputs) {
    std::vector<Cell> cells(inputs.size());
    for (const auto& [name, written] : when) {
        const int input = indexOfName(inputs, name, &TableInput::name);
        cells[input] = readCell(written, inputs[input]);
    }
    return cells;
}

Json readOutput(const Json& written, const TableOutput& output) {
    if (written.isNull())
        return {};
    switch (output.kind) {
    case OutputKind::number: return numberOf(written, output.name);
    case OutputKind::boolean: return flagOf(written, output.name);
    case OutputKind::enumeration: return output.values[placeAmong(written, output.values, output.name)];
    case OutputKind::text: break;
    }
    if (written.isArray() || written.isObject())
        throw BadCell("wrong-kind", fmt::format("{} is {}, but must be text in double quotes.", inQuotes(output.name),
                                                describeValue(written)));
    return !written.isText() ? Json(writeJsonLine(written)) : written.text().empty() ? Json() : Json(written.text());
}

double readValue(const Json& written, const TableInput& input) {
    if (input.kind == InputKind::enumeration)
        return placeAmong(written, input.values, input.name);
    if (input.kind == InputKind::boolean)
        return flagOf(written, input.name) ? 1 : 0;
    // However large it is, it is clamped.
    const auto number = asNumber(written);
    return number ? *number : numberOf(written, input.name);
}

Json writeValue(double value, const TableInput& input) {
    if (input.kind == InputKind::enumeration)
        return value >= 0 ? Json(input.values[static_cast<size_t>(value)]) : Json();
    return input.kind == InputKind::boolean ? Json(value != 0) : Json(value);
}

} // namespace stirrup
