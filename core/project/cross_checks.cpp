#include "core/project/cross_checks.h"

#include "core/assets/json_reader.h"
#include "core/assets/json_writer.h"
#include "core/assets/names.h"
#include "core/assets/pointer.h"
#include "core/gameplay/abilities/book.h"
#include "core/gameplay/montage.h"
#include "core/project/broken_files.h"
#include "core/project/hud_checks.h"
#include "core/project/look_checks.h"
#include "core/project/named_fields.h"
#include "core/project/take_edits.h"
#include "core/state/state_marks.h"
#include "core/state/world_state.h"
#include "core/tables/cell.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace stirrup {
namespace {

// No asset's name has a slash.
constexpr const char* anyLevel = "/levels";
constexpr const char* anySurface = "/surfaces";
constexpr const char* anyClip = "/clips";
constexpr const char* anyToggle = "/toggles";
constexpr const char* anyAttribute = "/attributes";
constexpr const char* anyWindow = "/windows";

/// By the version that runs.
std::string tableAskedBy(const Asset& asset) {
    if (const auto ability = asset.as<Ability>())
        return ability->table.name;
    const auto mount = asset.as<Mount>();
    const auto character = asset.as<Character>();
    return mount ? mount->table.name : character ? character->landingTable.name : "";
}

bool canNameAttributes(const Asset& asset) {
    if (const auto table = asset.latest<ConditionTable>())
        return std::ranges::any_of(table->inputs, [](const TableInput& input) { return !input.attribute.empty(); });
    return asset.isOfType(Ability::typeName) || asset.isOfType(Montage::typeName) || asset.isOfType(Hud::typeName) ||
           asset.isOfType(AirDrop::typeName);
}

class CrossChecker {
public:
    CrossChecker(const Asset& asset, const Project& project, Diagnostics& found)
        : asset_(asset), project_(project), checker_(found, "") {}

    void operator()(const ConditionTable& table) {
        bool hasMount = false;
        const std::vector<const Asset*> users = usersOf(asset_, project_);
        for (const Asset* user : users)
            hasMount = hasMount || user->isOfType(Mount::typeName);
        checkSources(table,
                     hasMount        ? TableUse::dismounting
                     : users.empty() ? TableUse::none
                                     : TableUse::onFoot,
                     project_.definitions().stage->surfaces, checker_);
        for (size_t i = 0; i < table.rows.size(); ++i)
            checkSection(table.rows[i].montage, table.rows[i].section, "rows", static_cast<int>(i));
        if (table.fallback)
            checkSection(table.fallback->montage, table.fallback->section, "fallback");
    }

    void operator()(const Montage& montage) {
        for (size_t i = 0; i < montage.sections.size(); ++i) {
            const MontageSection& section = montage.sections[i];
            Checker checker = checker_.inside(fmt::format("sections/{}", i));
            if (standsIn(section)) {
                checker.info("clip", "stand-in-clip",
                             fmt::format("{} stands in for the clip {}. To see the real one, put it in a clip folder "
                                         "as FBX or glTF.",
                                         section.standIn, inQuotes(section.clip)));
                continue;
            }
            const auto clip = checkClip(section.clip, project_, checker);
            if (clip && section.start >= clip->length)
                checker.warning("start", "past-the-clip",
                                fmt::format("it starts at {} s, but its clip is only {:.2f} s long. Start it earlier.",
                                            writeNumber(section.start), clip->length));
            else if (clip && section.end > clip->length + 1e-3)
                checker.warning("end", "past-the-clip",
                                fmt::format("it ends at {} s, but its clip is only {:.2f} s long, and it stops there.",
                                            writeNumber(*section.end), clip->length));
        }
    }

    void operator()(const Rider& rider) { checkLook(rider, asset_.file->path, project_, checker_); }
    void operator()(const Mount& mount) { checkLook(mount, asset_.file->path, project_, checker_); }

    void operator()(const BlendSpace& space) {
        for (size_t i = 0; i < space.samples.size(); ++i)
            checkClip(space.samples[i].clip, project_, checker_.inside(fmt::format("samples/{}", i)));
    }

