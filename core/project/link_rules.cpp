#include "core/project/link_rules.h"

#include "core/assets/names.h"
#include "core/gameplay/abilities/book.h"
#include "core/gameplay/montage.h"

#include <numeric>

namespace stirrup {
namespace {

std::shared_ptr<const CompiledMontage> compile(const Montage& montage, ClipLibrary& clips) {
    auto compiled = std::make_shared<CompiledMontage>(CompiledMontage{{}, montage.blendOutTime});
    for (const MontageSection& section : montage.sections)
        compiled->sections.emplace_back(section, section.clip.empty() ? nullptr : clips.find(section.clip).clip);
    for (int index = 0; Section & section : compiled->sections) {
        const MontageSection& settings = section.settings();
        section.following = settings.next.empty() ? -1 : compiled->findSection(settings.next);
        if (settings.loop)
            section.following = index;
        ++index;
    }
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

void link(Rules& rules, const Catalog::Entry& entry, const Project& project, const Rules& old) {
    if (entry.index < 0)
        return;
    const Asset& asset = *project.atPath(entry.file);
    const auto add = [&](auto& list, auto compiled) {
        placeAt(list, entry.index, {entry.name, entry.formerNames, std::move(compiled)});
    };
    if (const auto table = asset.as<ConditionTable>()) {
        const int known = findByName(old.tables, entry.name);
        add(rules.tables, known >= 0 && old.tables[known]->table == table ? old.tables[known].asset
                                                                          : std::make_shared<LiveTable>(table));
    } else if (const auto montage = asset.as<Montage>()) {
        add(rules.montages, compile(*montage, project.clips()));
        add(rules.montageAssets, montage);
    } else if (const auto ability = asset.as<Ability>()) {
        add(rules.abilities, ability);
    } else if (const auto mount = asset.as<Mount>()) {
        add(rules.mounts, mount);
    } else if (const auto weapon = asset.as<Weapon>()) {
        add(rules.weapons, weapon);
    } else if (const auto airDrop = asset.as<AirDrop>()) {
        add(rules.airDrops, airDrop);
    } else if (const auto effect = asset.as<Effect>()) {
        add(rules.effects, effect);
    } else if (const auto hud = asset.as<Hud>()) {
        add(rules.huds, hud);
    } else if (const auto rider = asset.as<Rider>()) {
        add(rules.riders, compile(*rider, entry.file, project.clips()));
    }
}

void watchActions(Rules& rules) {
    rules.watchedActions.clear();
    // The library's commands carry only the first few, and it asks no mount's table.
    std::vector<int> order(rules.tables.size());
    std::iota(order.begin(), order.end(), 0);
    std::stable_partition(order.begin(), order.end(), [&](int table) {
        return std::ranges::none_of(rules.mounts, [&](const auto& mount) { return mount->table.index == table; });
    });
    for (const int table : order)
        for (const TableInput& input : rules.tables[table]->table->inputs)
            if (input.action.index >= 0 && std::ranges::count(rules.watchedActions, input.action.index) == 0 &&
                rules.watchedActions.size() < 64)
                rules.watchedActions.push_back(input.action.index);
}

} // namespace

bool isPartOfRules(const Asset& asset) {
    return std::ranges::any_of(std::array{Montage::typeName, Rider::typeName, ConditionTable::typeName, Mount::typeName,
                                          Weapon::typeName, AirDrop::typeName, Effect::typeName, Hud::typeName,
                                          Ability::typeName},
                               [&](std::string_view type) { return asset.isOfType(type); });
}

std::shared_ptr<const Rules> linkRules(const Project& project, const Rules& old) {
    auto rules = std::make_shared<Rules>();
    for (const Catalog::Entry& entry : project.catalog().entries())
        link(*rules, entry, project, old);
    rules->defaultRider = compile(Rider{}, {}, project.clips());
    watchActions(*rules);
    rules->book = makeBook(*rules, *project.definitions().character);
    return rules;
}

std::shared_ptr<const Rules> relinkRules(const Project& project, const Rules& old, std::span<Asset* const> edited) {
    auto rules = std::make_shared<Rules>(old);
    for (const Asset* asset : edited)
        if (isPartOfRules(*asset))
            link(*rules, *project.catalog().find(asset->name), project, old);
    if (std::ranges::any_of(edited, [](const Asset* asset) { return asset->isOfType(ConditionTable::typeName); }))
        watchActions(*rules);
    const auto isInBook = [](const Asset* asset) {
        return asset->isOfType(Ability::typeName) || asset->isOfType(Montage::typeName) ||
               asset->isOfType(ConditionTable::typeName);
    };
    if (std::ranges::any_of(edited, isInBook) || haveAttributesChanged(old, *project.definitions().character))
        rules->book = makeBook(*rules, *project.definitions().character);
    return rules;
}

bool haveAttributesChanged(const Rules& rules, const Character& character) {
    return rules.book ? rules.book->attributes != character.attributes : !character.attributes.empty();
}

} // namespace stirrup
