#pragma once

#include "core/animation/animator.h"
#include "core/animation/steed.h"
#include "core/gameplay/air_drop.h"
#include "core/gameplay/effect.h"
#include "core/gameplay/live_hud.h"
#include "core/gameplay/live_table.h"
#include "core/gameplay/weapon.h"

namespace stirrup {

struct Ability;
struct AbilityBook;
struct Montage;

/// A project's gameplay assets, compiled. Each list is in order of name, which is what an AssetRef's index counts.
struct Rules {
    std::vector<Named<LiveTable>> tables;
    Montages montages;
    std::vector<Named<Mount>> mounts;
    std::vector<Named<Steed>> steeds; ///< One for each mount.
    std::vector<Named<CompiledRider>> riders;
    std::vector<Named<SpaceClips>> blendSpaces;
    std::vector<Named<Weapon>> weapons;
    std::vector<Named<AirDrop>> airDrops;
    std::vector<Named<Effect>> effects;
    std::vector<Named<Hud>> huds;
    /// One for the default HUD, and then one for each of those.
    std::shared_ptr<const std::vector<LiveHud>> liveHuds = std::make_shared<std::vector<LiveHud>>(1);
    // As they are written. The book has them as they run, and is null in a project that needs none.
    std::vector<Named<Ability>> abilities;
    std::vector<Named<Montage>> montageAssets;
    std::shared_ptr<const AbilityBook> book;
    /// For a character that names none: the built-in figure, with any clips of the project's that replace its own.
    std::shared_ptr<const CompiledRider> defaultRider = plainRider();
    /// The actions that feed tables: the first 64, each with a bit in a tick's commands.
    std::vector<int> watchedActions;

    // With no such asset, the defaults.
    const Mount& mountAt(int index) const { return assetAt(mounts, index); }
    const Steed& steedAt(int index) const { return index >= 0 ? *steeds[index].asset : *builtInSteed(); }
    const Weapon& weaponAt(int index) const { return assetAt(weapons, index); }
    const AirDrop& airDropAt(int index) const { return assetAt(airDrops, index); }
    const Effect& effectAt(int index) const { return assetAt(effects, index); }
    const Hud& hudAt(int index) const { return assetAt(huds, index); }
    const LiveHud& liveHudAt(int index) const { return (*liveHuds)[index + 1]; }
    const CompiledRider& riderAt(int index) const { return index >= 0 ? *riders[index].asset : *defaultRider; }

    /// A section to play. With no such section, nothing.
    Playing find(const AssetRef& montage, std::string_view section) const {
        return {montage.index, montage.index >= 0 ? montages[montage.index]->findSection(section) : -1};
    }

    /// What a binding plays.
    Playing playingOf(int montage, int section) const {
        return {montage, section, 0, montage >= 0 ? montages[montage]->blendInTime : Playing::usualBlendTime};
    }

    /// What a table's answer plays.
    Playing find(const TableResult& result, bool isMirrored) const {
        Playing playing = find(result.montage, result.section);
        if (playing.section >= 0)
            playing.section = montages[playing.montage]->findVariant(playing.section, {isMirrored, result.playRate});
        playing.blendInTime = result.transitionTime;
        return playing;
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

/// The index of the asset that is named or, if none is, of the first. -1 if there is none at all.
template <class Asset>
int orFirst(const AssetRef& named, const std::vector<Named<Asset>>& assets) {
    return named.index >= 0 || assets.empty() ? named.index : 0;
}

} // namespace stirrup
