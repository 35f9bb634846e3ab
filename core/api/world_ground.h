#pragma once

#include "core/api/loaded_bundle.h"
#include "core/api/scene_calls.h"

#include <stirrup/world.h>

namespace stirrup::api {

/// A StirrupGround, kept so that it can be built again for a new export.
struct GroundPlan {
    NameId level = 0;
    std::shared_ptr<const Ground> scene;
    std::string additions;
    std::vector<std::string> movedBoxes;
};

struct MovedBox {
    NameId name = 0;
    Vec3 center{}; ///< Where the level has it.
    std::shared_ptr<BodyDrive> drive;
};

struct BuiltGround {
    std::shared_ptr<const Stage> stage;
    std::vector<MovedBox> boxes;
    std::uint64_t digest = 0;
};

// Both throw a Failure.
GroundPlan planOf(const StirrupGround* ground);
/// Those of the `earlier` boxes that are still there stay where the game has moved them.
BuiltGround buildGround(const GroundPlan& plan, const LoadedBundle& bundle, std::span<const MovedBox> earlier);

} // namespace stirrup::api