    void operator()(const Character& character) {
        checkSection(character.dodge.montage, character.dodge.section, "dodge");
    }

    void operator()(const Ability& ability) { checkSection(ability.montage, ability.section, checker_, "section"); }

    /// An ability may be meant for another character than the project's.
    void checkAttributes() {
        const std::vector<NameUse> uses = namesUsedIn(asset_, "attribute");
        if (uses.empty() || hasBroken(project_, Character::typeName))
            return;
        std::vector<std::string_view> known{healthAttribute};
        for (const std::string_view name : project_.catalog().namesOfType(Character::typeName))
            if (const auto character = project_.named(name)->as<Character>())
                for (const Attribute& attribute : character->attributes)
                    known.push_back(attribute.name);
        for (const NameUse& use : uses) {
            if (indexOfName(known, use.name) >= 0)
                continue;
            const std::string suggestion = didYouMean(use.name, known);
            checker_.error(use.pointer.substr(1), "unknown-attribute",
                           fmt::format("no character has an attribute named {}.{}", inQuotes(use.name),
                                       suggestion.empty() ? " Add it to the character's attributes." : suggestion));
        }
    }

    void operator()(const Weapon& weapon) {
        checkSection(weapon.thirdPersonMontage, weapon.thirdPersonSection, checker_, "thirdPersonSection");
        checkSection(weapon.firstPersonMontage, weapon.firstPersonSection, checker_, "firstPersonSection");
        checkSection(weapon.reloadMontage, weapon.reloadSection, checker_, "reloadSection");
    }

    void operator()(const Hud& hud) { checkHud(hud, asset_.file->path, project_, checker_); }

    void operator()(const AirDrop& drop) {
        for (size_t i = 0; i < drop.expect.size(); ++i) {
            if (drop.expect[i].region.empty() || !knowsLevel(drop.expect[i].level, fmt::format("/expect/{}/level", i)))
                continue;
            const auto stage = project_.definitionsIn(drop.expect[i].level).stage;
            const auto names = namesIn(stage->regions, [&](int region) {
                return std::string_view(baseOf(stage->level->objects[region]).name);
            });
            if (const std::string& region = drop.expect[i].region; indexOfName(names, region) < 0)
                checker_.inside(fmt::format("expect/{}", i))
                    .warning("region", "missing-region",
                             fmt::format("the level has no region named {}.{}", inQuotes(region),
                                         names.empty() ? " Add one to it." : suggestOrList(region, names)));
        }
    }

    void operator()(const ProjectSettings& settings) {
        for (size_t i = 0; i < settings.bindings.size(); ++i)
            checkSection(settings.bindings[i].montage, settings.bindings[i].section, "bindings", static_cast<int>(i));
    }

    void operator()(const Take& take) {
        std::set<int> ridden;
        for (size_t i = 0; i < take.players.size(); ++i)
            if (!take.players[i].riding.empty() && knowsLevel(take.level, "/level"))
                checkHorse(take, take.players[i].riding, ridden, checker_.inside(fmt::format("players/{}", i)));
        for (size_t i = 0; i < take.events.size(); ++i)
            if (!take.events[i].toggle.empty())
                checkToggle(take.events[i], checker_.inside(fmt::format("events/{}", i)));
        const bool warnsOfMissing = !addsNames(take.edits);
        checkState(take.start, checker_.inside("start"), warnsOfMissing);
        for (size_t i = 0; i < take.events.size(); ++i)
            if (!take.events[i].state.isNull())
                checkState(take.events[i].state, checker_.inside(fmt::format("events/{}/state", i)), warnsOfMissing);
        checkEdits(take.edits, project_, checker_);
    }

private:
    /// Not for a clip whose file is there and cannot be read, which is a mistake.
    bool standsIn(const MontageSection& section) const {
        ClipLibrary& clips = project_.clips();
        return !section.standIn.empty() && clips.find(section.standIn).clip && !clips.has(section.clip);
    }

