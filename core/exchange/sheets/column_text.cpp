#include "core/exchange/sheets/column_text.h"

#include "core/assets/ascii.h"
#include "core/assets/json_writer.h"
#include "core/assets/names.h"
#include "core/exchange/sheets/sheet_header.h"
#include "core/gameplay/conditions.h"
#include "core/gameplay/live_table.h"
#include "core/gameplay/table_templates.h"
#include "core/tables/cell_text.h"
#include <algorithm>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <unordered_set>

namespace stirrup {

namespace {

constexpr size_t mostGuessedValues = 1000;

/// The text before the first colon and that after it.
std::pair<std::string_view, std::string_view> splitAtColon(std::string_view text) {
    const size_t colon = std::min(text.find(':'), text.size());
    return {trim(text.substr(0, colon)), trim(text.substr(std::min(colon + 1, text.size())))};
}

bool isNumber(std::string_view cell, const Unit* unit) {
    try {
        parseNumberText(cell, {.unit = unit});
        return true;
    } catch (const BadCell& bad) {
        return bad.code == "ambiguous-number";
    }
}

bool isRange(std::string_view cell) {
    try {
        parseCellText(cell, {.kind = InputKind::number});
        return true;
    } catch (const BadCell& bad) {
        // One that is written wrongly is to be refused, and not taken for a name.
        const bool compares = cell.starts_with('<') || cell.starts_with('>') || cell.starts_with("≤");
        return bad.code != "bad-range" || (compares && std::ranges::any_of(cell, isDigit));
    }
}

bool isFlags(std::string_view cell) {
    return std::ranges::all_of(splitNames(cell),
                               [](const std::string& name) { return parseFlagText(name).has_value(); });
}

/// Such as "not flat", which no cell can say.
bool isNegation(std::string_view name, std::span<const std::string_view> others) {
    const std::string folded = foldName(name);
    return std::ranges::any_of(std::array<std::string_view, 5>{"not", "except", "!", "!=", "<>"}, [&](auto word) {
        return folded.starts_with(word) && indexOfName(others, folded.substr(word.size())) >= 0;
    });
}

/// Adds the values that the cells name, in the order that they first do.
void addValues(Json& input, std::span<const std::string_view> cells, std::span<const std::string_view> sensed) {
    Json::Array values = input["values"].items();
    std::unordered_set<std::string> seen;
    for (const Json& value : values)
        seen.insert(foldName(value.text()));
    for (const std::string_view cell : cells) {
        for (std::string name : splitNames(cell)) {
            if (const size_t scope = name.rfind("::"); scope != std::string::npos)
                name.erase(0, scope + 2);
            // A slip for a sensed value, or its opposite, is left out, so that its cell is refused.
            if (seen.insert(foldName(name)).second && didYouMean(name, sensed).empty() &&
                !isNegation(name, sensed.empty() ? cells : sensed))
                values.emplace_back(name);
        }
        if (values.size() > mostGuessedValues)
            throw BadCell("too-large", "this new column has more than 1,000 different values, the limit. If it is no "
                                       "condition, move it to the right of the results.");
    }
    input.set("values", values.empty() ? Json::Array{"any"} : std::move(values));
}

} // namespace

std::string declarationText(const DeclaredColumn& column) {
    const Json& fields = column.fields;
    std::vector<std::string> values;
    for (const Json& value : fields["values"].items())
        values.push_back(value.text());
    std::string detail = fmt::format("{}", fmt::join(values, " | "));
    // A lone value needs a bar if it has a comma, or anything else that separates values.
    if (values.size() == 1 && splitNames(detail) != values)
        detail += " |";
    const auto end = [&](std::string_view name) { return fields.find(name) ? writeJsonLine(fields[name]) : "any"; };
    if (fields["kind"].text() == "number")
        detail = fields.find("min") || fields.find("max") ? end("min") + " to " + end("max") : "";
    return fmt::format("{}{}{}{}", column.isOutput ? "output " : "",
                       fields.find("kind") ? fields["kind"].text() : "text", detail.empty() ? "" : ": ", detail);
}

DeclaredColumn readDeclaration(std::string_view name, std::string_view text, const NumberStyle& style) {
    const auto [head, detail] = splitAtColon(text);
    std::string kind = foldName(head);
    DeclaredColumn column{Json::Object{{"name", name}}, kind.starts_with("output")};
    kind.erase(0, column.isOutput ? std::string_view("output").size() : 0);
    if (kind != "enum" && kind != "bool" && kind != "number" && (kind != "text" || !column.isOutput))
        throw BadCell("bad-column", fmt::format(R"({} does not declare a column. Write "bool", "number: 0 to 90", )"
                                                R"("enum: left | right" or "output text".)",
                                                inQuotes(text)));
    column.fields.set("kind", kind);
    if (kind != "number") {
        const std::vector<std::string> values = splitNames(detail);
        column.fields.set("values", Json::Array(values.begin(), values.end()));
    } else if (const std::string range = foldName(detail); !range.empty()) {
        const size_t to = std::min(range.find("to"), range.size());
        for (const auto& [end, number] :
             {std::pair("min", range.substr(0, to)), std::pair("max", range.substr(std::min(to + 2, range.size())))})
            if (!isAnyText(number))
                column.fields.set(end, parseNumberText(number, style));
    }
    return column;
}

std::string sourceText(const Json& input) {
    const std::string& source = input["source"].text();
    for (const std::string_view subject : {actionSource, tagSource, attributeSource})
        if (const Json* named = input.find(subject);
            named && (subject == actionSource || source.empty() || sameName(source, subject)))
            return (source.empty() && subject != actionSource ? std::string(subject) : source) + ": " + named->text();
    return source;
}

void readSource(Json& input, std::string_view text) {
    const auto [source, subject] = splitAtColon(text);
    const int condition = indexOfName(choicesOf(Condition{}), source, &Choice::name);
    constexpr std::array words{actionSource, toggleSource, tagSource, attributeSource};
    const int word = indexOfName(words, source);
    if (condition >= 0)
        input.set("source", choicesOf(Condition{})[condition].name);
    else
        input.set("source", word >= 0 ? Json(words[word]) : Json(source));
    const bool isOfAbilities = sameName(source, tagSource) || sameName(source, attributeSource);
    input.set(isOfAbilities ? words[word] : actionSource, subject);
}

bool beginsAtZero(std::string_view name, std::span<const std::string_view> cells) {
    const Unit* unit = findUnit(splitTitle(name).remark);
    if (unit && unit->quantity == Quantity::angle)
        return false;
    bool hasBothEnds = false;
    for (const std::string_view text : cells) {
        try {
            const Cell cell = parseCellText(text, {.kind = InputKind::number}, {.unit = unit, .titleUnit = unit});
            if (!cell.isAny() && cell.from < 0)
                return false;
            hasBothEnds = hasBothEnds || (!cell.isAny() && !std::isinf(cell.below));
        } catch (const BadCell&) {
            return false; // It is reported when its row is read.
        }
    }
    return hasBothEnds;
}

DeclaredColumn guessColumn(std::string_view name, std::span<const std::string_view> cells, bool isAfterResults) {
    const int condition = indexOfName(conditionsByName(), name, &Choice::name);
    DeclaredColumn column{Json::Object{{"name", name}}, isAfterResults && condition < 0};
    std::vector<std::string_view> given;
    for (const std::string_view cell : cells)
        if (column.isOutput ? !cell.empty() : !isAnyText(cell))
            given.push_back(cell);
    const auto all = [&](auto is) { return !given.empty() && std::ranges::all_of(given, is); };

    const Unit* unit = findUnit(splitTitle(name).remark);
    const bool areNumbers = all([&](std::string_view cell) { return isNumber(cell, unit); });

    std::string_view kind = column.isOutput ? "text" : "enum";
    if (column.isOutput) {
        if (areNumbers)
            kind = "number";
        else if (all([](std::string_view cell) { return parseFlagText(cell).has_value(); }))
            kind = "bool";
    } else if (all(isFlags)) {
        kind = "bool";
    } else if (areNumbers || std::ranges::any_of(given, isRange)) {
        kind = "number";
    }
    column.fields.set("kind", kind);

    if (condition >= 0) {
        // Unless the cells use it for something else, as a direction of north or south.
        const Json sensed = inputFor(static_cast<Condition>(condition));
        const auto names = namesOf(static_cast<Condition>(condition));
        const auto isSensed = [&](std::string_view cell) {
            return std::ranges::any_of(splitNames(cell), [&](const std::string& value) {
                return indexOfName(names, value.substr(value.rfind(':') + 1)) >= 0;
            });
        };
        column.fields.set("name", sensed["name"]);
        if (given.empty() ||
            (names.empty() ? kind == "enum" || sensed["kind"].text() == kind : std::ranges::any_of(given, isSensed)))
            column.fields = sensed;
    }
    if (column.fields["kind"].text() == "enum")
        addValues(column.fields, given,
                  column.fields.find("values") ? namesOf(static_cast<Condition>(condition))
                                               : std::span<const std::string_view>());
    return column;
}

} // namespace stirrup
