#include "core/replay/trace.h"

#include "core/input/mapping_list.h"

#include <fmt/core.h>

namespace stirrup {
namespace {

Json toJson(const Vec3& v) {
    return Json::Array{v.x, v.y, v.z};
}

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

Json tracePlayer(const Player& player, const InputDefinitions& definitions, IdleActions idle) {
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
    return Json::Object{{"actions", std::move(actions)},
                        {"contexts", std::move(contexts)},
                        {"position", toJson(character.position)},
                        {"velocity", toJson(character.velocity)},
                        {"mode", nameOf(character.mode)},
                        {"crouched", character.isCrouched},
                        {"facing", character.facing},
                        {"yaw", player.commands.yaw},
                        {"pitch", player.commands.pitch}};
}

Json traceMovers(const Stage& stage, double time) {
    Json objects = Json::Object{};
    for (const Body& body : stage.scene.bodies())
        if (const std::string& name = baseOf(stage.level->objects[body.object]).name; body.moves() && !name.empty())
            objects.set(name, Json::Object{{"position", toJson(body.position + body.shiftAt(time))}});
    return objects;
}

Json traceEvent(const Event& event) {
    Json traced = Json::Object{{"type", nameOf(event.type)}, {"player", event.player}};
    if (event.type == EventType::landed)
        traced.set("speed", event.speed);
    return traced;
}

} // namespace

Json traceOf(const World& world, const Definitions& definitions, IdleActions idle) {
    Json::Array players;
    for (const Player& player : world.players)
        players.push_back(tracePlayer(player, *definitions.input, idle));
    Json::Array events;
    for (const Event& event : world.events)
        events.push_back(traceEvent(event));

    Json trace;
    trace.set("tick", static_cast<double>(world.ticksDone - 1));
    trace.set("hash", fmt::format("{:016x}", hashOf(world, definitions)));
    trace.set("paused", world.isPaused);
    trace.set("players", std::move(players));
    trace.set("objects", traceMovers(*definitions.stage, world.time()));
    trace.set("events", std::move(events));
    return trace;
}

} // namespace stirrup
