#pragma once

#include "core/assets/name_id.h"
#include "core/project/project.h"
#include <mutex>

namespace stirrup::api {

/// A bundle, with its names as ids. Immutable.
class LoadedBundle {
public:
    explicit LoadedBundle(Project project);

    const Project& project() const { return project_; }
    const Definitions& definitions() const { return project_.definitions(); }

    /// By its name or a former one. Null if there is none of this type; an empty type accepts any.
    const Catalog::Entry* find(NameId id, std::string_view type) const;

    std::span<const char* const> namesOfType(std::string_view type) const;

    // These throw a Failure.
    const Catalog::Entry& asset(NameId id, std::string_view type) const;
    Key key(NameId id) const;
    int tag(NameId id) const;
    /// With 0, the project's.
    std::shared_ptr<const Character> character(NameId id) const;
    std::shared_ptr<const Stage> stage(NameId level) const;

    /// The same for any two of one export.
    std::uint64_t digest() const { return digest_; }

private:
    Project project_;
    std::unordered_map<NameId, int> assets_; ///< Places among the catalog's entries.
    std::unordered_map<NameId, Key> keys_;
    std::unordered_map<NameId, int> tags_;
    std::map<std::string_view, std::vector<const char*>> names_; ///< By type.
    std::uint64_t digest_ = 0;
    mutable std::mutex stages_; ///< The project builds each when it is first asked for.
};

} // namespace stirrup::api

struct StirrupBundle {
    std::shared_ptr<const stirrup::api::LoadedBundle> loaded;
};
