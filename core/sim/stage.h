#pragma once

#include "core/assets/catalog.h"
#include "core/collision/scene.h"
#include "core/sim/level.h"

namespace stirrup {

/// A level made ready to play. The default one is an endless floor.
struct Stage {
    std::string name;
    std::vector<std::string> formerNames;
    std::shared_ptr<const Level> level = std::make_shared<Level>();
    Scene scene;
    /// A player who falls below this respawns.
    double killHeight = -std::numeric_limits<double>::infinity();

    /// Whether the other is an edit or a renaming of this one.
    bool isSameLevelAs(const Stage& other) const;
};

Stage buildStage(const Catalog::Entry& entry, std::shared_ptr<const Level> level);

} // namespace stirrup
