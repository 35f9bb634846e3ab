#pragma once

#include <set>
#include <string>
#include <string_view>

namespace stirrup {

/// Letters and digits only, with a capital first: "near object" as "NearObject", and "Ж" as "U0416". It is never a
/// keyword, and never in the capitals of a macro or of an Unreal type's prefix.
std::string toIdentifier(std::string_view name);

/// Names that must differ by more than their letter case, as Unreal's do.
class UniqueNames {
public:
    UniqueNames(std::initializer_list<std::string_view> reserved = {});

    /// With a number after it, if it is taken.
    std::string claim(const std::string& wanted);

private:
    std::set<std::string> taken_;
};

} // namespace stirrup
