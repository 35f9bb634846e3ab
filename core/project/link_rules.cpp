#include "core/project/link_rules.h"

#include "core/animation/built_in.h"
#include "core/assets/names.h"
#include "core/gameplay/abilities/book.h"
#include "core/gameplay/montage.h"

#include <numeric>

namespace stirrup {
namespace {

std::shared_ptr<const Clip> clipOf(const MontageSection& section, ClipLibrary& clips) {
    if (!section.standIn.empty() && !clips.has(section.clip))
        if (const auto standIn = clips.find(section.standIn).clip)
            return stretchedFor(section, *standIn);
    return section.clip.empty() ? nullptr : clips.find(section.clip).clip;
}

std::shared_ptr<const CompiledMontage> compile(const Montage& montage, ClipLibrary& clips) {
    auto compiled = std::make_shared<CompiledMontage>(CompiledMontage{{}, montage.blendOutTime, montage.blendInTime});
    for (const MontageSection& section : montage.sections)
        compiled->sections.emplace_back(section, clipOf(section, clips));
    for (int index = 0; Section & section : compiled->sections) {
        const MontageSection& settings = section.settings();
        section.following = settings.next.empty() ? -1 : compiled->findSection(settings.next);
        if (settings.loop)
            section.following = index;
        section.source = index++;
    }
    return compiled;
}

FindClip finderIn(ClipLibrary& clips) {
    return [&clips](std::string_view name) { return name.empty() ? nullptr : clips.find(name).clip; };
}

void addProps(CompiledRider& rider, const std::string& path, ClipLibrary& clips) {
    for (const Attachment& attachment : rider.settings.attachments) {
        Prop prop{attachment, builtInWeapon().figure, findSocket(*rider.figure, attachment.socket)};
        if (!trim(attachment.file).empty()) {
            const auto& file = clips.fileAt(attachment.file, path, {FigureSettings::Kind::prop}).content;
            prop.figure = file ? file->figure : nullptr;
        }
        if (prop.figure && prop.bone >= 0)
            rider.props.push_back(std::move(prop));
    }
}

std::shared_ptr<const CompiledRider> compile(const Rider& rider, const std::string& path, const Project& project) {
    ClipLibrary& clips = project.clips();
    ClipPlan plan = planClips(rider, clips.offerFor(path));
    for (const auto& [named, samples] :
         {std::pair(&rider.blendSpace, &plan.standing), {&rider.crouchBlendSpace, &plan.crouching}})
        // One that has lost all of its clips, as when the rider's file is changed, would leave the rider gliding.
        if (const auto space = named->index >= 0 ? project.named(named->name)->as<BlendSpace>() : nullptr;
            space && std::ranges::any_of(findClips(space->samples, finderIn(clips)),
                                         [](const auto& found) { return found.first.speed > 0; }))
            *samples = space->samples;
    auto compiled =
        std::make_shared<CompiledRider>(compileRider(rider, clips.figureOf(rider, path), plan, finderIn(clips)));
    addProps(*compiled, path, clips);
    return compiled;
}

/// Most projects replace none of the built-in clips.
std::shared_ptr<const CompiledRider> compileDefaultRider(const Project& project) {
    const ClipPlan plan = planClips({}, {});
    for (size_t motion = 0; motion < motionCount; ++motion)
        if (project.clips().find(plan.motions[motion]).clip != plainRider()->clips[motion])
            return compile(Rider{}, {}, project);
    return plainRider();
}

std::shared_ptr<const Steed> compile(const MountLook& look, const std::string& path, ClipLibrary& clips) {
    const auto file =
        trim(look.file).empty() ? nullptr : clips.fileAt(look.file, path, {FigureSettings::Kind::creature}).content;
    return file && file->figure ? std::make_shared<Steed>(compileSteed(look, *file)) : builtInSteed();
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
        add(rules.steeds, compile(*mount, entry.file, project.clips()));
    } else if (const auto space = asset.as<BlendSpace>()) {
        add(rules.blendSpaces, std::make_shared<SpaceClips>(findClips(space->samples, finderIn(project.clips()))));
    } else if (const auto weapon = asset.as<Weapon>()) {
        add(rules.weapons, weapon);
    } else if (const auto airDrop = asset.as<AirDrop>()) {
        add(rules.airDrops, airDrop);
    } else if (const auto effect = asset.as<Effect>()) {
        add(rules.effects, effect);
    } else if (const auto hud = asset.as<Hud>()) {
        add(rules.huds, hud);
    } else if (const auto rider = asset.as<Rider>()) {
        add(rules.riders, compile(*rider, entry.file, project));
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

/// Gives each montage the variants of its sections that the tables' rows play, and no others.
void addVariants(Rules& rules) {
    std::map<int, std::vector<const TableResult*>> askers;
    for (const Named<LiveTable>& live : rules.tables)
        for (const TableResult* result : live->mannered)
            askers[result->montage.index].push_back(result);
    const auto haveSameNames = [](const CompiledMontage& a, const CompiledMontage& b) {
        return std::ranges::equal(a.sections, b.sections, {}, &Section::name, &Section::name);
    };
    for (int index = 0; index < std::ssize(rules.montages); ++index) {
        const CompiledMontage& old = *rules.montages[index].asset;
        if (!askers.contains(index) && old.written().size() == old.sections.size())
            continue;
        CompiledMontage made{{old.written().begin(), old.written().end()}, old.blendOutTime, old.blendInTime};
        for (const TableResult* result : askers[index]) {
            const int section = made.findSection(result->section);
            made.addVariant(section, {result->mirrored, result->playRate});
            if (!result->mirrorBy.empty())
                made.addVariant(section, {!result->mirrored, result->playRate});
        }
        if (!haveSameNames(made, old))
            rules.montages[index].asset = std::make_shared<CompiledMontage>(std::move(made));
    }
}

void linkHuds(Rules& rules) {
    auto live = std::make_shared<std::vector<LiveHud>>();
    for (int index = -1; index < std::ssize(rules.huds); ++index)
        live->push_back(linkHud(rules.hudAt(index), rules));
    rules.liveHuds = std::move(live);
}

} // namespace

bool isPartOfRules(const Asset& asset) {
    return std::ranges::any_of(std::array{Montage::typeName, Rider::typeName, ConditionTable::typeName, Mount::typeName,
                                          Weapon::typeName, AirDrop::typeName, Effect::typeName, Hud::typeName,
                                          Ability::typeName, BlendSpace::typeName},
                               [&](std::string_view type) { return asset.isOfType(type); });
}

std::shared_ptr<const Rules> linkRules(const Project& project, const Rules& old) {
    auto rules = std::make_shared<Rules>();
    for (const Catalog::Entry& entry : project.catalog().entries())
        link(*rules, entry, project, old);
    rules->defaultRider = compileDefaultRider(project);
    watchActions(*rules);
    addVariants(*rules);
    rules->book = makeBook(*rules, *project.definitions().character);
    linkHuds(*rules);
    return rules;
}

std::shared_ptr<const Rules> relinkRules(const Project& project, const Rules& old, std::span<Asset* const> edited) {
    auto rules = std::make_shared<Rules>(old);
    for (const Asset* asset : edited)
        if (isPartOfRules(*asset))
            link(*rules, *project.catalog().find(asset->name), project, old);
    for (const Asset* asset : edited)
        for (const Asset* user :
             asset->isOfType(BlendSpace::typeName) ? project.dependentsOf(*asset) : std::vector<const Asset*>())
            if (user->isOfType(Rider::typeName))
                link(*rules, *project.catalog().find(user->name), project, old);
    const auto hasEdited = [&](std::string_view type) {
        return std::ranges::any_of(edited, [&](const Asset* asset) { return asset->isOfType(type); });
    };
    if (hasEdited(ConditionTable::typeName))
        watchActions(*rules);
    const bool maySectionsDiffer = hasEdited(ConditionTable::typeName) || hasEdited(Montage::typeName);
    if (maySectionsDiffer)
        addVariants(*rules);
    if (maySectionsDiffer || hasEdited(Ability::typeName) ||
        haveAttributesChanged(old, *project.definitions().character))
        rules->book = makeBook(*rules, *project.definitions().character);
    if (rules->book != old.book || hasEdited(Hud::typeName))
        linkHuds(*rules);
    return rules;
}

bool haveAttributesChanged(const Rules& rules, const Character& character) {
    return rules.book ? rules.book->attributes != character.attributes : !character.attributes.empty();
}

} // namespace stirrup
