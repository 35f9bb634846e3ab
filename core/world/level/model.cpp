#include "core/world/level/model.h"

#include "core/assets/count_text.h"

#include <algorithm>
#include <fmt/format.h>

namespace stirrup {

void limitPlacedParts(std::span<std::shared_ptr<const Model>> models, Checker checker) {
    constexpr double mostParts = 2'000'000;
    double parts = 0;
    for (const std::shared_ptr<const Model>& model : models)
        parts += model ? static_cast<double>(model->parts.size()) : 0;
    if (parts <= mostParts)
        return;
    checker.error("objects", "too-many",
                  fmt::format("the level's meshes have {} nodes between them, but the limit is {}. Place fewer, or "
                              "join the nodes in their files.",
                              writeCount(parts), writeCount(mostParts)));
    std::ranges::fill(models, nullptr);
}

} // namespace stirrup
