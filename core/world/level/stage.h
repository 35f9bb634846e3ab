#pragma once

#include "core/assets/catalog.h"
#include "core/gameplay/conditions.h"
#include "core/movement/step.h"
#include "core/world/level/model.h"

namespace stirrup {

/// A level made ready to play. The default one is an endless floor.
struct Stage : LevelKinds::InStage {
    std::string name;
    std::vector<std::string> formerNames;
    std::shared_ptr<const Level> level = std::make_shared<Level>();
    Scene scene;
    std::vector<OrientedBox> waters;
    Bvh waterTree;
    std::vector<std::string> surfaces; ///< The tag of each object.
    // By their places among the objects.
    std::vector<int> regions;
    std::vector<int> overlapping; ///< The solids that shots overlap.
    std::vector<std::pair<int, WeaponTrace>> tracedVolumes;

    /// What became of one of the level's objects.
    struct Placed {
        OrientedBox extent;
        std::shared_ptr<const Model> model; ///< Of a mesh that loaded.
    };
    std::vector<Placed> placed;

    /// The objects of one of the `LevelKinds`.
    struct OfKind {
        std::vector<int> objects;       ///< Their places in the level.
        std::vector<std::string> names; ///< As a take's state has them, each different.
    };
    std::array<OfKind, LevelKinds::systems.size()> kinds;

    template <class Kind>
    const OfKind& all() const {
        return kinds[LevelKinds::indexOf<Kind>()];
    }

    /// A player who falls below this respawns.
    double killHeight = -std::numeric_limits<double>::infinity();

    Place placeAt(double time, std::span<const Capsule> characters = {}, const Scene* props = nullptr) const {
        return {{{scene, time, characters, props}, waters, nullptr, &waterTree}, surfaces};
    }

    /// Whether the other is an edit or a renaming of this one.
    bool isSameLevelAs(const Stage& other) const;
};

/// `models` and `drives` each have an entry for each object, or none at all.
Stage buildStage(const Catalog::Entry& entry, std::shared_ptr<const Level> level,
                 std::span<const std::shared_ptr<const Model>> models = {},
                 std::span<const std::shared_ptr<const BodyDrive>> drives = {});

} // namespace stirrup
