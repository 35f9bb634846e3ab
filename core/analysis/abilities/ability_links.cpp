#include "core/analysis/abilities/ability_links.h"

#include "core/world/level/level.h"

#include <fmt/format.h>
#include <set>

namespace stirrup {

namespace {

void noteStarts(std::vector<AbilityLinks::Starts>& starts, const Project& project) {
    for (const Binding& binding : project.definitions().settings->bindings) {
        if (!namesAnAbility(binding.command) || binding.ability.index < 0 || binding.action.index < 0)
            continue;
        AbilityLinks::Starts& own = starts[binding.ability.index];
        own.isStopped = own.isStopped || binding.command != Command::startAbility;
        if (binding.command != Command::stopAbility && std::ranges::count(own.actions, binding.action.index) == 0)
            own.actions.push_back(binding.action.index);
    }
    const auto noteListed = [&](const std::vector<AssetRef>& listed) {
        for (const AssetRef& ability : listed)
            if (ability.index >= 0)
                starts[ability.index].isListed = true;
    };
    for (const auto& [path, asset] : project.assets()) {
        if (const auto character = asset.as<Character>())
            noteListed(character->abilities);
        const auto level = asset.as<Level>();
        for (const LevelObject& object : level ? std::span(level->objects) : std::span<const LevelObject>()) {
            const auto* dummy = std::get_if<DummyObject>(&object);
            if (!dummy)
                continue;
            noteListed(dummy->abilities);
            if (dummy->repeat.index >= 0)
                starts[dummy->repeat.index].isRepeated = true;
        }
    }
}

void addLinksOf(std::vector<AbilityLink>& links, const TimedWindow& timed, const Course& course, const Rules& rules) {
    using enum AbilityLink::Kind;
    const auto add = [&](AbilityLink::Kind kind, int to) {
        if (to < 0 && kind != cancel)
            return;
        auto [asset, pointer] = placeOfWindow(timed, course, rules);
        links.push_back({kind, course.ability, to, timed, timed.section >= 0 ? course.montage : -1, std::move(asset),
                         std::move(pointer)});
    };
    if (const auto* window = std::get_if<CancelWindow>(timed.window);
        window && (window->on.index >= 0 || window->command))
        add(cancel, window->leadsTo());
    if (const auto* window = std::get_if<GuardWindow>(timed.window)) {
        add(attackerGets, window->attackerGets.index);
        add(defenderGets, window->defenderGets.index);
    }
    if (const auto* window = std::get_if<WheelWindow>(timed.window))
        for (const WheelSector& sector : window->sectors)
            add(wheel, sector.ability.index);
}

} // namespace

std::pair<std::string, std::string> placeOfWindow(const TimedWindow& timed, const Course& course, const Rules& rules) {
    if (timed.section < 0)
        return {rules.abilities[course.ability].name, fmt::format("/windows/{}", timed.index)};
    const Named<CompiledMontage>& montage = rules.montages[course.montage];
    return {montage.name, fmt::format("/sections/{}/windows/{}", montage->sections[timed.section].source, timed.index)};
}

AbilityLinks linksOfAbilities(const Project& project) {
    const Rules& rules = *project.definitions().rules;
    AbilityLinks all{std::vector<AbilityLinks::Starts>(rules.abilities.size())};
    if (!rules.book)
        return all;
    noteStarts(all.starts, project);
    std::set<const Window*> ofAnAbility;
    for (int index = 0; index < std::ssize(rules.abilities); ++index) {
        const Ability& ability = rules.book->abilities[index];
        std::set<const Window*> seen;
        for (const Rendition& rendition : renditionsOf(ability, rules)) {
            const Course course = courseOf(index, rendition.playing, rules);
            for (const TimedWindow& timed : course.windows)
                if (seen.insert(timed.window).second)
                    addLinksOf(all.links, timed, course, rules);
        }
        ofAnAbility.merge(seen);
        if (ability.next.index >= 0)
            all.links.push_back(
                {AbilityLink::Kind::next, index, ability.next.index, {}, -1, rules.abilities[index].name, "/next"});
    }
    for (int montage = 0; montage < std::ssize(rules.montages); ++montage) {
        for (int section = 0; section < std::ssize(rules.montages[montage]->written()); ++section) {
            const Course course = courseOf(-1, {montage, section}, rules);
            for (const TimedWindow& timed : course.windows)
                if (!ofAnAbility.contains(timed.window))
                    addLinksOf(all.links, timed, course, rules);
        }
    }
    return all;
}

} // namespace stirrup
