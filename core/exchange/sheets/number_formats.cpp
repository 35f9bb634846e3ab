#include "core/exchange/sheets/number_formats.h"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <fmt/format.h>

namespace stirrup {

NumberLook lookOfFormat(int id, std::string_view code) {
    if (code.empty()) {
        const auto isAmong = [id](int first, int last) { return id >= first && id <= last; };
        if (isAmong(14, 22) || isAmong(27, 36) || isAmong(45, 47) || isAmong(50, 58))
            return NumberLook::date;
        return isAmong(9, 10) ? NumberLook::percent : NumberLook::plain;
    }
    for (size_t at = 0; at < code.size(); ++at) {
        const char sign = code[at];
        if (sign == '"' || sign == '[') // Text such as " ms", or a colour.
            at = std::min(code.find(sign == '"' ? '"' : ']', at + 1), code.size());
        else if (sign == '\\' || sign == '_' || sign == '*')
            ++at;
        else if (sign == '%')
            return NumberLook::percent;
        else if (std::string_view("dmyhDMYH").find(sign) != std::string_view::npos)
            return NumberLook::date;
    }
    return NumberLook::plain;
}

std::string textOfNumber(double number, NumberLook look) {
    using namespace std::chrono;
    constexpr double lastDay = 2'958'465; // 31 December 9999.
    // Excel shows 15 digits, and stores 17.
    if (look == NumberLook::percent)
        return fmt::format("{:.15g}%", number * 100);
    if (look == NumberLook::plain || number < 0 || number > lastDay)
        return fmt::format("{:.15g}", number);
    if (const long long minutes = std::llround(number * 24 * 60); number < 1)
        return fmt::format("{}:{:02}", minutes / 60, minutes % 60);
    const year_month_day date(sys_days(year(1899) / 12 / 30) + days(static_cast<int>(number)));
    return fmt::format("{}-{:02}-{:02}", static_cast<int>(date.year()), static_cast<unsigned>(date.month()),
                       static_cast<unsigned>(date.day()));
}

} // namespace stirrup
