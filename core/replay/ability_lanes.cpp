#include "core/replay/ability_lanes.h"

#include "core/gameplay/abilities/course.h"

#include <cmath>
#include <fmt/format.h>

namespace stirrup {

namespace {

/// A crowd would push every other lane out of sight.
constexpr int mostDummyLanes = 8;

std::string_view phaseOf(const RunningAbility& running, const AbilityState& state, const AbilityBook& book) {
    const auto isIts = [&](int owner) {
        return owner == running.ability || (owner == ofTheSection && state.sectionOwner == running.ability);
    };
    bool isActive = false;
    book.forEachOpen<HitWindow>(
        state, [&](const HitWindow&, const OpenWindow& open) { isActive = isActive || isIts(open.ability); });
    if (isActive)
        return phases::active;
    std::string_view phase = phases::running;
    for (const auto& [owner, time] : {std::pair(running.ability, running.time), {ofTheSection, state.sectionTime}})
        for (const Window& window : isIts(owner) ? book.windowsOf(owner, state) : std::span<const Window>())
            if (const auto* hit = std::get_if<HitWindow>(&window); hit && phase != phases::startup)
                phase = hit->from > time ? phases::startup : phases::recovery;
    return phase;
}

void markWindows(Lanes& lanes, long long tick, const AbilityState& state, const AbilityBook& book, double dt) {
    for (const OpenWindow& open : state.open) {
        const Window& window = book.windowOf(open, state);
        const RunningAbility* owner = state.find(open.ability);
        if (actsOnce(window) && (owner ? owner->time : state.sectionTime) - dt >= spanOf(window).from - microsecond)
            continue;
        if (const auto* cancel = std::get_if<CancelWindow>(&window))
            lanes.mark(tick, Lanes::Group::cancel, (cancel->into.index >= 0 ? cancel->into : cancel->on).name,
                       typeOf(window));
        else if (!std::holds_alternative<TagWindow>(window))
            lanes.mark(tick, Lanes::Group::window, typeOf(window), typeOf(window));
    }
}

} // namespace

void markAbilities(Lanes& lanes, long long tick, const Moment& moment) {
    using Group = Lanes::Group;
    const Rules& rules = *moment.definitions.rules;
    const World& world = moment.seenBy(0);
    const Player& player = world.players.front();
    if (const Playing& playing = player.animator.playing;
        const Section* section = playing.isStopping ? nullptr : playing.in(rules.montages))
        lanes.mark(tick, Group::montage, {}, section->name());
    if (!rules.book)
        return;
    const AbilityBook& book = *rules.book;
    const AbilityState& state = player.abilities;
    for (const RunningAbility& running : state.running)
        lanes.mark(tick, Group::ability, rules.abilities[running.ability].name, phaseOf(running, state, book));
    if (state.buffered.ability >= 0)
        lanes.mark(tick, Group::buffer, {}, rules.abilities[state.buffered.ability].name);
    markWindows(lanes, tick, state, book, world.dt());
    book.forEachGranted(state, [&](int tag, int) {
        if (tag >= 0)
            lanes.mark(tick, Group::tag, book.tags[tag].name);
    });
    for (const AttributeState& own : state.attributes) {
        const Attribute& attribute = book.attributes[own.attribute];
        const double share = attribute.max > 0 ? std::round(own.value / attribute.max * 100) / 100 : 0;
        lanes.mark(tick, Group::attribute, attribute.name, fmt::format("{:.6g}", share * attribute.max),
                   static_cast<float>(share));
    }
    for (const Event& event : world.events)
        if (event.type == EventType::abilityRefused && event.player == 0)
            lanes.mark(tick, Group::refusedAbility, {}, rules.abilities[event.ability].name);
    for (int index = 0, shown = 0; index < std::ssize(moment.world.dummies) && shown < mostDummyLanes; ++index) {
        const AbilityState& its = moment.world.dummies[index].abilities;
        if (its.running.empty())
            continue;
        const std::string& name = moment.definitions.stage->dummies[index].name;
        const std::string_view phase = phaseOf(its.running.back(), its, book);
        lanes.mark(tick, Group::dummy, name.empty() ? fmt::format("Dummy {}", index + 1) : name,
                   phase == phases::running ? rules.abilities[its.running.back().ability].name : phase);
        ++shown;
    }
}

} // namespace stirrup
