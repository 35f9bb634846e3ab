#pragma once

#include "core/animation/compiled_rider.h"
#include "core/assets/json.h"
#include "core/world/level/model.h"

#include <map>

namespace stirrup {

/// What a bundle carries in place of the mesh and clip files that its assets point to.
struct Embedded {
    /// By the level's path and the object's place in it.
    std::map<std::pair<std::string, int>, std::shared_ptr<const Model>> models;
    /// By folded name. Null hides the built-in clip of that name, as a broken file did.
    std::map<std::string, std::shared_ptr<const Clip>> clips;
    /// By the rider's path. They have joints, and no skin.
    std::map<std::string, std::shared_ptr<const Figure>> figures;
    /// By the rider's path: the names that its motions were chosen from.
    std::map<std::string, ClipOffer> offers;
};

/// With every number exact.
Json writeEmbedded(const Embedded& embedded);

/// Throws FileError. Whatever it gives is safe to run.
Embedded readEmbedded(const Json& tree);

} // namespace stirrup
