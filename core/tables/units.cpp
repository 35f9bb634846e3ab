#include "core/tables/units.h"

#include "core/assets/names.h"

#include <array>
#include <fmt/format.h>
#include <numbers>

namespace stirrup {

namespace {

struct SpelledUnit {
    Unit unit;
    std::array<std::string_view, 8> otherSpellings;
};

constexpr auto units = std::to_array<SpelledUnit>({
    {{"s", Quantity::time, 1}, {"sec", "secs", "second", "seconds"}},
    {{"ms", Quantity::time, 0.001}, {"msec", "msecs", "millisecond", "milliseconds"}},
    {{"minutes", Quantity::time, 60}, {"minute", "mins"}},
    {{"cm", Quantity::length, 1}, {"uu", "centimetres", "centimeters"}},
    {{"mm", Quantity::length, 0.1}, {"millimetres", "millimeters"}},
    {{"m", Quantity::length, 100}, {"metre", "metres", "meter", "meters"}},
    {{"km", Quantity::length, 100'000}, {}},
    {{"ft", Quantity::length, 30.48}, {"feet"}},
    {{"cm/s", Quantity::speed, 1}, {"cm/sec", "cmps", "uu/s"}},
    {{"m/s", Quantity::speed, 100}, {"m/sec", "mps", "metrespersecond", "meterspersecond"}},
    {{"km/h", Quantity::speed, 100'000.0 / 3600}, {"kmh", "kph", "km/hr"}},
    {{"mph", Quantity::speed, 44.704}, {}},
    {{"ft/s", Quantity::speed, 30.48}, {}},
    {{"°", Quantity::angle, 1}, {"º", "deg", "degs", "degree", "degrees"}},
    {{"rad", Quantity::angle, 180 / std::numbers::pi}, {"radian", "radians"}},
    {{"%", Quantity::share, 0.01}, {"percent"}},
});

} // namespace

const Unit* findUnit(std::string_view name) {
    const std::string folded = foldName(name);
    std::string_view rest = folded;
    const Unit* unit = takeUnit(rest);
    return rest.empty() ? unit : nullptr;
}

const Unit* takeUnit(std::string_view& folded) {
    if (folded.empty())
        return nullptr;
    const Unit* found = nullptr;
    size_t longest = 0;
    for (const SpelledUnit& known : units) {
        const auto consider = [&](std::string_view spelling) {
            if (spelling.size() > longest && folded.starts_with(spelling)) {
                found = &known.unit;
                longest = spelling.size();
            }
        };
        consider(known.unit.symbol);
        for (const std::string_view spelling : known.otherSpellings)
            consider(spelling);
    }
    folded.remove_prefix(longest);
    return found;
}

double convert(double number, const Unit& from, const Unit& to) {
    if (&from == &to)
        return number;
    const double converted = number * from.size / to.size;
    return parseNumber(fmt::format("{:.14g}", converted)).value_or(converted);
}

} // namespace stirrup
