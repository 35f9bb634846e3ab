#include "core/tables/condition_table.h"

#include "core/assets/json_writer.h"
#include "core/assets/name_id.h"
#include "core/assets/names.h"
#include "core/assets/pointer.h"
#include "core/tables/cell.h"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>
#include <utility>

namespace stirrup {
namespace {

/// One slip in a generated table repeats in every row.
constexpr int mostBadCells = 100;

/// Remembers names, and tells when one comes again.
class Seen {
public:
    /// The number that the name was first added with, if it was.
    std::optional<int> add(std::string_view name, int number) {
        const auto [place, isNew] = numbers_.try_emplace(idOf(name), number);
        return isNew ? std::nullopt : std::optional(place->second);
    }

private:
    std::unordered_map<NameId, int> numbers_; ///< As `namesClash` has it.
};

template <class Column>
void checkColumn(Checker checker, const Column& column, bool isEnum, Seen& names) {
    if (column.name.empty())
        checker.error("name", "missing-field", "it has no name. Give it one.");
    else if (indexOfName(builtInColumns, column.name) >= 0)
        checker.error("name", "duplicate-name",
                      fmt::format("every table has a column named {}. Choose another name.", inQuotes(column.name)));
    else if (names.add(column.name, 0))
        checker.error("name", "duplicate-name",
                      fmt::format("an earlier column is named {} too. Rename one of them.", inQuotes(column.name)));
    if (!isEnum)
        return;
    if (column.values.empty())
        checker.error("values", "missing-field", "an enum needs at least one value. List them.");
    Seen values;
    for (const std::string& value : column.values) {
        if (value.empty() || value.find('|') != std::string::npos)
            checker.error("values", "bad-name",
                          fmt::format("{} cannot be a value: in a sheet, an empty cell means any value and | separates "
                                      "values. Rename it.",
                                      inQuotes(value)));
        else if (values.add(value, 0))
            checker.error("values", "duplicate-name",
                          fmt::format("the value {} is listed twice. Remove one.", inQuotes(value)));
    }
}

/// Checks the cells of rows against the columns.
class CellChecker {
public:
    CellChecker(const ConditionTable& table, const Checker& checker) : table_(table), checker_(checker) {}

    void checkWhen(const When& when, const std::string& place, std::string_view field) {
        checkCells(when, table_.inputs, "input", place, field, readCell);
    }

    void checkResult(const TableResult& result, const std::string& place) {
        checkCells(result.outputs, table_.outputs, "output", place, "outputs/", readOutput);
        if (!result.mirrorBy.empty() && badCells_ < mostBadCells)
            checkMirrorBy(result.mirrorBy, checker_.inside(place));
        if (result.montage.name.empty() && !result.section.empty() && !std::exchange(hasLoneSection_, true))
            checker_.inside(place).info("section", "no-montage",
                                        "it has a section but no montage, so the preview plays nothing for it.");
    }

private:
    void checkMirrorBy(const std::string& name, Checker checker) {
        const int input = indexOfName(table_.inputs, name, &TableInput::name);
        if (input >= 0 && mirroringValueOf(table_.inputs[input]) >= 0)
            return;
        ++badCells_;
        if (input < 0)
            checker.error("mirrorBy", "unknown-input",
                          fmt::format("the table has no input named {} to mirror by.{}", inQuotes(name),
                                      suggestOrList(name, namesIn(table_.inputs, &TableInput::name))));
        else
            checker.error("mirrorBy", "no-side",
                          fmt::format("the input {} has no side to mirror by. Choose a bool, or an enum with a value "
                                      "named right.",
                                      inQuotes(name)));
    }

