#include "app/cli/why_command.h"

#include "app/cli/commands.h"
#include "app/cli/valid_text.h"
#include "core/analysis/why/ability_causes.h"
#include "core/analysis/why/action_causes.h"
#include "core/analysis/why/gameplay_causes.h"
#include "core/analysis/why/weapon_causes.h"
#include "core/assets/json_writer.h"
#include "core/assets/pointer.h"
#include "core/gameplay/abilities/ability.h"

#include <fmt/format.h>
#include <ostream>

namespace stirrup {

namespace {

void print(const std::vector<Explanation>& explanations, long long tick, const Project& project,
           const WhyOptions& options, const Console& console) {
    Json::Array all;
    for (const Explanation& explanation : explanations) {
        if (!options.asJson)
            console.results << fmt::format("At tick {}, {}.\n", tick, explanation.headline);
        Json::Array causes;
        for (const Cause& cause : explanation.causes) {
            const Asset* asset = cause.asset.empty() ? nullptr : project.named(cause.asset);
            const int line = asset ? std::max(pointer::lineOf(asset->canonical.tree, cause.pointer), 1) : 0;
            causes.emplace_back(Json::Object{{"code", cause.code},
                                             {"message", asValidText(cause.text)},
                                             {"file", asset ? Json(asValidText(asset->file->path)) : Json()},
                                             {"line", asset ? Json(line) : Json()},
                                             {"pointer", cause.pointer}});
            if (!options.asJson)
                console.results << fmt::format("  {}{}\n", cause.text,
                                               asset ? fmt::format("  ({}:{})", asset->file->path, line) : "");
        }
        all.emplace_back(Json::Object{{"tick", static_cast<double>(tick)},
                                      {"summary", asValidText(explanation.headline)},
                                      {"causes", std::move(causes)}});
    }
    if (options.asJson)
        console.results << writeJson(all);
    else if (explanations.empty())
        console.results << fmt::format("At tick {}, no mapped key is down. Name an action with --action.\n", tick);
}

/// The latest answer up to the tick, since a table is asked only now and then.
ExitCode explainTable(Playback& playback, const std::string& table, const WhyOptions& options, const Console& console) {
    std::optional<std::pair<Explanation, long long>> latest;
    while (playback.world.nextTick() <= options.tick) {
        playback.tick();
        for (const Event& event : playback.world.events)
            if (const Decision* decision = event.decision >= 0 && event.player == options.player
                                               ? &playback.world.decisions[event.decision]
                                               : nullptr;
                decision && decision->table >= 0 && playback.definitions.rules->tables[decision->table].name == table)
                latest = {explainDecision(*decision, playback.definitions), playback.world.nextTick() - 1};
    }
    const auto [explanation, tick] =
        latest.value_or(std::pair<Explanation, long long>({table + " has not been asked yet"}, options.tick));
    print({explanation}, tick, playback.project(), options, console);
    return ExitCode::fine;
}

ExitCode explainActions(Playback& playback, const WhyOptions& options, const Console& console) {
    while (playback.world.nextTick() < options.tick)
        playback.tick();
    playback.prepareTick();
    if (options.player >= std::ssize(playback.world.players))
        return refuse(
            fmt::format("the take's last player is {}. Players count from 0.", playback.world.players.size() - 1),
            console);
    const LoggedTick tick(playback, options.player);
    const auto explain = [&](const std::vector<int>& actions, const std::vector<int>& abilities) {
        std::vector<Explanation> explanations(actions.size());
        std::ranges::transform(actions, explanations.begin(), [&](int action) { return explainAction(tick, action); });
        for (const int ability : abilities)
            explanations.push_back(explainAbility(tick, ability));
        const bool isOfAll = options.action.empty() && options.ability.empty();
        if (const auto shooting = isOfAll ? explainShooting(tick) : std::nullopt)
            explanations.push_back(*shooting);
        print(explanations, options.tick, playback.project(), options, console);
        return ExitCode::fine;
    };
    if (!options.ability.empty())
        return withAsset(playback.project(), options.ability, Ability::typeName, console, [&](const Asset& ability) {
            return explain({}, {findByName(tick.after.definitions.rules->abilities, ability.name)});
        });
    if (options.action.empty())
        return explain(actionsInQuestion(tick), abilitiesInQuestion(tick));
    return withAsset(playback.project(), options.action, InputAction::typeName, console, [&](const Asset& action) {
        return explain({findByName(tick.after.definitions.input->actions, action.name)}, {});
    });
}

} // namespace

ExitCode runWhy(const Project& project, const WhyOptions& options, const Console& console) {
    const FoundTake found = findTake(project, options.take);
    return withTake(project, found, console, [&] {
        if (options.tick >= found.take->length())
            return refuse(
                fmt::format("the take has {} ticks, counted from 0. Choose an earlier tick.", found.take->length()),
                console);
        Playback playback(found.take, project);
        if (options.table.empty())
            return explainActions(playback, options, console);
        return withAsset(project, options.table, ConditionTable::typeName, console,
                         [&](const Asset& table) { return explainTable(playback, table.name, options, console); });
    });
}

} // namespace stirrup
