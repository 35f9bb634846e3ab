#include "core/assets/conflict_markers.h"

#include <algorithm>
#include <array>

namespace stirrup {

int conflictMarkerLine(std::string_view text) {
    // Git's first and last, and Perforce's. A row of equals signs alone may be a sheet's ruler.
    constexpr std::array markers{"<<<<<<< ", "<<<<<<<\n", "<<<<<<<\r", ">>>>>>> ", ">>>> ORIGINAL", "==== THEIRS"};
    for (int line = 1; !text.empty(); ++line) {
        if (std::ranges::any_of(markers, [&](std::string_view marker) { return text.starts_with(marker); }))
            return line;
        size_t end = 0;
        while (end < text.size() && text[end] != '\n' && text[end] != '\r')
            ++end;
        text.remove_prefix(std::min(end + (text.substr(end).starts_with("\r\n") ? 2 : 1), text.size()));
    }
    return 0;
}

} // namespace stirrup
