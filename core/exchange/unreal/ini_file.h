// Unreal's config files, as the editor writes them and as people edit them.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace stirrup {

struct IniLine {
    int number = 0;
    std::string section; ///< Folded, without brackets. Empty before the first.
    char sign = ' ';     ///< Of a list's line: + adds unless it is there, . adds, - removes, ! clears.
    std::string name;    ///< Folded, without an index.
    std::string_view value;
};

/// Calls `take` for each line that sets something.
void forEachIniLine(std::string_view text, const std::function<void(const IniLine&)>& take);

/// A value such as (ActionName="Jump",Key=SpaceBar).
struct IniStruct {
    std::map<std::string, std::string> fields; ///< By folded name, nested ones too.
    std::string fault;                         ///< Why it cannot be read, if so.

    std::string text(const std::string& name) const { return fields.contains(name) ? fields.at(name) : ""; }
};

/// A number with a decimal comma stays one value.
IniStruct parseIniStruct(std::string_view text);

std::optional<bool> parseIniFlag(std::string_view text);
/// Perhaps with an f after it, or a decimal comma.
std::optional<double> parseIniNumber(std::string text);

} // namespace stirrup
