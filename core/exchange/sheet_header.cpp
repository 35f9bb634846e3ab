#include "core/exchange/sheet_header.h"

#include "core/assets/names.h"
#include "core/gameplay/conditions.h"
#include <algorithm>

namespace stirrup {

namespace {

constexpr size_t mostRowsAboveHeader = 50;

std::string plainTitle(std::string_view title) {
    std::string folded = foldName(title);
    std::erase(folded, '_');
    if (const size_t unit = folded.find('('); unit != std::string::npos && unit > 0 && folded.ends_with(')'))
        folded.erase(unit);
    return folded;
}

bool isKnownTitle(std::string_view title, const ConditionTable& columns) {
    return roleOfTitle(title) || findColumn(title, columns) ||
           indexOfName(choicesOf(Condition{}), title, &Choice::name) >= 0;
}

} // namespace

std::optional<TableColumn::Role> roleOfTitle(std::string_view title) {
    using enum TableColumn::Role;
    static const std::map<std::string, TableColumn::Role> roles{{"name", name},
                                                                {"---", name},
                                                                {"row", name},
                                                                {"rowname", name},
                                                                {"montage", montage},
                                                                {"animmontage", montage},
                                                                {"dismountmontage", montage},
                                                                {"section", section},
                                                                {"sectionname", section},
                                                                {"montagesection", section},
                                                                {"montagesectionname", section},
                                                                {"transitiontime", transitionTime},
                                                                {"controlreturntime", controlReturnTime},
                                                                {"note", note},
                                                                {"notes", note},
                                                                {"comment", note},
                                                                {"comments", note}};
    const auto found = roles.find(plainTitle(title));
    return found != roles.end() ? std::optional(found->second) : std::nullopt;
}

std::optional<TableColumn> findColumn(std::string_view title, const ConditionTable& columns) {
    const std::string plain = plainTitle(title);
    for (const std::string_view name : {title, std::string_view(plain), title.substr(title.starts_with('b') ? 1 : 0)}) {
        if (const int input = indexOfName(columns.inputs, name, &TableInput::name); input >= 0)
            return TableColumn{TableColumn::Role::input, columns.inputs[input].name, input};
        if (const int output = indexOfName(columns.outputs, name, &TableOutput::name); output >= 0)
            return TableColumn{TableColumn::Role::output, columns.outputs[output].name, output};
    }
    return std::nullopt;
}

std::optional<RangeEnd> rangeEndOfTitle(std::string_view title) {
    for (const std::string_view end : {"from", "min", "below", "max"}) {
        if (title.size() <= end.size() || !sameName(title.substr(title.size() - end.size()), end))
            continue;
        title.remove_suffix(end.size());
        return RangeEnd{std::string(title.substr(0, title.find_last_not_of(" _.") + 1)), end == "from" || end == "min"};
    }
    return std::nullopt;
}

std::optional<HeaderPlace> findHeader(std::string_view text, const ConditionTable& columns) {
    std::optional<HeaderPlace> best;
    std::pair<std::ptrdiff_t, size_t> bestScore{0, std::string::npos};
    for (const char delimiter : {'\t', ';', ','}) {
        const Sheet sheet = splitSheet(text, delimiter, mostRowsAboveHeader);
        for (size_t row = 0; row < sheet.rows.size(); ++row) {
            const std::vector<std::string>& cells = sheet.rows[row].cells;
            const auto known = std::ranges::count_if(
                cells, [&](const std::string& cell) { return isKnownTitle(unguarded(cell), columns); });
            // Of two rows the first, but of two delimiters the one that gives more cells.
            const bool isBetter =
                known > bestScore.first || (best && best->row == row && std::pair(known, cells.size()) > bestScore);
            if (isBetter && !trim(cells.front()).starts_with('(')) {
                best = {delimiter, row, static_cast<int>(known)};
                bestScore = {known, cells.size()};
            }
        }
    }
    return best;
}

} // namespace stirrup
