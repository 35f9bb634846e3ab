#include "core/exchange/imported_input.h"

#include "core/assets/names.h"
#include "core/assets/utf8.h"
#include <algorithm>
#include <fmt/format.h>

namespace stirrup {

std::string ImportedInput::claimName(std::string_view wanted) {
    std::string stem;
    for (wanted = trim(wanted); !wanted.empty() && stem.size() < 100;) {
        const char32_t c = takeCharacter(wanted).value_or('_');
        appendCharacter(stem,
                        c < ' ' || std::u32string_view(U"\\/:*?\"<>|.").find(c) != std::u32string_view::npos ? '_' : c);
    }
    const std::string folded = foldName(stem);
    const bool isPort = folded.size() == 4 && (folded.starts_with("com") || folded.starts_with("lpt")) &&
                        folded[3] >= '0' && folded[3] <= '9';
    if (isPort || indexOfName(std::array<std::string_view, 6>{"", "con", "prn", "aux", "nul", "project"}, folded) >= 0)
        stem += '_';
    std::string name = stem;
    for (int number = 2; !claimed_.insert(foldName(name)).second; ++number)
        name = fmt::format("{}_{}", stem, number);
    return name;
}

} // namespace stirrup
