// The call of world.h that reads an event.
#include "core/api/game.h"
#include "core/api/guard.h"
#include "core/gameplay/abilities/book.h"
#include "core/world/abilities/performing.h"

using namespace stirrup;
using namespace stirrup::api;

namespace {

const char* textOf(std::string_view terminated) {
    return terminated.empty() ? "" : terminated.data();
}

std::uint32_t flagsOf(const Event& event) {
    std::uint32_t flags = 0;
    for (const auto& [isSet, flag] : {std::pair(event.isCanceled, STIRRUP_IS_CANCELED),
                                      {event.isGuarded, STIRRUP_IS_GUARDED},
                                      {event.isHeadshot, STIRRUP_IS_HEADSHOT},
                                      {event.isMelee, STIRRUP_IS_MELEE},
                                      {event.isActive, STIRRUP_IS_ACTIVE},
                                      {isOnlyForHud(event.type), STIRRUP_IS_NOT_TRACED}})
        flags |= isSet ? flag : 0;
    return flags;
}

const char* nameOfSubject(const Event& event, const Game& game) {
    const Rules& rules = game.rules();
    if (event.cue >= 0)
        return rules.book->cues[event.cue].name.c_str();
    if (event.type == EventType::pickup && event.target.index >= 0) {
        const Drop& drop = game.world.drops[event.target.index];
        return rules.airDropAt(drop.asset).kindIn(event.target.slot, game.world.seed, drop.lot).c_str();
    }
    if (event.horse >= 0)
        return game.nameOf({Target::Kind::horse, event.horse});
    return event.weapon >= 0 ? rules.weapons[event.weapon].name.c_str() : "";
}

const char* detailOf(const Event& event, const Rules& rules) {
    if (event.cue >= 0)
        return rules.book->cues[event.cue].sound.c_str();
    if (event.type == EventType::abilityRefused)
        return textOf(obstacleNames[static_cast<size_t>(event.obstacle.reason)]);
    return textOf(event.side.empty() ? reasonOf(event.refusal) : event.side);
}

StirrupEvent eventOf(const Event& event, const Game& game) {
    const Rules& rules = game.rules();
    const Target player = event.player >= 0 ? Target{Target::Kind::player, event.player} : Target{};
    const bool isDeathByNoOne = event.type == EventType::died && event.source.kind == Target::Kind::none;
    StirrupEvent made{.type = textOf(nameOf(event.type)),
                      .actor = toC(event.source.kind != Target::Kind::none || isDeathByNoOne ? event.source : player),
                      .target = toC(event.target),
                      .targetName = game.nameOf(event.target),
                      .ability = textOf(abilityOf(event, game.world, rules)),
                      .name = nameOfSubject(event, game),
                      .detail = detailOf(event, rules),
                      .effect = event.effect >= 0 ? rules.effects[event.effect].name.c_str() : "",
                      .table = "",
                      .index = event.gauge,
                      .flags = flagsOf(event),
                      .amount = event.type == EventType::landed ? event.speed : event.amount,
                      .most = event.most,
                      .position = toC(event.position),
                      .normal = toC(event.normal),
                      .velocity = toC(event.velocity)};
    if (event.decision >= 0 && game.world.decisions[event.decision].table >= 0) {
        const Decision& decision = game.world.decisions[event.decision];
        made.table = rules.tables[decision.table].name.c_str();
        made.index = rules.tables[decision.table]->table->resultOf(decision.row) ? decision.row : STIRRUP_NO_ROW;
    }
    return made;
}

StirrupEvent eventOf(const WindowWatch::Seen& window) {
    return {.type = window.isOpening ? "windowOpened" : "windowClosed",
            .actor = toC(window.actor),
            .target = toC(Target{}),
            .targetName = "",
            .ability = textOf(window.ability),
            .name = textOf(window.type),
            .detail = window.name,
            .effect = "",
            .table = "",
            .index = window.place,
            .flags = STIRRUP_IS_NOT_TRACED};
}

} // namespace

StirrupResult stirrupReadEvent(const StirrupWorld* world, int32_t index, StirrupEvent* event, StirrupError* error) {
    return guarded(error, [&] {
        const Game& game = *given(world, "world").game;
        const std::vector<Event>& events = game.world.events;
        within(index, "index", 0, static_cast<double>(events.size() + game.windows.news().size()) - 1);
        given(event, "event") = index < std::ssize(events) ? eventOf(events[index], game)
                                                           : eventOf(game.windows.news()[index - events.size()]);
    });
}
