#include "core/exchange/sheets/sheet_header.h"

#include "core/assets/ascii.h"
#include "core/assets/names.h"
#include "core/gameplay/conditions.h"
#include "core/project/asset_types.h"
#include <algorithm>
#include <array>
#include <fmt/format.h>

namespace stirrup {

namespace {

constexpr size_t mostRowsAboveHeader = 50;
constexpr size_t longestTitle = 200;

std::string plainTitle(std::string_view title) {
    std::string folded = foldName(title);
    std::erase(folded, '_');
    return folded;
}

/// Unreal puts a b before a bool's name.
std::string_view withoutBoolPrefix(std::string_view title) {
    return title.substr(title.size() > 1 && title[0] == 'b' && isUpper(title[1]) ? 1 : 0);
}

/// "in ms" as "ms".
std::string withoutIn(std::string_view remark) {
    remark = trim(remark);
    return std::string(trim(remark.substr(remark.starts_with("in ") ? 3 : 0)));
}

} // namespace

TitleParts splitTitle(std::string_view title) {
    for (const auto& [open, close] :
         {std::pair<std::string_view, std::string_view>("(", ")"), {"[", "]"}, {"（", "）"}}) {
        const size_t start = title.find(open);
        if (start != std::string_view::npos && start > 0 && title.ends_with(close)) {
            const std::string_view inside = title.substr(start + open.size());
            return {std::string(trim(title.substr(0, start))),
                    withoutIn(inside.substr(0, inside.size() - close.size()))};
        }
    }
    constexpr std::string_view gaps = " _,/\n";
    for (size_t start = 1; start < title.size() && title.size() <= longestTitle; ++start) {
        const bool startsWord = gaps.find(title[start - 1]) != std::string_view::npos ||
                                (isLower(title[start - 1]) && isUpper(title[start]));
        if (const std::string unit = startsWord ? withoutIn(title.substr(start)) : ""; findUnit(unit))
            return {std::string(title.substr(0, title.find_last_not_of(gaps, start - 1) + 1)), unit};
    }
    return {std::string(title), {}};
}

std::string_view conditionOfTitle(std::string_view title) {
    const std::span<const Choice> conditions = conditionsByName();
    const int condition = indexOfName(conditions, plainTitle(withoutBoolPrefix(title)), &Choice::name);
    return condition >= 0 ? conditions[condition].name : std::string_view();
}

bool isKnownTitle(std::string_view title, const ConditionTable& columns) {
    const auto isKnown = [&](std::string_view name) {
        return roleOfTitle(name) || findColumn(name, columns) || !conditionOfTitle(name).empty();
    };
    if (title.empty() || title.size() > longestTitle)
        return false;
    const TitleParts parts = splitTitle(title);
    return isKnown(title) || (parts.name != title && isKnown(parts.name));
}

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
                                                                {"mirrored", mirrored},
                                                                {"mirrorby", mirrorBy},
                                                                {"playrate", playRate},
                                                                {"note", note},
                                                                {"notes", note},
                                                                {"comment", note},
                                                                {"comments", note}};
    const auto found = roles.find(plainTitle(title));
    return found != roles.end() ? std::optional(found->second) : std::nullopt;
}

bool isTitleOfNotes(std::string_view title) {
    constexpr auto endings = std::to_array<std::string_view>(
        {"note", "notes", "comment", "comments", "remark", "remarks", "todo", "to-do", "memo", "feedback"});
    const std::string words = displayName(splitTitle(title).name);
    return indexOfName(endings, words) >= 0 || indexOfName(endings, words.substr(words.find_last_of(" _") + 1)) >= 0;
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
    for (const std::string_view end : {"from", "min", "below", "max", "to"}) {
        if (title.size() <= end.size() || !sameName(title.substr(title.size() - end.size()), end))
            continue;
        title.remove_suffix(end.size());
        return RangeEnd{std::string(title.substr(0, title.find_last_not_of(" _.") + 1)), end == "from" || end == "min"};
    }
    return std::nullopt;
}

std::string whyNoTable(const SheetRow& header) {
    constexpr int fewestFields = 6;
    if (trim(header.at(0)) != "---")
        return {};
    if (indexOfName(header.cells, "Order") >= 0 && indexOfName(header.cells, "bIsFallback") >= 0)
        return "this is a table as it is exported to Unreal, whose masks do not name their values. To edit a table as "
               "a sheet, export it to CSV.";
    for (const AssetType& type : assetTypes()) {
        const auto isField = [&](const std::string& title) { return type.shape->findField(withoutBoolPrefix(title)); };
        if (std::ranges::count_if(header.cells, isField) >= fewestFields)
            return fmt::format("this DataTable holds the settings of assets of type {}, and only condition tables are "
                               "imported from sheets. Edit those assets in Stirrup.",
                               type.name());
    }
    return {};
}

std::optional<HeaderPlace> findHeader(std::string_view text, const ConditionTable& columns) {
    std::optional<HeaderPlace> best;
    std::pair<std::ptrdiff_t, size_t> bestScore{0, std::string::npos};
    for (const char delimiter : {'\t', ';', ','}) {
        const Sheet sheet = splitSheet(text, delimiter, mostRowsAboveHeader);
        for (size_t row = 0; row < sheet.rows.size(); ++row) {
            const std::vector<std::string>& cells = sheet.rows[row].cells;
            const auto known = std::ranges::count_if(cells, [&](const std::string& cell) {
                return cell.size() <= longestTitle && isKnownTitle(unguarded(cell), columns);
            });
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
