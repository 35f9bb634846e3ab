#pragma once

#include "core/assets/fields.h"
#include "core/assets/json.h"

#include <algorithm>
#include <map>
#include <optional>

namespace stirrup {

inline constexpr int mostTableInputs = 64;

enum class InputKind { enumeration, boolean, number };

constexpr auto choicesOf(InputKind) {
    return std::to_array<Choice>({
        {"enum", "One of a list of names"},
        {"bool", "True or false"},
        {"number", "A number, which rows match by ranges"},
    });
}

struct TableInput {
    std::string name;
    InputKind kind = InputKind::enumeration;
    std::vector<std::string> values;
    std::optional<double> min;
    std::optional<double> max;
    std::string source;
    AssetRef action;
    std::string tag;
    std::string attribute;

    double lowest() const { return min.value_or(-largestNumber); }
    double highest() const { return max.value_or(largestNumber); }
    /// What it is until something sets it.
    double firstValue() const { return kind == InputKind::number ? std::min(std::max(0.0, lowest()), highest()) : 0; }

    static constexpr auto fields = FieldList{
        field("name", &TableInput::name, "What rows call it").names("new").required().headline(),
        field("kind", &TableInput::kind, "What it can be").required().headline(),
        field("values", &TableInput::values, "The names that it can be").names("new").onlyWhen("kind", "enum"),
        field("min", &TableInput::min, "A lower number counts as this").onlyWhen("kind", "number"),
        field("max", &TableInput::max, "A higher number counts as this").onlyWhen("kind", "number"),
        field(
            "source", &TableInput::source,
            "What feeds it in play: a sensed condition, \"tag\", \"attribute\", \"action\" or \"toggle\". Without it, "
            "the condition of its own name, or failing that a toggle")
            .names("source"),
        field("action", &TableInput::action, "The action whose state feeds it")
            .refersTo("inputAction")
            .onlyWhen("source", "action"),
        field("tag", &TableInput::tag, "It is true while this tag is held").names("tag").onlyWhen("source", "tag"),
        field("attribute", &TableInput::attribute, "The attribute whose value feeds it")
            .names("attribute")
            .onlyWhen("source", "attribute"),
    };
};

enum class OutputKind { text, number, boolean, enumeration };

constexpr auto choicesOf(OutputKind) {
    return std::to_array<Choice>({
        {"text", "Any text"},
        {"number", "A number"},
        {"bool", "True or false"},
        {"enum", "One of a list of names"},
    });
}

struct TableOutput {
    std::string name;
    OutputKind kind = OutputKind::text;
    std::vector<std::string> values;

    static constexpr auto fields = FieldList{
        field("name", &TableOutput::name, "What rows call it").names("new").required().headline(),
        field("kind", &TableOutput::kind, "What it can be").headline(),
        field("values", &TableOutput::values, "The names that it can be").names("new").onlyWhen("kind", "enum"),
    };
};

/// A cell for each input that matters, by the input's name.
using When = std::map<std::string, Json>;

/// What a row or the fallback answers.
struct TableResult {
    AssetRef montage;
    std::string section;
    double transitionTime = 0.2;
    std::optional<double> controlReturnTime;
    std::map<std::string, Json> outputs;
    std::string note;
    bool mirrored = false;
    std::string mirrorBy;
    double playRate = 1;

    bool hasManner() const { return mirrored || !mirrorBy.empty() || playRate != 1; }

    static constexpr auto fields = FieldList{
        field("montage", &TableResult::montage, "The montage to play")
            .refersTo("montage")
            .sectionIn("section")
            .mayBeMissing(),
        field("section", &TableResult::section, "Its section. Without it, the first").names("section"),
        field("transitionTime", &TableResult::transitionTime, "How long the section takes to blend in")
            .seconds()
            .between(0, 60),
        field("controlReturnTime", &TableResult::controlReturnTime,
              "When the player has control again. Without it, as the section says")
            .seconds()
            .between(0, 600),
        field("mirrored", &TableResult::mirrored, "Swaps the section's left and right, with those of its windows"),
        field("mirrorBy", &TableResult::mirrorBy,
              "An input that swaps left and right while it is right or true, so that one row serves both sides"),
        field("playRate", &TableResult::playRate, "Multiplies the section's own, and so speeds its windows up too")
            .between(0.01, 100)
            .step(0.01),
        field("outputs", &TableResult::outputs, "A value for each of the table's own outputs"),
        field("note", &TableResult::note, "A note for your team").forTheTeam(),
    };
};

struct TableRow : TableResult {
    std::string name;
    When when;

    static constexpr auto fields = FieldList(
        FieldList{field("name", &TableRow::name, "What traces and messages call it").names("new").headline(),
                  field("when", &TableRow::when,
                        "For each input, a value, a list of values, or a range such as {\"from\": 0, \"below\": 25}. "
                        "An input that is left out matches anything")},
        TableResult::fields);
};

struct ConditionTable {
    static constexpr std::string_view typeName = "conditionTable";
    static constexpr std::string_view help = "Picks an animation by conditions: the first row that matches wins";

    std::string description;
    std::vector<TableInput> inputs;
    std::vector<TableOutput> outputs;
    std::vector<When> impossible;
    std::vector<TableRow> rows;
    std::optional<TableResult> fallback;

    /// What a row answers or, for -1, the fallback. Null if there is none.
    const TableResult* resultOf(int row) const { return row >= 0 ? &rows[row] : fallback ? &*fallback : nullptr; }
    /// A row without a name is "Row 1" and so on.
    std::string nameOfRow(int row) const;
    /// As `stirrup lookup` prints it: `row`, `montage`, `section` and `transitionTime`, each null if there is none.
    /// `values` are those of its inputs.
    Json answerOf(int row, std::span<const double> values) const;
    bool isMirrored(const TableResult& result, std::span<const double> values) const;

    void check(Checker& checker) const;
    static void respell(Json& tree);

    static constexpr auto fields = FieldList{
        descriptionField(&ConditionTable::description),
        field("inputs", &ConditionTable::inputs, "The conditions that rows can ask about"),
        field("outputs", &ConditionTable::outputs, "Further columns that rows answer with, for your game to read"),
        field("impossible", &ConditionTable::impossible,
              "Patterns, written like a row's when, that cannot occur. The checks leave them out"),
        field("rows", &ConditionTable::rows, "In order: the first that matches wins"),
        field("fallback", &ConditionTable::fallback, "The answer when no row matches"),
    };
};

/// The names that an input or an output cannot have, since a sheet gives these columns to every table.
inline constexpr std::array<std::string_view, 6> builtInColumns{"name",           "montage",           "section",
                                                                "transitionTime", "controlReturnTime", "note"};

/// The value with which an input mirrors a row: true, or its value named right. -1 if it has neither.
int mirroringValueOf(const TableInput& input);

/// The inputs and outputs that a canonical tree declares, and nothing else of it. It works on a tree with errors.
ConditionTable columnsOf(const Json& tree);

} // namespace stirrup
