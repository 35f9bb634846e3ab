// A DataTable's CSV or JSON, and the C++ of its row struct.
#pragma once

#include "core/assets/json.h"
#include "core/exchange/unreal/identifiers.h"
#include <map>
#include <vector>

namespace stirrup {

struct RowMember {
    std::string type;
    std::string name;
    /// A comment. Never a text from an asset, which could end it.
    std::string help;
};

struct DataRow {
    std::string name;
    std::vector<std::string> cells;
    /// The cells that hold a list or a struct, by their place, as JSON has them.
    std::map<size_t, Json> nested;
};

struct DataTable {
    /// Without its F.
    std::string structName;
    std::vector<RowMember> members;
    std::vector<DataRow> rows;
};

/// What members must leave to Unreal's generated code.
UniqueNames memberNames();

/// Whether a spreadsheet that opened its CSV would take a text for a formula. Unreal would keep any guard against that.
bool holdsFormula(const DataTable& table);

// Row names are made valid and unique.
std::string writeDataTableCsv(const DataTable& table);
std::string writeDataTableJson(const DataTable& table);

/// With no exponent, which Unreal's text import may not take, and with the digits to read back as the same double.
std::string numberCell(double number);
std::string flagCell(bool flag);

/// `base` may be empty. `methods` goes after the members.
std::string declareStruct(std::string_view name, std::string_view base, const std::vector<RowMember>& members,
                          std::string_view methods = {});

struct EngineEnum {
    /// With its E.
    std::string name;
    std::vector<std::string> values;

    EngineEnum(std::string enumName, const std::vector<std::string_view>& names);
    std::string declaration() const;
};

} // namespace stirrup
