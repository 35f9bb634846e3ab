// Things that can never take effect, and profiles that undo what the contexts kept apart.
#include "core/analysis/advice/findings.h"
#include "core/analysis/rebind_conflicts.h"
#include "core/assets/names.h"
#include "core/assets/pointer.h"
#include "core/gameplay/abilities/ability.h"
#include "core/gameplay/montage.h"
#include "core/project/cross_checks.h"

#include <algorithm>
#include <fmt/format.h>
#include <set>

namespace stirrup {

namespace {

/// Whether a file of such a type, or of no known type, has an error. What seems to be missing may be in it.
bool isAnyBroken(const Project& project, bool (*isOfType)(const Asset&)) {
    return std::ranges::any_of(project.assets(), [&](const auto& entry) {
        return (!entry.second.type || isOfType(entry.second)) && entry.second.hasErrors();
    });
}

void warnOfUnmappedCombo(Findings& f, int action, const Combo& combo, const std::string& place) {
    const std::string& name = f.input.actions[action].name;
    const int firstStep = combo.steps.empty() ? -1 : combo.steps.front().action.index;
    Fix fix;
    if (firstStep >= 0 && !f.mappingsOf[firstStep].empty()) {
        const int context = f.slot(f.mappingsOf[firstStep].front()).context;
        const int end = static_cast<int>(f.input.contexts[context]->mappings.size());
        fix.label = "Add it to " + f.input.contexts[context].name;
        fix.set(f.context(context), pointer::child("/mappings", end), Json::Object{{"action", name}});
    }
    f.add(
        "combo-unmapped", std::array{f.action(action)}, place,
        fmt::format(
            "{} is in no context, so its combo never runs. Map it in the context of its steps: it needs no key.", name),
        fix);
}

void checkSteps(Findings& f, int action, const Combo& combo, const Site& site, const std::string& place) {
    for (int index = 0; index < std::ssize(combo.steps); ++index)
        if (const AssetRef& step = combo.steps[index].action; step.index >= 0 && f.mappingsOf[step.index].empty())
            f.add("combo-unmapped", std::array{site, f.action(action), f.action(step.index)},
                  pointer::child(place + "/steps", index),
                  fmt::format("the combo of {} waits for {}, which is in no context. Map a key to that action.",
                              f.input.actions[action].name, step.name));
}

void checkCombos(Findings& f, int action, int mapping) {
    const std::vector<Trigger>& stack =
        mapping >= 0 ? f.mappingAt(mapping).triggers : f.input.actions[action]->triggers;
    for (int index = 0; index < std::ssize(stack); ++index) {
        const auto* combo = std::get_if<Combo>(&stack[index]);
        if (!combo)
            continue;
        const std::string place = pointer::child("/triggers", index);
        if (f.mappingsOf[action].empty())
            return warnOfUnmappedCombo(f, action, *combo, place);
        checkSteps(f, action, *combo, mapping >= 0 ? f.mapping(mapping) : f.action(action), place);
    }
}

/// It answers with values alone, which only a game can use.
bool isOnlyData(const ConditionTable& table) {
    return !table.outputs.empty() &&
           std::ranges::all_of(table.rows, [](const TableRow& row) { return row.montage.name.empty(); });
}

void checkTableIsAsked(Findings& f, const Named<LiveTable>& live) {
    const Asset& asset = *f.project.named(live.name);
    if (isOnlyData(*live->table) || !usersOf(asset, f.project).empty())
        return;
    f.add("table-unasked", std::array{Site{asset.file->path, "", nullptr}}, "",
          fmt::format("nothing asks {}, so its rows never play. Make it the table of an ability or a mount, or a "
                      "character's landingTable, "
                      "unless only your game's code asks it.",
                      live.name));
}

void checkProfile(Findings& f, int profile) {
    const Named<Rebinds>& rebinds = f.input.profiles[profile];
    const Site site{f.project.catalog().find(rebinds.name)->file, "", nullptr};
    std::set<std::tuple<int, int, Key>> told;
    for (const RebindConflict& conflict : findRebindConflicts(f.project.definitions(), profile)) {
        const int action = f.slot(conflict.rebound).action;
        const int rival = f.slot(conflict.rival).action;
        const Key key = f.input.profileKeys[profile][conflict.rebound];
        if (!told.emplace(std::min(action, rival), std::max(action, rival), key).second)
            continue;
        const std::string& name = rebindLabelOf(f.input, conflict.rebound);
        const auto written =
            std::ranges::find_if(rebinds->keys, [&](const auto& entry) { return sameName(entry.first, name); });
        f.add(
            "rebind-conflict",
            std::array{site, f.action(action), f.action(rival), f.mapping(conflict.rebound), f.mapping(conflict.rival)},
            written != rebinds->keys.end() ? pointer::child("/keys", written->first) : "/keys",
            fmt::format("{} gives {} to both {} and {}. Rebind one of them to another key.", rebinds.name, nameOf(key),
                        name, rebindLabelOf(f.input, conflict.rival)));
    }
}

} // namespace

void checkUses(Findings& findings) {
    if (!isAnyBroken(findings.project, [](const Asset& asset) { return asset.isOfType(MappingContext::typeName); })) {
        for (int action = 0; action < std::ssize(findings.input.actions); ++action) {
            checkCombos(findings, action, -1);
            for (const int mapping : findings.mappingsOf[action])
                checkCombos(findings, action, mapping);
        }
    }
    if (!isAnyBroken(findings.project, asksTables))
        for (const Named<LiveTable>& live : findings.project.definitions().rules->tables)
            checkTableIsAsked(findings, live);
    const auto bearsOnAbilities = [](const Asset& asset) {
        return std::ranges::any_of(std::array{Ability::typeName, Montage::typeName, Character::typeName,
                                              Level::typeName, ProjectSettings::typeName, ConditionTable::typeName},
                                   [&](std::string_view type) { return asset.isOfType(type); });
    };
    if (!isAnyBroken(findings.project, bearsOnAbilities))
        checkAbilities(findings);
    if (!isAnyBroken(findings.project, [](const Asset& asset) { return asset.isOfType(AirDrop::typeName); }))
        checkBindingUses(findings);
    for (int profile = 0; profile < std::ssize(findings.input.profiles); ++profile)
        checkProfile(findings, profile);
}

} // namespace stirrup
