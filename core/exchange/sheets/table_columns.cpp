#include "core/exchange/sheets/table_columns.h"

#include "core/assets/json_writer.h"
#include "core/assets/names.h"
#include "core/assets/pointer.h"
#include "core/gameplay/live_table.h"
#include "core/project/asset_types.h"
#include "core/tables/cell.h"
#include <fmt/format.h>

namespace stirrup {

namespace {

const Field& resultField(std::string_view name) {
    return *findAssetType(ConditionTable::typeName)->shape->findField("fallback")->shape->findField(name);
}

/// Unreal writes None for no name, and a montage as AnimMontage'/Game/Anims/AM_Dismount.AM_Dismount'.
std::string_view withoutEnginePath(std::string_view text) {
    if (text.find('/') == std::string_view::npos)
        return text;
    text = text.substr(0, text.find_last_not_of("'\"") + 1);
    return text.substr(text.find_last_of("/.") + 1);
}

Json readNumberField(std::string_view text, const TableColumn& column, const NumberStyle& style) {
    const Field& field = resultField(column.name);
    const double number = parseNumberText(text, style);
    if (number < field.min || number > field.max)
        throw BadCell("out-of-range", fmt::format("{} is {}, but must be {}{}.", column.name, writeNumber(number),
                                                  describeRange(field), field.unit.empty() ? "" : " seconds"));
    return number;
}

Json readMirrored(std::string_view text) {
    const std::optional<bool> flag = parseFlagText(text);
    if (!flag)
        throw BadCell("wrong-kind", fmt::format("mirrored is {}, but must be true or false.", inQuotes(text)));
    return *flag;
}

Json readMirrorBy(std::string_view text, const ConditionTable& columns) {
    const int input = indexOfName(columns.inputs, text, &TableInput::name);
    return input >= 0 ? Json(columns.inputs[input].name) : Json(text);
}

Json readOutputText(std::string_view text, const TableOutput& output, const NumberStyle& style) {
    if (output.kind == OutputKind::number)
        return readOutput(parseNumberText(text, style), output);
    const auto flag = output.kind == OutputKind::boolean ? parseFlagText(text) : std::nullopt;
    return readOutput(flag ? Json(*flag) : Json(text), output);
}

Json readText(std::string_view text, const TableColumn& column, const ConditionTable& columns,
              const NumberStyle& style) {
    if (text.empty())
        return {};
    switch (column.role) {
    case TableColumn::Role::input:
        return writeCell(parseCellText(text, columns.inputs[column.index], style), columns.inputs[column.index]);
    case TableColumn::Role::output: return readOutputText(text, columns.outputs[column.index], style);
    case TableColumn::Role::transitionTime:
    case TableColumn::Role::playRate:
    case TableColumn::Role::controlReturnTime: return readNumberField(text, column, style);
    case TableColumn::Role::mirrored: return readMirrored(text);
    case TableColumn::Role::mirrorBy: return readMirrorBy(text, columns);
    case TableColumn::Role::montage: return withoutEnginePath(text);
    default: return text;
    }
}

} // namespace

std::string TableColumn::pointer() const {
    return pointer::child(role == TableColumn::Role::input    ? "/when"
                          : role == TableColumn::Role::output ? "/outputs"
                                                              : "",
                          name);
}

std::vector<TableColumn> gridColumns(const ConditionTable& columns) {
    std::vector<TableColumn> grid{{TableColumn::Role::name, "name"}};
    for (int i = 0; i < std::ssize(columns.inputs); ++i)
        grid.push_back({TableColumn::Role::input, columns.inputs[i].name, i});
    grid.insert(grid.end(), {{TableColumn::Role::montage, "montage"},
                             {TableColumn::Role::section, "section"},
                             {TableColumn::Role::transitionTime, "transitionTime"},
                             {TableColumn::Role::controlReturnTime, "controlReturnTime"}});
    for (int i = 0; i < std::ssize(columns.outputs); ++i)
        grid.push_back({TableColumn::Role::output, columns.outputs[i].name, i});
    grid.insert(grid.end(), {{TableColumn::Role::mirrored, "mirrored"},
                             {TableColumn::Role::mirrorBy, "mirrorBy"},
                             {TableColumn::Role::playRate, "playRate"},
                             {TableColumn::Role::note, "note"}});
    return grid;
}

std::string textIn(const Json& row, const TableColumn& column, const ConditionTable& columns) {
    const Json& value = (column.role == TableColumn::Role::input    ? row["when"]
                         : column.role == TableColumn::Role::output ? row["outputs"]
                                                                    : row)[column.name];
    if (value.isNull())
        return column.role == TableColumn::Role::transitionTime ? writeJsonLine(resultField(column.name).defaultValue)
                                                                : "";
    try {
        if (column.role == TableColumn::Role::input)
            return cellText(readCell(value, columns.inputs[column.index]), columns.inputs[column.index]);
    } catch (const BadCell&) { // The check reports it.
    }
    return value.isText() ? value.text() : writeJsonLine(value);
}

const Unit* unitOf(const TableInput& input) {
    static const Unit* const speed = findUnit("cm/s");
    static const Unit* const angle = findUnit("°");
    if (input.kind != InputKind::number)
        return nullptr;
    const Feed feed = feedOf(input);
    if (feed.from != Feed::From::condition)
        return nullptr;
    if (feed.condition == Condition::speed || feed.condition == Condition::fallSpeed)
        return speed;
    return feed.condition == Condition::slopeAngle ? angle : nullptr;
}

const Unit* unitOf(const TableColumn& column, const ConditionTable& columns) {
    static const Unit* const seconds = findUnit("s");
    if (column.role == TableColumn::Role::input)
        return unitOf(columns.inputs[column.index]);
    const bool isTime =
        column.role == TableColumn::Role::transitionTime || column.role == TableColumn::Role::controlReturnTime;
    return isTime ? seconds : nullptr;
}

void setText(Json& row, const TableColumn& column, const ConditionTable& columns, std::string_view text,
             NumberStyle style) {
    if (const Unit* unit = unitOf(column, columns))
        style.unit = unit;
    Json value = readText(text, column, columns, style);
    if (value.isNull())
        pointer::erase(row, column.pointer());
    else if (column.role == TableColumn::Role::input || column.role == TableColumn::Role::output) {
        // Not by a pointer, which would take a name such as "2" for a list's item.
        pointer::make(row, column.role == TableColumn::Role::input ? "/when" : "/outputs")
            .set(column.name, std::move(value));
    } else
        row.set(column.name, std::move(value));
}

bool holdsNumbers(const TableColumn& column, const ConditionTable& columns) {
    if (column.role == TableColumn::Role::input)
        return columns.inputs[column.index].kind == InputKind::number;
    if (column.role == TableColumn::Role::output)
        return columns.outputs[column.index].kind == OutputKind::number;
    return column.role == TableColumn::Role::transitionTime || column.role == TableColumn::Role::controlReturnTime ||
           column.role == TableColumn::Role::playRate;
}

} // namespace stirrup
