#include "core/replay/lanes.h"

#include "core/replay/ability_lanes.h"

#include <algorithm>

namespace stirrup {

namespace {

/// Not the parts of a stick or the mouse, nor a trigger's second form.
bool hasLane(Key key) {
    const bool isDirection = (key >= Key::Gamepad_LeftStick_Up && key <= Key::Gamepad_LeftStick_Right) ||
                             key >= Key::Gamepad_RightStick_Up; // A gyro, which is never still, comes after those.
    return key != Key::AnyKey && kindOf(key) != KeyKind::axis1d && !isDirection;
}

std::string_view combatLaneOf(const Event& event) {
    using enum EventType;
    const bool isOwn = event.player == 0;
    switch (event.type) {
    case shot: return isOwn ? "Shots" : "";
    case hit: return event.target == Target{Target::Kind::player, 0} ? "Hurt" : isOwn && event.amount > 0 ? "Hits" : "";
    case died:
    case respawned: return "Deaths";
    case reloadStart: return isOwn ? "Reloads" : "";
    case equipped: return isOwn ? "Weapons" : "";
    case pickup:
    case airDropCalled:
    case airDropLanded:
    case explosion: return "Air drops";
    default: return "";
    }
}

} // namespace

void Lanes::mark(long long tick, Group group, std::string_view name, std::string_view label, float share) {
    std::deque<Span>& lane = lanes_[{group, std::string(name)}];
    if (!lane.empty() && lane.back().last >= tick - 1 && lane.back().label == label)
        lane.back().last = tick;
    else
        lane.push_back({tick, tick, std::string(label), share});
}

void Lanes::note(long long tick, const Moment& moment, const StepLog* log) {
    const World& world = moment.seenBy(0);
    const Definitions& definitions = moment.definitions;
    const Player& player = world.players.front();
    const InputDefinitions& input = *definitions.input;
    if (speeds_.empty())
        firstSpeed_ = tick;
    speeds_.push_back(static_cast<float>(length(player.character.velocity)));
    mark(tick, Group::mode, {}, world.isPaused ? "paused" : !player.isAlive() ? "dead" : modeOf(player));
    for (int key = 0; key < keyCount; ++key)
        if (player.input.keys.isDown[key] && hasLane(static_cast<Key>(key)))
            mark(tick, Group::key, nameOf(static_cast<Key>(key)));
    for (const ActiveContext& active : player.input.contexts)
        mark(tick, Group::context, input.contexts[active.context].name);
    for (size_t action = 0; action < input.actions.size(); ++action)
        if (const TriggerState state = player.input.actions[action].state; state != TriggerState::none)
            mark(tick, Group::action, input.actions[action].name, nameOf(state));
    for (size_t i = 0; log && i < log->refusalCount; ++i)
        mark(tick, Group::refusal, {}, choicesOf(Command{})[static_cast<size_t>(log->refusals[i].command)].name);
    for (const Event& event : world.events)
        if (const std::string_view lane = combatLaneOf(event); !lane.empty())
            mark(tick, Group::combat, lane, nameOf(event.type));
    markAbilities(*this, tick, moment);
    for (const Event& event : moment.world.events) {
        if (event.player != 0)
            continue;
        if (event.type == EventType::dismountRefused)
            mark(tick, Group::refusal, {}, "dismount");
        if (const Decision* decision = event.decision >= 0 ? &moment.world.decisions[event.decision] : nullptr;
            decision && decision->table >= 0) {
            const Named<LiveTable>& live = definitions.rules->tables[decision->table];
            const char* otherwise = live->table->fallback ? "fallback" : "no row";
            mark(tick, Group::table, live.name, decision->row >= 0 ? live->table->nameOfRow(decision->row) : otherwise);
        }
    }
}

void Lanes::keep(long long first, long long end) {
    for (auto& [id, lane] : lanes_) {
        while (!lane.empty() && lane.front().last < first)
            lane.pop_front();
        while (!lane.empty() && lane.back().first >= end)
            lane.pop_back();
        if (!lane.empty()) {
            lane.front().first = std::max(lane.front().first, first);
            lane.back().last = std::min(lane.back().last, end - 1);
        }
    }
    std::erase_if(lanes_, [](const auto& lane) { return lane.second.empty(); });
    for (; !speeds_.empty() && firstSpeed_ < first; ++firstSpeed_)
        speeds_.pop_front();
    speeds_.resize(std::clamp<long long>(end - firstSpeed_, 0, std::ssize(speeds_)));
}

size_t Lanes::bytes() const {
    size_t sum = speeds_.size() * sizeof(float);
    for (const auto& [id, lane] : lanes_)
        sum += 1000 + lane.size() * sizeof(Span);
    return sum;
}

} // namespace stirrup
