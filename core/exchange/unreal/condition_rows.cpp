#include "core/exchange/unreal/condition_rows.h"

#include "core/assets/names.h"
#include "core/exchange/unreal/test_vectors.h"
#include "core/tables/cell.h"
#include "core/tables/table_index.h"
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace stirrup {

namespace {

constexpr size_t mostMaskBits = 63;
constexpr size_t mostEnumValues = 255;
/// Stands for a range's open end: past anything that a condition is clamped to.
constexpr double openEnd = 10 * largestNumber;

class ConditionWriter {
public:
    ConditionWriter(const Asset& asset, const std::string& firstName, const Placements& places, RowHeader& header,
                    Diagnostics& report)
        : asset_(asset), table_(*asset.as<ConditionTable>()), places_(places), header_(header), report_(report),
          stem_(header.typeNames.claim("Stirrup" + toIdentifier(firstName))) {}

    ConditionRows run() {
        row_ = {{"int32", rowNames_.claim("Order"), "Of the rows that match, the lowest wins"},
                {"FString", rowNames_.claim("Label"), "The row's name in Stirrup"},
                {"bool", rowNames_.claim("bIsFallback"), "It answers when no other row matches"},
                {"TSoftObjectPtr<UAnimMontage>", rowNames_.claim("Montage")},
                {"FName", rowNames_.claim("Section"), "None means the montage's first"},
                {"double", rowNames_.claim("TransitionTime"), "How long the section takes to blend in (s)"},
                {"bool", rowNames_.claim("bHasControlReturnTime"), "Otherwise the section says"},
                {"double", rowNames_.claim("ControlReturnTime"), "When the player has control again (s)"},
                {"FString", rowNames_.claim("Note")}};
        const std::vector<RowMember> expected{
            {"int32", conditionNames_.claim("ExpectedOrder"), "The Order of the row that wins, or -1"}};
        for (const TableInput& input : table_.inputs)
            addInput(input);
        for (const TableOutput& output : table_.outputs)
            addOutput(output);
        const std::string mirrorTest = hasManners_ ? addManners() : "";

        const std::string conditions = header_.typeNames.claim(stem_ + "Conditions");
        ConditionRows rows{{header_.typeNames.claim(stem_ + "Row"), row_},
                           {header_.typeNames.claim(stem_ + "TestVector"), conditions_}};
        rows.lookup = "Find" + rows.table.structName;
        rows.testVectors.members.push_back(expected.front());
        header_.code += declareStruct(conditions, "TableRowBase", conditions_);
        header_.code += declareStruct(rows.testVectors.structName, conditions, expected);
        header_.code += declareStruct(
            rows.table.structName, "TableRowBase", row_,
            fmt::format("\n\tbool Matches(const F{}& {}) const\n\t{{\n\t\treturn {};\n\t}}\n", conditions,
                        tests_.empty() ? "" : "Given",
                        tests_.empty() ? "true" : fmt::format("{}", fmt::join(tests_, "\n\t\t\t&& "))) +
                (hasManners_ ? fmt::format("\n\tbool IsMirrored(const F{}& {}) const\n\t{{\n\t\treturn {};\n\t}}\n",
                                           conditions, sides_.empty() ? "" : "Given", mirrorTest)
                             : ""));
        header_.code += fmt::format("inline const F{0}* {1}(const UDataTable& Table, const F{2}& Given)\n{{\n"
                                    "\treturn Stirrup::FirstMatch<F{0}>(Table, Given);\n}}\n\n",
                                    rows.table.structName, rows.lookup, conditions);
        header_.code += blueprintLookup(rows, conditions);

        for (int i = 0; i < std::ssize(table_.rows); ++i)
            rows.table.rows.push_back(rowOf(i, table_.nameOfRow(i), table_.rows[i], table_.rows[i].when));
        if (table_.fallback)
            rows.table.rows.push_back(rowOf(std::ssize(table_.rows), "Fallback", *table_.fallback, {}));
        addTestVectors(rows.testVectors);
        return rows;
    }

private:
    std::string blueprintLookup(const ConditionRows& rows, const std::string& conditions) {
        return fmt::format(
            "UCLASS()\nclass U{0} : public UBlueprintFunctionLibrary\n{{\n\tGENERATED_BODY()\n\npublic:\n"
            "\t/** False if no row matches and the table has no fallback. */\n"
            "\tUFUNCTION(BlueprintPure, Category = \"Stirrup\")\n"
            "\tstatic bool LookUp{1}(const UDataTable* Table, const F{2}& Given, F{3}& Row, bool& bMirrored)\n\t{{\n"
            "\t\tconst F{3}* Found = Table != nullptr ? {4}(*Table, Given) : nullptr;\n"
            "\t\tRow = Found != nullptr ? *Found : F{3}();\n\t\tbMirrored = {5};\n"
            "\t\treturn Found != nullptr;\n\t}}\n}};\n\n",
            header_.typeNames.claim(stem_ + "Library"), stem_, conditions, rows.table.structName, rows.lookup,
            hasManners_ ? "Found != nullptr && Found->IsMirrored(Given)" : "false");
    }

    /// Tells of a name that a reader would not know by its identifier.
    void noteSpelling(const std::string& name, const std::string& identifier) {
        std::string plain = name;
        std::erase(plain, '_');
        if (!sameName(plain, identifier) && !sameName('b' + plain, identifier))
            report_.push_back({Severity::info,
                               "renamed",
                               asset_.file->path,
                               {},
                               0,
                               fmt::format("{} is {} in C++.", inQuotes(name), identifier)});
    }

    std::string declareEnum(const std::string& column, const std::vector<std::string>& values) {
        const EngineEnum& made =
            enums_.try_emplace(column, 'E' + header_.typeNames.claim(stem_ + toIdentifier(column)), namesIn(values))
                .first->second;
        for (size_t i = 0; i < values.size(); ++i)
            noteSpelling(values[i], made.values[i]);
        header_.code += made.declaration();
        return made.name;
    }

    void addInput(const TableInput& input) {
        const std::string name = toIdentifier(input.name);
        const std::string given = conditionNames_.claim(input.kind == InputKind::boolean ? 'b' + name : name);
        noteSpelling(input.name, given);
        if (input.kind == InputKind::number) {
            const std::string from = rowNames_.claim(name + "From");
            const std::string below = rowNames_.claim(name + "Below");
            conditions_.push_back({"double", given});
            row_.push_back({"double", from, "The lowest number that matches"});
            row_.push_back({"double", below, "The lowest number past those that match"});
            tests_.push_back(fmt::format("Stirrup::InRange(Given.{}, {}, {}, {}, {})", given,
                                         numberCell(input.lowest()), numberCell(input.highest()), from, below));
            return;
        }
        const bool isFlag = input.kind == InputKind::boolean;
        conditions_.push_back({isFlag ? "bool" : declareEnum(input.name, input.values), given});
        if (const int side = mirroringValueOf(input); side >= 0)
            sides_.emplace_back(&input - table_.inputs.data(),
                                fmt::format("static_cast<int32>(Given.{}) == {}", given, side));
        row_.push_back({"int64", rowNames_.claim(name + "Mask"),
                        isFlag ? "1 matches false, 2 true and 3 both" : "Bit n is set if the enum's value n matches"});
        tests_.push_back(fmt::format("Stirrup::InMask(Given.{}, {})", given, row_.back().name));
    }

    void addOutput(const TableOutput& output) {
        const std::string name = toIdentifier(output.name);
        const std::string type = output.kind == OutputKind::enumeration ? declareEnum(output.name, output.values)
                                 : output.kind == OutputKind::number    ? "double"
                                 : output.kind == OutputKind::boolean   ? "bool"
                                                                        : "FString";
        const std::string member = rowNames_.claim(type == "bool" ? 'b' + name : name);
        noteSpelling(output.name, member);
        row_.push_back({"bool", rowNames_.claim("bHas" + name), fmt::format("Whether the row sets {}", member)});
        row_.push_back({type, member});
    }

    /// After the outputs, which so keep their names. Returns the body of IsMirrored.
    std::string addManners() {
        const std::string mirrored = rowNames_.claim("bMirrored");
        const std::string by = rowNames_.claim("MirrorBy");
        row_.push_back({"bool", mirrored, "Call IsMirrored, which also looks at the conditions"});
        row_.push_back({"int32", by, "The condition that swaps left and right, counted from 0, or -1"});
        row_.push_back({"double", rowNames_.claim("PlayRate"), "Multiplies the section's own"});
        std::string swaps = "false";
        for (const auto& [input, test] : sides_)
            swaps += fmt::format("\n\t\t\t|| ({} == {} && {})", by, input, test);
        return fmt::format("{} != ({})", mirrored, swaps);
    }

    std::string outputCell(const Json& value, const TableOutput& output) const {
        switch (output.kind) {
        case OutputKind::number: return numberCell(value.number());
        case OutputKind::boolean: return flagCell(value.boolean());
        case OutputKind::enumeration:
            return enums_.at(output.name).values[std::max(indexOfName(output.values, value.text()), 0)];
        case OutputKind::text: break;
        }
        return value.text();
    }

    DataRow rowOf(int order, const std::string& name, const TableResult& result, const When& when) const {
        DataRow row{name,
                    {std::to_string(order), name, flagCell(order == std::ssize(table_.rows)),
                     result.montage.index >= 0 ? softPathOf(result.montage.name, places_) : "",
                     result.section.empty() ? "None" : result.section, numberCell(result.transitionTime),
                     flagCell(result.controlReturnTime.has_value()), numberCell(result.controlReturnTime.value_or(0)),
                     result.note}};
        const std::vector<Cell> cells = readCells(when, table_.inputs);
        for (size_t i = 0; i < cells.size(); ++i) {
            const TableInput& input = table_.inputs[i];
            if (input.kind == InputKind::number) {
                row.cells.push_back(numberCell(std::max(cells[i].from, -openEnd)));
                row.cells.push_back(numberCell(std::min(cells[i].below, openEnd)));
                continue;
            }
            std::uint64_t mask = 0;
            for (int value = 0; value < (input.kind == InputKind::boolean ? 2 : std::ssize(input.values)); ++value)
                mask |= static_cast<std::uint64_t>(cells[i].accepts(value)) << value;
            row.cells.push_back(std::to_string(mask));
        }
        for (const TableOutput& output : table_.outputs) {
            const auto found = result.outputs.find(output.name);
            const Json value = found != result.outputs.end() ? readOutput(found->second, output) : Json();
            row.cells.push_back(flagCell(!value.isNull()));
            row.cells.push_back(outputCell(value, output));
        }
        if (hasManners_)
            row.cells.insert(row.cells.end(),
                             {flagCell(result.mirrored),
                              std::to_string(indexOfName(table_.inputs, result.mirrorBy, &TableInput::name)),
                              numberCell(result.playRate)});
        return row;
    }

    void addTestVectors(DataTable& vectors) const {
        const TableIndex index(table_);
        for (const std::vector<double>& values : testVectorsOf(table_, index)) {
            DataRow row{fmt::format("Case_{}", vectors.rows.size() + 1)};
            for (size_t i = 0; i < values.size(); ++i) {
                const TableInput& input = table_.inputs[i];
                row.cells.push_back(input.kind == InputKind::number ? numberCell(values[i])
                                    : input.kind == InputKind::boolean
                                        ? flagCell(values[i] != 0)
                                        : enums_.at(input.name).values[static_cast<size_t>(values[i])]);
            }
            const int winner = index.lookUp(values);
            row.cells.push_back(std::to_string(winner < 0 && table_.fallback ? std::ssize(table_.rows) : winner));
            vectors.rows.push_back(std::move(row));
        }
    }

    const Asset& asset_;
    const ConditionTable& table_;
    const Placements& places_;
    RowHeader& header_;
    Diagnostics& report_;
    std::string stem_;
    UniqueNames rowNames_ = memberNames();
    UniqueNames conditionNames_ = memberNames();
    std::vector<RowMember> row_;
    std::vector<RowMember> conditions_;
    std::vector<std::string> tests_;
    bool hasManners_ =
        std::ranges::any_of(table_.rows, &TableResult::hasManner) || (table_.fallback && table_.fallback->hasManner());
    std::vector<std::pair<std::ptrdiff_t, std::string>> sides_; ///< The inputs that can mirror, and when they do.
    std::map<std::string, EngineEnum> enums_;                   ///< By column.
};

} // namespace

std::optional<ConditionRows> conditionRowsOf(const Asset& asset, const Project& project, const Placements& places,
                                             RowHeader& header, Diagnostics& report) {
    const auto fits = [&](const auto& column, size_t most) {
        if (column.kind != decltype(column.kind)::enumeration || column.values.size() <= most)
            return true;
        report.push_back({Severity::warning,
                          "left-out",
                          asset.file->path,
                          {},
                          0,
                          fmt::format("the table is left out, since {} has more than the {} values that its column "
                                      "can hold. Split it.",
                                      inQuotes(column.name), most)});
        return false;
    };
    const auto table = asset.as<ConditionTable>();
    if (!std::ranges::all_of(table->inputs, [&](const TableInput& input) { return fits(input, mostMaskBits); }) ||
        !std::ranges::all_of(table->outputs, [&](const TableOutput& output) { return fits(output, mostEnumValues); }))
        return std::nullopt;
    // By its first name, so that a designer's rename does not break the game's code.
    return ConditionWriter(asset, firstNameOf(asset, project), places, header, report).run();
}

} // namespace stirrup
