#pragma once

#include "core/assets/name_id.h"
#include "core/project/project.h"

namespace stirrup::api {

/// A bundle, with its names as ids. Immutable.
class LoadedBundle {
public:
    explicit LoadedBundle(Project project);

    const Project& project() const { return project_; }
    const Definitions& definitions() const { return project_.definitions(); }

    /// By its name or a former one. Null if there is none of this type; an empty type accepts any.
    const Catalog::Entry* find(NameId id, std::string_view type) const;

    // These throw a Failure.
    const Catalog::Entry& asset(NameId id, std::string_view type) const;
    Key key(NameId id) const;

private:
    Project project_;
    std::unordered_map<NameId, int> assets_; ///< Places among the catalog's entries.
    std::unordered_map<NameId, Key> keys_;
};

} // namespace stirrup::api

struct StirrupBundle {
    std::shared_ptr<const stirrup::api::LoadedBundle> loaded;
};