    /// Nothing is said to be missing from a level that an error hides. `place` is where this asset names it.
    bool knowsLevel(const AssetRef& level, const std::string& place) const {
        const Json* given = pointer::find(asset_.canonical.tree, place);
        return !(given && given->isRejected) && isLevelKnown(project_, level.name);
    }

    void checkSection(const AssetRef& montage, const std::string& name, std::string_view field, int item = -1) {
        if (montage.index >= 0)
            checkSection(montage, name,
                         checker_.inside(item < 0 ? std::string(field) : fmt::format("{}/{}", field, item)), "section");
    }

    void checkSection(const AssetRef& montage, const std::string& name, Checker checker, std::string_view field) {
        if (montage.index < 0)
            return;
        const CompiledMontage& compiled = *project_.definitions().rules->montages[montage.index].asset;
        if (compiled.findSection(name) >= 0 || project_.named(montage.name)->hasErrors() || ++missingSections_ > 100)
            return;
        checker.warning(field, "missing-section",
                        compiled.sections.empty()
                            ? fmt::format("{} has no sections, so nothing plays. Add one to it.", montage.name)
                            : fmt::format("{} has no section {}, so nothing plays.{}", montage.name, inQuotes(name),
                                          suggestOrList(name, namesIn(compiled.written(), &Section::name))));
    }

    /// What is missing from the project may be brought by the take's edits, if it has any.
    void checkState(const Json& state, Checker checker, bool warnsOfMissing) {
        if (state.isNull())
            return;
        const std::string& level = state["level"].text();
        if (const Asset* named = project_.named(level);
            !level.empty() && (!named || (named->type && !named->isOfType(Level::typeName))))
            return checker.error(
                "level", "missing-asset",
                fmt::format("there is no level named {}. Bring it back, or record the take again.", inQuotes(level)));
        Diagnostics found;
        const Definitions definitions = project_.definitionsIn({level});
        readState(followMarks(state, definitions), definitions, project_.catalog(), Checker(found, ""));
        if (!found.empty() && (!warnsOfMissing || mayHideNames(level)))
            std::erase_if(found, [](const Diagnostic& problem) { return problem.code == "missing-state"; });
        // What stops the take or its test comes first, since only ten are told.
        std::ranges::stable_sort(found, {}, [](const Diagnostic& problem) {
            return std::pair(problem.severity != Severity::error, problem.code != "unknown-field");
        });
        for (const Diagnostic& problem : std::span(found).first(std::min<size_t>(found.size(), 10))) {
            if (problem.severity == Severity::error)
                checker.error(problem.pointer.substr(1), problem.code, problem.message);
            else
                checker.warning(problem.pointer.substr(1), problem.code, problem.message);
        }
    }

    bool mayHideNames(const std::string& level) const {
        return !isLevelKnown(project_, level) ||
               hasUnreadable(project_, {InputAction::typeName, MappingContext::typeName, Rebinds::typeName,
                                        Montage::typeName, AirDrop::typeName, Ability::typeName, Character::typeName});
    }

    void checkHorse(const Take& take, const std::string& name, std::set<int>& ridden, Checker checker) {
        const auto stage = project_.definitionsIn(take.level).stage;
        const auto names = namesIn(stage->horses, &HorseObject::name);
        if (const int horse = indexOfName(names, name); horse < 0)
            checker.error("riding", "missing-horse",
                          fmt::format("the level has no horse named {}.{}", inQuotes(name),
                                      names.empty() ? " Add one to it." : suggestOrList(name, names)));
        else if (!ridden.insert(horse).second)
            checker.error("riding", "missing-horse",
                          fmt::format("an earlier player already rides {}. Choose another horse.", inQuotes(name)));
    }

    void checkToggle(const TakeEvent& event, Checker checker) {
        std::vector<const TableInput*> toggles;
        for (const Named<LiveTable>& live : project_.definitions().rules->tables)
            for (size_t i = 0; i < live->feeds.size(); ++i)
                if (live->feeds[i].from == Feed::From::toggle)
                    toggles.push_back(&live->table->inputs[i]);
        const int toggle = indexOfName(toggles, event.toggle, &TableInput::name);
        if (toggle < 0 && hasBroken(project_, ConditionTable::typeName))
            return;
        if (toggle < 0)
            return checker.warning("toggle", "unknown-input",
                                   fmt::format("no table has a toggle named {}.{}", inQuotes(event.toggle),
                                               suggestOrList(event.toggle, namesIn(toggles, &TableInput::name))));
        try {
            readValue(event.to, *toggles[toggle]);
        } catch (const BadCell& bad) {
            checker.warning("to", bad.code, bad.what());
        }
    }

