#include "core/animation/animation_assets.h"

#include "core/assets/json_writer.h"

#include <fmt/format.h>

namespace stirrup {

void MontageSection::check(Checker& checker) const {
    if (end && *end <= start)
        checker.error("end", "empty-range",
                      fmt::format("it ends at {} s, which is not after its start at {} s. Move one of them.",
                                  writeNumber(*end), writeNumber(start)));
}

} // namespace stirrup
