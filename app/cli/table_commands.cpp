#include "app/cli/table_commands.h"

#include "app/cli/commands.h"
#include "core/assets/json_writer.h"
#include "core/assets/names.h"
#include "core/exchange/sheets/table_columns.h"
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <ostream>
#include <utility>

namespace stirrup {

namespace {

double readGiven(std::string_view text, const TableInput& input) {
    if (input.kind == InputKind::number)
        return parseNumberText(text, {.unit = unitOf(input)});
    const auto flag = input.kind == InputKind::boolean ? parseFlagText(text) : std::nullopt;
    return readValue(flag ? Json(*flag) : Json(text), input);
}

/// Throws BadCell.
std::vector<double> readValues(const std::vector<std::string>& arguments, const ConditionTable& table,
                               const Console& console) {
    std::vector<std::optional<double>> given(table.inputs.size());
    for (const std::string_view argument : arguments) {
        const size_t equals = argument.find('=');
        if (equals == std::string_view::npos)
            throw BadCell("bad-argument", fmt::format("{} has no value. Write it as NAME=VALUE.", inQuotes(argument)));
        const std::string_view name = argument.substr(0, equals);
        const int input = indexOfName(table.inputs, name, &TableInput::name);
        // So that all the conditions of a trace's event can be passed on.
        if (input < 0 && indexOfName(conditionsByName(), name, &Choice::name) >= 0)
            console.messages << fmt::format("warning: the table does not ask about {}.\n", name);
        else if (input < 0)
            throw BadCell("unknown-input", fmt::format("the table has no input named {}.{}", inQuotes(name),
                                                       suggestOrList(name, namesIn(table.inputs, &TableInput::name))));
        else if (std::exchange(given[input], readGiven(argument.substr(equals + 1), table.inputs[input])))
            throw BadCell("bad-argument", fmt::format("{} is given twice. Remove one.", inQuotes(name)));
    }
    std::vector<double> values;
    std::vector<std::string> missing;
    for (size_t i = 0; i < given.size(); ++i) {
        values.push_back(given[i].value_or(0));
        if (!given[i])
            missing.push_back(table.inputs[i].name + "=VALUE");
    }
    if (!missing.empty())
        throw BadCell("missing-field", fmt::format("every input needs a value. Add: {}", fmt::join(missing, " ")));
    return values;
}

} // namespace

ExitCode runLookup(const Project& project, const std::string& table, const std::vector<std::string>& values,
                   const Console& console) {
    return withAsset(project, table, ConditionTable::typeName, console, [&](const Asset& asset) {
        const auto& tables = project.definitions().rules->tables;
        const LiveTable& live = *tables[findByName(tables, asset.name)].asset;
        try {
            const auto given = readValues(values, *live.table, console);
            console.results << writeJsonLine(live.table->answerOf(live.index.lookUp(given), given)) << '\n';
        } catch (const BadCell& bad) {
            console.messages << "error: " << bad.what() << '\n';
            return ExitCode::badCommandLine;
        }
        return ExitCode::fine;
    });
}

} // namespace stirrup
