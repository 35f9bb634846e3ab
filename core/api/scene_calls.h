#pragma once

#include "core/gameplay/conditions.h"

#include <memory>

namespace stirrup::api {

/// A game's triangles: a body for each surface tag.
struct Ground {
    Scene scene;
    std::vector<std::string> surfaces;
    std::uint64_t digest = 0;

    Place place() const { return {{{scene}}, surfaces}; }
};

} // namespace stirrup::api

struct StirrupScene {
    std::shared_ptr<const stirrup::api::Ground> ground;
};
