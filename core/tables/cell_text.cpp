#include "core/tables/cell_text.h"

#include "core/assets/ascii.h"
#include "core/assets/json_writer.h"
#include "core/assets/names.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

namespace stirrup {
namespace {

struct WrittenNumber {
    std::string digits; ///< With its sign, marks and exponent. Empty if there is no number.
    const Unit* unit = nullptr;
};

/// Reads folded text from its front.
class Scanner {
public:
    explicit Scanner(std::string_view text) : text_(text) {}

    bool isAtEnd() const { return text_.empty(); }
    void skip() { text_.remove_prefix(1); }

    bool take(std::initializer_list<std::string_view> words) {
        const auto* word = std::ranges::find_if(words, [&](std::string_view one) { return text_.starts_with(one); });
        if (word != words.end())
            text_.remove_prefix(word->size());
        return word != words.end();
    }

    WrittenNumber takeNumber(std::string_view marks = ".,") {
        const std::string_view start = text_;
        std::string number = take({"-", "−"}) ? "-" : "";
        take({"+"});
        const auto digitAt = [&](size_t i) { return i < text_.size() && isDigit(text_[i]); };
        size_t end = 0;
        while (digitAt(end) || (digitAt(end + 1) && marks.find(text_[end]) != std::string_view::npos))
            ++end;
        if (end == 0) {
            text_ = start;
            return {};
        }
        if (const size_t sign = text_.substr(end).starts_with("e-") || text_.substr(end).starts_with("e+") ? 1 : 0;
            text_.substr(end).starts_with('e') && digitAt(end + 1 + sign))
            for (end += 1 + sign; digitAt(end);)
                ++end;
        number += text_.substr(0, end);
        text_.remove_prefix(end);
        return {std::move(number), takeUnit(text_)};
    }

private:
    std::string_view text_;
};

/// Such as 1,500 or 12.000: its mark could be either a decimal one or a separator of thousands.
bool couldBeThousands(std::string_view number) {
    number.remove_prefix(number.starts_with('-') ? 1 : 0);
    const size_t mark = number.find_first_of(".,");
    return mark >= 1 && mark <= 3 && number.size() == mark + 4 && number[0] != '0' &&
           std::ranges::count_if(number, isDigit) == std::ssize(number) - 1;
}

double valueOf(std::string number, DecimalMark mark) {
    const bool hasComma = number.find(',') != std::string::npos;
    if (couldBeThousands(number) && (hasComma != (mark == DecimalMark::comma) || mark == DecimalMark::either)) {
        std::string whole = number;
        std::erase_if(whole, [](char c) { return c == ',' || c == '.'; });
        throw BadCell("ambiguous-number",
                      fmt::format("{} could be {} or a number with three decimals. Write it as {}, or with one more "
                                  "decimal.",
                                  inQuotes(number), whole, whole));
    }
    const std::string written = number;
    // With both marks, as in 1,500.5, the last is the decimal one.
    if (const size_t last = number.find_last_of(".,"); hasComma && number.find('.') != std::string::npos)
        std::erase(number, number[last] == ',' ? '.' : ',');
    std::ranges::replace(number, ',', '.');
    if (const auto value = parseNumber(number))
        return *value;
    throw BadCell("wrong-kind", fmt::format("{} is not a number. Write one such as 0.5.", inQuotes(written)));
}

double inTablesUnit(double number, const Unit* written, const NumberStyle& style) {
    const Unit* given = written ? written : style.titleUnit;
    if (!given)
        return number;
    requireConvertible(*given, style.unit);
    return style.unit ? convert(number, *given, *style.unit) : number;
}

/// As `{"from": ..., "below": ...}`, or null if it is no range.
Json scanRange(std::string_view folded, const NumberStyle& style) {
    Scanner scanner(folded);
    Json range;
    const Unit* fromUnit = nullptr;
    const Unit* belowUnit = nullptr;
    const auto takeEnd = [&](std::string_view end, std::string_view marks = ".,") {
        const WrittenNumber number = scanner.takeNumber(marks);
        if (number.digits.empty())
            return false;
        range.set(end, valueOf(number.digits, style.mark));
        (end == "from" ? fromUnit : belowUnit) = number.unit;
        return true;
    };
    bool isRange = false;
    if (scanner.take({"["})) {
        const std::string_view marks = folded.find(';') != std::string_view::npos ? ".," : ".";
        isRange =
            takeEnd("from", marks) && scanner.take({",", ";"}) && takeEnd("below", marks) && scanner.take({")", "["});
    } else if (scanner.take({"(lowerbound=("})) { // Unreal's FFloatRange.
        const auto takeBound = [&](std::string_view end, std::string_view type) {
            const bool isOpen = scanner.take({"type=open"});
            scanner.take({type});
            scanner.take({","});
            const bool isRead = scanner.take({"value="}) ? takeEnd(end, ".") : range.set(end, 0).isNumber();
            if (isOpen)
                range.erase(end);
            return isRead && scanner.take({")"});
        };
        range = Json::Object{};
        isRange = takeBound("from", "type=inclusive") && scanner.take({",upperbound=("}) &&
                  takeBound("below", "type=exclusive") && scanner.take({")"});
    } else if (scanner.take({"("})) { // A struct, as Unreal exports one.
        isRange = scanner.take({"from=", "min="}) && takeEnd("from", ".") && scanner.take({",below=", ",max="}) &&
                  takeEnd("below", ".") && scanner.take({")"});
    } else if (scanner.take({"..<", "...", "..", "…", "<", "below", "under"})) {
        isRange = takeEnd("below");
    } else {
        const bool isOpen = scanner.take({">=", "≥", "from", "atleast"});
        if (!takeEnd("from"))
            return {};
        if (scanner.isAtEnd())
            isRange = isOpen;
        else if (scanner.take({"+", "ormore", "andup"}))
            isRange = true;
        else if (scanner.take(
                     {"tobelow", "to<", "to", "..<", "...", "..", "…", "-", "–", "—", "~", "below", "butbelow"}))
            isRange = takeEnd("below") || folded.ends_with("..");
    }
    if (!isRange || !scanner.isAtEnd())
        return {};
    for (Json::Member& end : range.editMembers()) {
        const Unit* unit = end.name == "from" ? fromUnit : belowUnit;
        if (!unit && !style.titleUnit) // In "5 to 11 m/s", one unit serves both ends.
            unit = fromUnit ? fromUnit : belowUnit;
        end.value = inTablesUnit(end.value.number(), unit, style);
    }
    return range;
}

[[noreturn]] void refuseRange(std::string_view text, const std::string& folded, const TableInput& input) {
    std::string_view cause = "is not a range.";
    if (folded.starts_with("<=") || folded.starts_with("≤") || folded.starts_with('>') || folded.ends_with(']'))
        cause = "cannot be matched: a range includes its start, and never its end.";
    else if (Scanner scanner(folded); !scanner.takeNumber(".").digits.empty() && scanner.isAtEnd())
        cause = "is one number, but numbers are matched by ranges.";
    else if (!folded.starts_with('(') && std::ranges::any_of(folded, isDigit) &&
             folded.find_first_of("-/.") != std::string::npos)
        cause = "is not a range. If it was one, the spreadsheet may have turned it into a date.";
    throw BadCell("bad-range", fmt::format(R"({} {} For {} write one such as "0 to <25", "< 25" or ">= 25".)",
                                           inQuotes(text), cause, inQuotes(input.name)));
}

} // namespace

DecimalMark decimalMarkIn(std::string_view text) {
    const std::string folded = foldName(text);
    if (folded.starts_with('[') || folded.starts_with('('))
        return DecimalMark::unknown;
    for (Scanner scanner(folded); !scanner.isAtEnd();) {
        if (scanner.take({"...", ".."}))
            continue;
        const std::string number = scanner.takeNumber().digits;
        if (number.empty())
            scanner.skip();
        else if (const size_t last = number.find_last_of(".,"); last != std::string::npos && !couldBeThousands(number))
            return number[last] == ',' ? DecimalMark::comma : DecimalMark::point;
    }
    return DecimalMark::unknown;
}

double parseNumberText(std::string_view text, const NumberStyle& style) {
    const std::string folded = foldName(text);
    Scanner scanner(folded);
    const WrittenNumber number = scanner.takeNumber();
    if (number.digits.empty() || !scanner.isAtEnd())
        throw BadCell("wrong-kind", fmt::format("{} is not a number. Write one such as 0.5.", inQuotes(text)));
    return inTablesUnit(valueOf(number.digits, style.mark), number.unit, style);
}

void requireConvertible(const Unit& given, const Unit* wanted) {
    if (wanted && wanted->quantity != given.quantity)
        throw BadCell("wrong-unit",
                      fmt::format("this column is in {}, and {} cannot be converted to that. Correct the unit.",
                                  inQuotes(wanted->symbol), inQuotes(given.symbol)));
    if (!wanted && !given.isStirrups())
        throw BadCell("wrong-unit", fmt::format("the table does not say which unit this column is in, so {} cannot be "
                                                "converted. Write the numbers as your game reads them, with no unit.",
                                                inQuotes(given.symbol)));
}

std::optional<bool> parseFlagText(std::string_view text) {
    constexpr std::array<std::string_view, 26> words{
        "true",       "false", "yes",    "no",     "1",      "0",    "y",     "n",         "on",
        "off",        "wahr",  "falsch", "vrai",   "faux",   "vero", "falso", "verdadero", "falso",
        "verdadeiro", "falso", "waar",   "onwaar", "истина", "ложь", "是",    "否"};
    const int word = indexOfName(words, text);
    return word >= 0 ? std::optional(word % 2 == 0) : std::nullopt;
}

bool isAnyText(std::string_view text) {
    const std::string folded = foldName(text);
    return folded.empty() || folded == "*" || folded == "-" || folded == "any" || folded == "()";
}

std::vector<std::string> splitNames(std::string_view text) {
    text = trim(text);
    const bool hasBars = text.find('|') != std::string_view::npos;
    std::string list(text);
    if (!hasBars) {
        if (text.starts_with('(') && text.ends_with(')'))
            list = text.substr(1, text.size() - 2);
        std::erase(list, '"');
        for (const std::string_view separator : {" or ", " OR ", " Or ", ",", ";", "\n", "，", "、"})
            for (size_t at = 0; (at = list.find(separator)) != std::string::npos;)
                list.replace(at, separator.size(), "|");
    }
    std::vector<std::string> names;
    for (size_t start = 0; start <= list.size();) {
        const size_t end = std::min(list.find('|', start), list.size());
        if (const std::string_view name = trim(std::string_view(list).substr(start, end - start)); !name.empty())
            names.emplace_back(name);
        start = end + 1;
    }
    return names;
}

Cell parseCellText(std::string_view text, const TableInput& input, const NumberStyle& style) {
    if (const int value = indexOfName(input.values, text); value >= 0 && input.kind == InputKind::enumeration)
        return {{value}};
    if (isAnyText(text))
        return {};
    if (input.kind == InputKind::number) {
        const std::string folded = foldName(text);
        const Json range = scanRange(folded, style);
        if (range.isNull())
            refuseRange(trim(text), folded, input);
        return readCell(range, input);
    }
    Json::Array values;
    for (const std::string& name : splitNames(text)) {
        const auto flag = input.kind == InputKind::boolean ? parseFlagText(name) : std::nullopt;
        const size_t scope = name.rfind("::"); // Unreal may write EDirection::Left.
        const bool isScoped = scope != std::string::npos && indexOfName(input.values, name) < 0;
        values.push_back(flag ? Json(*flag) : Json(isScoped ? name.substr(scope + 2) : name));
    }
    return readCell(values, input);
}

std::string cellText(const Cell& cell, const TableInput& input) {
    if (!std::isinf(cell.from))
        return std::isinf(cell.below) ? ">= " + writeNumber(cell.from)
                                      : fmt::format("{} to <{}", writeNumber(cell.from), writeNumber(cell.below));
    if (!std::isinf(cell.below))
        return "< " + writeNumber(cell.below);
    std::vector<std::string_view> names;
    for (const int value : cell.values)
        names.emplace_back(input.kind != InputKind::boolean ? std::string_view(input.values[value])
                           : value != 0                     ? "true"
                                                            : "false");
    return fmt::format("{}", fmt::join(names, " | "));
}

} // namespace stirrup
