#pragma once

#include "core/project/project.h"
#include "core/project/take.h"

namespace stirrup {

/// Tells which of a project's errors are in the way of a take. One serves any number of takes, and the project must
/// outlive it.
class BrokenAssets {
public:
    explicit BrokenAssets(const Project& project);

    const Project& project() const { return project_; }

    /// The errors of the assets that the take uses. Where that depends on what happens in it, it is played to see.
    /// The take itself must have none.
    Diagnostics inTheWayOf(const Asset& take, const std::atomic<bool>* stop = nullptr) const;

    /// Those that hide what a level holds. With no name, it is the project's.
    Diagnostics inTheWayOfLevel(const std::string& level) const;

private:
    struct Use {
        std::string pointer; ///< In the asset that uses it.
        const Asset* asset;
    };
    using IsUsed = std::function<bool(const Asset& owner, const Use& use)>;

    std::vector<Use> usesOf(const Asset& asset) const;
    std::vector<const Asset*> firstOfType(std::string_view type) const;
    Diagnostics errorsReachedFrom(const Asset& take, const IsUsed& isUsed) const;

    const Project& project_;
    /// For each asset that has an error or leads to one, those of its uses that lead to one.
    std::map<const Asset*, std::vector<Use>> leads_;
    std::vector<const Asset*> brokenClips_;
};

} // namespace stirrup
