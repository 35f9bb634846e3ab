#pragma once

#include "core/animation/animator.h"
#include "core/gameplay/live_table.h"

namespace stirrup {

/// A project's gameplay assets, compiled. Each list is in order of name, which is what an AssetRef's index counts.
struct Rules {
    std::vector<Named<LiveTable>> tables;
    Montages montages;
    std::vector<Named<Mount>> mounts;
    std::vector<Named<CompiledRider>> riders;
    /// For a character that names none: the built-in figure, with any clips of the project's that replace its own.
    std::shared_ptr<const CompiledRider> defaultRider = std::make_shared<CompiledRider>();
    /// The actions that feed tables: the first 64, each with a bit in a tick's commands.
    std::vector<int> watchedActions;

    // With no such asset, the defaults.
    const Mount& mountAt(int index) const { return assetAt(mounts, index); }
    const CompiledRider& riderAt(int index) const { return index >= 0 ? *riders[index].asset : *defaultRider; }

    /// A section to play. With no such section, nothing.
    Playing find(const AssetRef& montage, std::string_view section) const {
        return {montage.index, montage.index >= 0 ? montages[montage.index]->findSection(section) : -1};
    }

private:
    template <class Asset>
    static const Asset& assetAt(const std::vector<Named<Asset>>& assets, int index) {
        if (index >= 0)
            return *assets[index].asset;
        static const Asset defaults;
        return defaults;
    }
};

} // namespace stirrup