    template <class Column, class Read>
    void checkCells(const When& cells, const std::vector<Column>& columns, std::string_view noun,
                    const std::string& place, std::string_view field, Read read) {
        for (const auto& [name, written] : cells) {
            if (badCells_ >= mostBadCells)
                return;
            try {
                const int column = indexOfName(columns, name, &Column::name);
                if (column < 0)
                    throw BadCell(noun == "input" ? "unknown-input" : "unknown-output",
                                  fmt::format("the table has no {} named {}.{}", noun, inQuotes(name),
                                              columns.empty() ? " Declare it first."
                                                              : suggestOrList(name, namesIn(columns, &Column::name))));
                read(written, columns[column]);
            } catch (const BadCell& bad) {
                ++badCells_;
                checker_.inside(place).error(std::string(field) + pointer::child("", name).substr(1), bad.code,
                                             bad.what());
            }
        }
    }

    const ConditionTable& table_;
    const Checker& checker_;
    int badCells_ = 0;
    bool hasLoneSection_ = false;
};

/// Puts cells in the order of their columns, in canonical form. What makes no sense stays as it is, after them.
template <class Column, class Respell>
void respellCells(Json& cells, const std::vector<Column>& columns, Respell respellCell) {
    if (!cells.isObject() || cells.isRejected)
        return;
    const auto placeOf = [&](const Json::Member& member) {
        return static_cast<size_t>(indexOfName(columns, member.name, &Column::name)); // -1 sorts last.
    };
    Json::Object& members = cells.editMembers();
    for (Json::Member& member : members) {
        if (const size_t place = placeOf(member); place < columns.size()) {
            member.name = columns[place].name;
            try {
                const int line = member.value.line;
                member.value = respellCell(member.value, columns[place]);
                member.value.line = line;
            } catch (const BadCell&) { // The check reports it.
            }
        }
    }
    std::erase_if(members, [](const Json::Member& member) { return member.value.isNull(); });
    if (!std::ranges::is_sorted(members, {}, placeOf))
        std::ranges::stable_sort(members, {}, placeOf);
}

void respellWhen(Json& when, const ConditionTable& columns) {
    respellCells(when, columns.inputs,
                 [](const Json& cell, const TableInput& input) { return writeCell(readCell(cell, input), input); });
}

void respellRow(Json& row, const ConditionTable& columns) {
    if (!row.isObject())
        return;
    for (Json::Member& member : row.editMembers()) {
        if (member.name == "when")
            respellWhen(member.value, columns);
        else if (member.name == "outputs")
            respellCells(member.value, columns.outputs, readOutput);
    }
    std::erase_if(row.editMembers(), [](const Json::Member& member) {
        return (member.name == "when" || member.name == "outputs") && member.value == Json(Json::Object{});
    });
}

template <class Column>
Column columnOf(const Json& declared) {
    Column column{declared["name"].text()};
    column.kind = static_cast<decltype(column.kind)>(
        std::max(indexOfName(choicesOf(column.kind), declared["kind"].text(), &Choice::name), 0));
    for (const Json& value : declared["values"].items())
        column.values.push_back(value.text());
    return column;
}

} // namespace

std::string ConditionTable::nameOfRow(int row) const {
    return rows[row].name.empty() ? fmt::format("Row {}", row + 1) : rows[row].name;
}

Json ConditionTable::answerOf(int row, std::span<const double> values) const {
    const TableResult* result = resultOf(row);
    const auto nameOrNull = [](const std::string& name) { return name.empty() ? Json() : Json(name); };
    Json answer = Json::Object{{"row", row >= 0 ? Json(nameOfRow(row)) : Json()},
                               {"montage", result ? nameOrNull(result->montage.name) : Json()},
                               {"section", result ? nameOrNull(result->section) : Json()},
                               {"transitionTime", result ? Json(result->transitionTime) : Json()}};
    if (result && result->controlReturnTime)
        answer.set("controlReturnTime", *result->controlReturnTime);
    if (result && (result->mirrored || !result->mirrorBy.empty()))
        answer.set("mirrored", isMirrored(*result, values));
    if (result && result->playRate != 1)
        answer.set("playRate", result->playRate);
    if (result && !outputs.empty()) {
        Json& given = answer.set("outputs", {});
        for (const TableOutput& output : outputs)
            given.set(output.name, result->outputs.contains(output.name) ? result->outputs.at(output.name) : Json());
    }
    return answer;
}

int mirroringValueOf(const TableInput& input) {
    if (input.kind == InputKind::boolean)
        return 1;
    return input.kind == InputKind::enumeration ? indexOfName(input.values, "right") : -1;
}

bool ConditionTable::isMirrored(const TableResult& result, std::span<const double> values) const {
    const int input = result.mirrorBy.empty() ? -1 : indexOfName(inputs, result.mirrorBy, &TableInput::name);
    return result.mirrored != (input >= 0 && values[input] == mirroringValueOf(inputs[input]));
}

void ConditionTable::check(Checker& checker) const {
    if (std::ssize(inputs) > mostTableInputs)
        checker.error("inputs", "out-of-range",
                      fmt::format("a table has at most {} inputs. Remove some, or split it.", mostTableInputs));
    Seen names;
    for (int i = 0; i < std::ssize(inputs); ++i) {
        const TableInput& input = inputs[i];
        Checker inner = checker.inside(fmt::format("inputs/{}", i));
        checkColumn(inner, input, input.kind == InputKind::enumeration, names);
        if (input.kind == InputKind::number && input.lowest() > input.highest())
            inner.error("min", "empty-range",
                        fmt::format("its min ({}) is above its max ({}). Swap them.", writeNumber(input.lowest()),
                                    writeNumber(input.highest())));
    }
    for (int i = 0; i < std::ssize(outputs); ++i)
        checkColumn(checker.inside(fmt::format("outputs/{}", i)), outputs[i],
                    outputs[i].kind == OutputKind::enumeration, names);

    CellChecker cells(*this, checker);
    for (int i = 0; i < std::ssize(impossible); ++i) {
        cells.checkWhen(impossible[i], fmt::format("impossible/{}", i), "");
        if (impossible[i].empty())
            checker.inside(fmt::format("impossible/{}", i))
                .warning("", "empty-pattern", "it names no condition, and is left out. Fill it in, or remove it.");
    }
    Seen rowNames;
    int repeats = 0;
    for (int i = 0; i < std::ssize(rows); ++i) {
        const std::string place = fmt::format("rows/{}", i);
        cells.checkWhen(rows[i].when, place, "when/");
        cells.checkResult(rows[i], place);
        if (const auto first = rows[i].name.empty() ? std::nullopt : rowNames.add(rows[i].name, i);
            first && ++repeats <= mostBadCells)
            checker.inside(place).warning("name", "duplicate-row",
                                          fmt::format("row {} is named {} too, so a trace cannot tell them apart. "
                                                      "Rename one of them.",
                                                      *first + 1, inQuotes(rows[i].name)));
    }
    if (fallback)
        cells.checkResult(*fallback, "fallback");
}

void ConditionTable::respell(Json& tree) {
    const ConditionTable columns = columnsOf(tree);
    for (Json::Member& member : tree.editMembers()) {
        if (member.name == "fallback")
            respellRow(member.value, columns);
        else if (member.value.isArray() && (member.name == "rows" || member.name == "impossible"))
            for (Json& item : member.value.editItems())
                (member.name == "rows" ? respellRow : respellWhen)(item, columns);
    }
}

ConditionTable columnsOf(const Json& tree) {
    ConditionTable table;
    for (const Json& declared : tree["inputs"].items()) {
        TableInput& input = table.inputs.emplace_back(columnOf<TableInput>(declared));
        if (declared["min"].isNumber())
            input.min = declared["min"].number();
        if (declared["max"].isNumber())
            input.max = declared["max"].number();
        input.source = declared["source"].text();
        input.action.name = declared["action"].text();
        input.tag = declared["tag"].text();
        input.attribute = declared["attribute"].text();
    }
    for (const Json& declared : tree["outputs"].items())
        table.outputs.push_back(columnOf<TableOutput>(declared));
    return table;
}

} // namespace stirrup
