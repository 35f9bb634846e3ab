#include "core/replay/trace.h"

#include "core/input/mapping_list.h"
#include "core/tables/cell.h"
#include "core/world/systems.h"

#include "core/assets/pointer.h"
#include "core/replay/trace_abilities.h"
#include "core/replay/trace_combat.h"
#include <fmt/format.h>
#include <unordered_map>

namespace stirrup {

Json traceAction(const ActionState& action) {
    Json::Array events;
    const auto names = choicesOf(TriggerEvent{});
    for (size_t i = 0; i < names.size(); ++i)
        if (action.events.has(static_cast<TriggerEvent>(i)))
            events.emplace_back(names[i].name);
    return Json::Object{{"state", nameOf(action.state)},
                        {"events", std::move(events)},
                        {"value", toJson(action.value)},
                        {"elapsedTime", action.elapsedTime},
                        {"triggeredTime", action.triggeredTime}};
}

namespace {

Json tracePlayer(const Player& player, const World& world, const Definitions& all, IdleActions idle) {
    const InputDefinitions& definitions = *all.input;
    Json::Object actions;
    for (size_t i = 0; i < definitions.actions.size(); ++i) {
        const ActionState& action = player.input.actions[i];
        if (idle == IdleActions::included || action.state != TriggerState::none || action.events.any() ||
            !isZero(action.value))
            actions.push_back({definitions.actions[i].name, traceAction(action)});
    }
    Json::Array contexts;
    for (const ActiveContext* active = nullptr; (active = nextByPriority(player.input, active)) != nullptr;)
        contexts.emplace_back(definitions.contexts[active->context].name);

    const CharacterState& character = player.character;
    Json traced = Json::Object{{"actions", std::move(actions)},
                               {"contexts", std::move(contexts)},
                               {"position", toJson(character.position)},
                               {"velocity", toJson(character.velocity)},
                               {"mode", modeOf(player)},
                               {"crouched", character.isCrouched},
                               {"facing", character.facing},
                               {"yaw", player.commands.yaw},
                               {"pitch", player.commands.pitch}};
    if (const Vec2& trail = player.camera.trail; trail != Vec2{})
        traced.set("cameraLag", Json::Array{trail.x, trail.y});
    addCombat(traced, player, world, all);
    if (player.isAbsent)
        traced.set("absent", true);
    if (player.riding.phase == Riding::Phase::seated)
        traced.set("riding", all.stage->horses[player.riding.horse].name);
    addPerformance(traced, player, *all.rules);
    return traced;
}

/// The last member of a name takes the place of the first.
Json::Object withEachNameOnce(Json::Object members) {
    Json::Object once;
    once.reserve(members.size());
    std::unordered_map<std::string_view, size_t> places(members.size());
    for (Json::Member& member : members) {
        if (const auto [place, isNew] = places.try_emplace(member.name, once.size()); isNew)
            once.push_back({member.name, std::move(member.value)});
        else
            once[place->second].value = std::move(member.value);
    }
    return once;
}

Json traceObjects(const World& world, const Definitions& definitions) {
    const Stage& stage = *definitions.stage;
    Json::Object objects;
    for (const Body& body : stage.scene.bodies())
        if (const std::string& name = baseOf(stage.level->objects[body.object]).name; body.moves() && !name.empty())
            objects.push_back({name, Json::Object{{"position", toJson(body.position + body.shiftAt(world.time()))}}});
    for (size_t i = 0; i < world.horses.size(); ++i) {
        const Horse& horse = world.horses[i];
        const Gait gait = gaitAt(length(horizontal(horse.body.velocity)), definitions.rules->mountAt(horse.mount));
        if (!stage.horses[i].name.empty())
            objects.push_back(
                {stage.horses[i].name, Json::Object{{"position", toJson(horse.body.position)},
                                                    {"velocity", toJson(horse.body.velocity)},
                                                    {"facing", horse.body.facing},
                                                    {"gait", namesOf(Condition::movement)[static_cast<size_t>(gait)]},
                                                    {"rider", horse.rider >= 0 ? Json(horse.rider) : Json()}}});
    }
    runSystems(&System::trace, objects, world, definitions);
    addCombatObjects(objects, world, definitions);
    return withEachNameOnce(std::move(objects));
}

/// The conditions that are sensed for such an event, and then the table's own inputs.
void addDecision(Json& traced, const Decision& decision, EventType type, const Rules& rules) {
    using enum Condition;
    std::vector<Condition> sensed;
    if (type == EventType::landing)
        sensed = {fallSpeed, ground, movement};
    else if (type != EventType::abilityStarted)
        sensed = {slopeAngle,    ground,         movement, direction, hasObstacle,
                  obstacleAhead, obstacleBeside, context,  airborne};
    Json conditions = Json::Object{};
    for (const Condition condition : sensed) {
        const ConditionValue value = valueOf(condition, decision.conditions);
        conditions.set(choicesOf(condition)[static_cast<size_t>(condition)].name,
                       kindOf(condition) == InputKind::number    ? Json(value.number)
                       : kindOf(condition) == InputKind::boolean ? Json(value.number != 0)
                                                                 : Json(value.name));
    }
    const ConditionTable none;
    const ConditionTable& table = decision.table >= 0 ? *rules.tables[decision.table]->table : none;
    for (size_t i = 0; i < table.inputs.size(); ++i)
        if (Json value = writeValue(decision.values[i], table.inputs[i]); !value.isNull())
            conditions.set(table.inputs[i].name, std::move(value));
    traced.set("conditions", std::move(conditions));
    traced.set("table", decision.table >= 0 ? Json(rules.tables[decision.table].name) : Json());
    for (Json answer = table.answerOf(decision.row, decision.values); Json::Member & member : answer.editMembers())
        traced.set(member.name, std::move(member.value));
}

Json traceEvent(const Event& event, const World& world, const Definitions& definitions) {
    Json traced =
        Json::Object{{"type", nameOf(event.type)}, {"player", event.player >= 0 ? Json(event.player) : Json()}};
    addCombat(traced, event, world, definitions);
    addAbility(traced, event, world, *definitions.rules);
    if (event.type == EventType::landed)
        traced.set("speed", event.speed);
    if (event.horse >= 0)
        traced.set("horse", definitions.stage->horses[event.horse].name);
    if (!event.side.empty())
        traced.set("side", event.side);
    if (event.refusal != DismountRefusal::none)
        traced.set("reason", reasonOf(event.refusal));
    if (event.decision >= 0)
        addDecision(traced, world.decisions[event.decision], event.type, *definitions.rules);
    return traced;
}

/// With a place for the hash.
Json traceWorld(const World& world, const Definitions& definitions, IdleActions idle) {
    Json::Array players;
    for (const Player& player : world.players)
        players.push_back(tracePlayer(player, world, definitions, idle));
    Json::Array events;
    for (const Event& event : world.events)
        if (!isOnlyForHud(event.type))
            events.push_back(traceEvent(event, world, definitions));

    Json trace;
    trace.set("tick", static_cast<double>(world.nextTick() - 1));
    trace.set("hash", "");
    trace.set("paused", world.isPaused);
    trace.set("players", std::move(players));
    trace.set("objects", traceObjects(world, definitions));
    addProjectiles(trace, world, definitions);
    trace.set("events", std::move(events));
    return trace;
}

Json withHash(Json trace, std::uint64_t hash) {
    trace.set("hash", fmt::format("{:016x}", hash));
    return trace;
}

} // namespace

Json traceOf(const World& world, const Definitions& definitions, IdleActions idle) {
    return withHash(traceWorld(world, definitions, idle), hashOf(world, definitions));
}

Json traceOf(const Moment& moment, IdleActions idle) {
    return withHash(traceWithoutHash(moment, idle), hashOf(moment));
}

Json traceWithoutHash(const Moment& moment, IdleActions idle) {
    Json trace = traceWorld(moment.world, moment.definitions, idle);
    if (!moment.network)
        return trace;
    // Only a player's own machine has these.
    const auto hideOthers = [](Json& traced, int own) {
        for (int index = 0; Json & player : pointer::make(traced, "/players").editItems())
            if (index++ != own)
                for (const char* field : {"actions", "contexts", "hud"})
                    player.erase(field);
    };
    hideOthers(trace, -1);
    Json::Array clients;
    for (const net::Client& client : moment.network->clients) {
        const int index = static_cast<int>(clients.size());
        Json& traced = clients.emplace_back(traceWorld(client.world, moment.definitions, idle));
        hideOthers(traced, index);
        for (int other = 0; Json & player : pointer::make(traced, "/players").editItems())
            if (other++ != index)
                hideAbilities(player);
        for (Json::Member& object : pointer::make(traced, "/objects").editMembers())
            hideAbilities(object.value);
        for (const char* field : {"tick", "hash", "paused"})
            traced.erase(field);
        for (const auto& [field, count] : {std::pair("corrections", client.corrections),
                                           {"bytesIn", client.bytesIn},
                                           {"bytesOut", client.bytesOut},
                                           {"dropped", client.dropped},
                                           {"droppedByServer", moment.network->server.dropped(index)}})
            traced.set(field, static_cast<double>(count));
    }
    trace.set("clients", std::move(clients));
    return trace;
}

} // namespace stirrup
