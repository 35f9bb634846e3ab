#include "core/sim/link_rules.h"

#include "core/assets/names.h"

namespace stirrup {
namespace {

std::shared_ptr<const LiveTable> compile(const std::shared_ptr<const ConditionTable>& table, const Rules& old) {
    for (const Named<LiveTable>& live : old.tables)
        if (live->table == table)
            return live.asset;
    return std::make_shared<LiveTable>(table);
}

std::shared_ptr<const CompiledMontage> compile(const Montage& montage, ClipLibrary& clips) {
    auto compiled = std::make_shared<CompiledMontage>(CompiledMontage{{}, montage.blendOutTime});
    for (const MontageSection& section : montage.sections)
        compiled->sections.emplace_back(section, section.clip.empty() ? nullptr : clips.find(section.clip).clip);
    return compiled;
}

std::shared_ptr<const CompiledRider> compile(const Rider& rider, const std::string& path, ClipLibrary& clips) {
    auto compiled = std::make_shared<CompiledRider>();
    if (auto figure = clips.figureOf(rider, path))
        compiled->setFigure(std::move(figure));
    for (size_t motion = 0; motion < motionCount; ++motion) {
        const auto own = std::ranges::find(rider.motions, static_cast<Motion>(motion), &MotionClip::motion);
        if (auto clip = clips.find(own != rider.motions.end() ? own->clip : choicesOf(Motion{})[motion].name).clip)
            compiled->clips[motion] = std::move(clip);
    }
    return compiled;
}

void watchActions(Rules& rules) {
    for (const Named<LiveTable>& live : rules.tables)
        for (const TableInput& input : live->table->inputs)
            if (input.action.index >= 0 && std::ranges::count(rules.watchedActions, input.action.index) == 0 &&
                rules.watchedActions.size() < 64)
                rules.watchedActions.push_back(input.action.index);
}

} // namespace

bool isAnimation(const Asset& asset) {
    return asset.isOfType(Montage::typeName) || asset.isOfType(Rider::typeName) || asset.isOfType(ClipFolder::typeName);
}

bool isPartOfRules(const Asset& asset) {
    return isAnimation(asset) || asset.isOfType(ConditionTable::typeName) || asset.isOfType(Mount::typeName) ||
           asset.isOfType(Weapon::typeName) || asset.isOfType(AirDrop::typeName) || asset.isOfType(Effect::typeName) ||
           asset.isOfType(Hud::typeName);
}

std::shared_ptr<const Rules> linkRules(const Project& project, const Rules& old, bool keepsAnimation) {
    auto rules = std::make_shared<Rules>();
    for (const Catalog::Entry& entry : project.catalog().entries()) {
        if (entry.index < 0)
            continue;
        const Asset& asset = *project.atPath(entry.file);
        const auto add = [&](auto& list, auto compiled) {
            list.push_back({entry.name, entry.formerNames, std::move(compiled)});
        };
        if (const auto table = asset.as<ConditionTable>())
            add(rules->tables, compile(table, old));
        else if (const auto montage = asset.as<Montage>())
            add(rules->montages, keepsAnimation ? old.montages[entry.index].asset : compile(*montage, project.clips()));
        else if (const auto mount = asset.as<Mount>())
            add(rules->mounts, mount);
        else if (const auto weapon = asset.as<Weapon>())
            add(rules->weapons, weapon);
        else if (const auto airDrop = asset.as<AirDrop>())
            add(rules->airDrops, airDrop);
        else if (const auto effect = asset.as<Effect>())
            add(rules->effects, effect);
        else if (const auto hud = asset.as<Hud>())
            add(rules->huds, hud);
        else if (const auto rider = asset.as<Rider>())
            add(rules->riders,
                keepsAnimation ? old.riders[entry.index].asset : compile(*rider, entry.file, project.clips()));
    }
    rules->defaultRider = keepsAnimation ? old.defaultRider : compile(Rider{}, {}, project.clips());
    watchActions(*rules);
    return rules;
}

} // namespace stirrup
