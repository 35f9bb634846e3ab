#include "core/gameplay/montage.h"

#include "core/assets/names.h"

#include <fmt/format.h>

namespace stirrup {

void Montage::check(Checker& checker) const {
    for (int i = 0; i < std::ssize(sections); ++i) {
        const std::string& name = sections[i].name;
        if (const int first = indexOfName(std::span(sections).first(i), name, &MontageSection::name);
            first >= 0 && !name.empty() && namesClash(sections[first].name, name))
            checker.inside(fmt::format("sections/{}", i))
                .error("name", "duplicate-name",
                       fmt::format("section {} is named {} too. Rename one of them.", first + 1, inQuotes(name)));
        if (const std::string& next = sections[i].next;
            !next.empty() && indexOfName(sections, next, &MontageSection::name) < 0)
            checker.inside(fmt::format("sections/{}", i))
                .warning("next", "missing-section",
                         fmt::format("this montage has no section {}, so nothing follows.{}", inQuotes(next),
                                     suggestOrList(next, namesIn(sections, &MontageSection::name))));
    }
}

} // namespace stirrup