    const Asset& asset_;
    const Project& project_;
    Checker checker_;
    int missingSections_ = 0;
};

template <class... Types>
void visitLatest(const Asset& asset, CrossChecker& checker) {
    ((asset.isOfType(Types::typeName) ? checker(*asset.latest<Types>()) : void()), ...);
}

} // namespace

Diagnostics checkAgainstOthers(const Asset& asset, const Project& project) {
    Diagnostics found;
    CrossChecker checker(asset, project, found);
    visitLatest<ConditionTable, Montage, Rider, Mount, BlendSpace, Character, ProjectSettings, Take, Weapon, Hud,
                AirDrop, Ability>(asset, checker);
    if (canNameAttributes(asset))
        checker.checkAttributes();
    if (canNameSounds(asset) && !project.isBundle())
        checkSounds(asset, project, Checker(found, ""));
    return found;
}

std::vector<std::string> needsOf(const Asset& asset, const Catalog& catalog) {
    std::set<std::string> needs{tableAskedBy(asset)};
    for (const Reference& reference : asset.canonical.references)
        needs.insert(reference.name);
    if (const auto take = asset.latest<Take>()) {
        if (std::ranges::any_of(take->players, [](const PlayerStart& start) { return !start.riding.empty(); }))
            needs.insert(anyLevel);
        if (std::ranges::any_of(take->events, [](const TakeEvent& event) { return !event.toggle.empty(); }))
            needs.insert(anyToggle);
        for (const TakeEdit& edit : take->edits)
            if (const Catalog::Entry* edited = catalog.find(edit.asset))
                needs.insert(edited->name);
    }
    if (const auto drop = asset.latest<AirDrop>(); drop && !drop->expect.empty())
        needs.insert(anyLevel);
    if (asset.isOfType(ConditionTable::typeName))
        needs.insert(anySurface);
    if (asset.isOfType(Montage::typeName) || asset.isOfType(Rider::typeName) || asset.isOfType(BlendSpace::typeName))
        needs.insert(anyClip);
    if (canNameAttributes(asset) && !namesUsedIn(asset, "attribute").empty())
        needs.insert(anyAttribute);
    if (const auto hud = asset.latest<Hud>(); hud && !hud->elements.empty())
        needs.insert(anyWindow);
    needs.erase("");
    return {needs.begin(), needs.end()};
}

std::set<std::string> needsMetBy(std::span<Asset* const> edited, const Stage& oldStage, const Stage& stage) {
    std::set<std::string> met;
    for (const Asset* asset : edited) {
        met.insert(asset->name);
        if (asset->isOfType(ConditionTable::typeName))
            met.insert(anyToggle);
        if (asset->isOfType(ClipFolder::typeName) || asset->isOfType(Rider::typeName))
            met.insert(anyClip);
        if (asset->isOfType(Character::typeName))
            met.insert(anyAttribute);
        if (asset->isOfType(Ability::typeName) || asset->isOfType(Montage::typeName))
            met.insert(anyWindow);
    }
    if (&oldStage != &stage)
        met.insert(anyLevel);
    if (oldStage.surfaces != stage.surfaces)
        met.insert(anySurface);
    return met;
}

bool asksTables(const Asset& asset) {
    return asset.isOfType(Mount::typeName) || asset.isOfType(Character::typeName) || asset.isOfType(Ability::typeName);
}

std::vector<const Asset*> usersOf(const Asset& table, const Project& project) {
    std::vector<const Asset*> users = project.dependentsOf(table);
    std::erase_if(users, [&](const Asset* user) { return tableAskedBy(*user) != table.name; });
    return users;
}

} // namespace stirrup
