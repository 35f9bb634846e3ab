#include "core/animation/animation_assets.h"

#include "core/assets/json_writer.h"
#include "core/assets/names.h"

#include <fmt/core.h>

namespace stirrup {

void MontageSection::check(Checker& checker) const {
    if (end && *end <= start)
        checker.error("end", "empty-range",
                      fmt::format("it ends at {} s, which is not after its start at {} s. Move one of them.",
                                  writeNumber(*end), writeNumber(start)));
}

void Montage::check(Checker& checker) const {
    for (int i = 0; i < std::ssize(sections); ++i) {
        const std::string& name = sections[i].name;
        if (const int first = indexOfName(std::span(sections).first(i), name, &MontageSection::name);
            first >= 0 && !name.empty() && namesClash(sections[first].name, name))
            checker.inside(fmt::format("sections/{}", i))
                .error("name", "duplicate-name",
                       fmt::format("section {} is named {} too. Rename one of them.", first + 1, inQuotes(name)));
    }
}

} // namespace stirrup
