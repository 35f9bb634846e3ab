#include "core/exchange/unreal/data_table.h"

#include "core/assets/json_writer.h"
#include "core/assets/names.h"
#include "core/exchange/sheets/sheet.h"
#include "core/exchange/unreal/placement.h"
#include <algorithm>
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace stirrup {

namespace {

std::string quotedCell(std::string_view text) {
    std::string cell = "\"";
    for (const char c : text)
        cell.append(c == '"' ? 2 : 1, c);
    return cell + '"';
}

/// Unreal warns of a member that a new struct leaves unset.
std::string initializerOf(const std::string& type) {
    if (type == "bool")
        return " = false";
    if (type == "double" || type.starts_with("int"))
        return " = 0";
    if (type.starts_with("FVector"))
        return fmt::format(" = {}::ZeroVector", type);
    return type.starts_with('E') ? fmt::format(" = static_cast<{}>(0)", type) : "";
}

/// Where lists are separated by semicolons, a spreadsheet starts a cell at each of those, and sees no quotes.
bool isFormulaCell(std::string_view text) {
    for (size_t start = 0; start < text.size();) {
        const size_t end = std::min(text.find_first_of(";\t\r\n", start), text.size());
        const std::string_view part = text.substr(start, end - start);
        const bool isNegativeNumber = part == text && part.starts_with('-') && parseNumber(part);
        if (startsLikeFormula(part) && !isNegativeNumber)
            return true;
        start = end + 1;
    }
    return false;
}

Json jsonOfCell(const std::string& cell, const std::string& type) {
    constexpr double largestExact = 0x1p53;
    if (type == "bool")
        return cell == flagCell(true);
    if (type != "double" && !type.starts_with("int"))
        return cell;
    // A wide mask stays text, since JSON's numbers are read as doubles.
    const double number = parseNumber(cell).value_or(0);
    return type == "int64" && number >= largestExact ? Json(cell) : Json(number);
}

} // namespace

UniqueNames memberNames() {
    return {"Name",
            "None",
            "Super",
            "StaticStruct",
            "Matches",
            "Given",
            "Stirrup",
            "OnPostDataImport",
            "OnDataTableChanged",
            "IsDataValid"};
}

bool holdsFormula(const DataTable& table) {
    return std::ranges::any_of(table.rows, [](const DataRow& row) {
        return isFormulaCell(toEngineName(row.name)) || std::ranges::any_of(row.cells, isFormulaCell);
    });
}

std::string writeDataTableCsv(const DataTable& table) {
    std::string csv = "---";
    for (const RowMember& member : table.members)
        csv += ',' + member.name;
    UniqueNames rowNames;
    for (const DataRow& row : table.rows) {
        csv += '\n' + rowNames.claim(toEngineName(row.name));
        for (const std::string& cell : row.cells)
            csv += ',' + quotedCell(cell);
    }
    return csv + '\n';
}

std::string writeDataTableJson(const DataTable& table) {
    UniqueNames rowNames;
    Json::Array rows;
    for (const DataRow& row : table.rows) {
        Json::Object members{{"Name", rowNames.claim(toEngineName(row.name))}};
        for (size_t i = 0; i < row.cells.size(); ++i)
            members.push_back({table.members[i].name, row.nested.contains(i)
                                                          ? row.nested.at(i)
                                                          : jsonOfCell(row.cells[i], table.members[i].type)});
        rows.emplace_back(std::move(members));
    }
    return writeJson(rows);
}

std::string numberCell(double number) {
    constexpr int mostDecimals = 40;
    for (int decimals = 0; decimals < mostDecimals; ++decimals)
        if (std::string text = fmt::format("{:.{}f}", number, decimals); parseNumber(text) == number)
            return text;
    return fmt::format("{:.{}f}", number, mostDecimals);
}

std::string flagCell(bool flag) {
    return flag ? "True" : "False";
}

std::string declareStruct(std::string_view name, std::string_view base, const std::vector<RowMember>& members,
                          std::string_view methods) {
    std::string code = fmt::format("USTRUCT(BlueprintType)\nstruct F{}{}{}\n{{\n\tGENERATED_BODY()\n", name,
                                   base.empty() ? "" : " : public F", base);
    for (const RowMember& member : members) {
        code += member.help.empty() ? "\n" : fmt::format("\n\t/** {} */\n", member.help);
        code += fmt::format("\tUPROPERTY(EditAnywhere, BlueprintReadWrite, Category = \"Stirrup\")\n\t{} {}{};\n",
                            member.type, member.name, initializerOf(member.type));
    }
    return fmt::format("{}{}}};\n\n", code, methods);
}

EngineEnum::EngineEnum(std::string enumName, const std::vector<std::string_view>& names) : name(std::move(enumName)) {
    UniqueNames taken{"True", "False"}; // Unreal's header tool refuses these.
    for (const std::string_view value : names)
        values.push_back(taken.claim(toIdentifier(value)));
}

std::string EngineEnum::declaration() const {
    return fmt::format("UENUM(BlueprintType)\nenum class {} : uint8\n{{\n\t{},\n}};\n\n", name,
                       fmt::join(values, ",\n\t"));
}

} // namespace stirrup
