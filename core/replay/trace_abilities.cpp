#include "core/replay/trace_abilities.h"

#include "core/world/abilities/performing.h"

#include <cmath>

namespace stirrup {

double tidied(double value) {
    return std::abs(value) < 1e6 ? std::round(value * 1e9) / 1e9 : value;
}

void addPerformance(Json& traced, const Performer& performer, const Rules& rules) {
    const Playing& playing = performer.animator.playing;
    if (const Section* section = playing.isStopping ? nullptr : playing.in(rules.montages)) {
        Json& montage = traced.set("montage", Json::Object{{"name", rules.montages[playing.montage].name},
                                                           {"section", section->settings().name},
                                                           {"time", playing.time}});
        if (section->manner().isMirrored)
            montage.set("mirrored", true);
        if (section->manner().playRate != 1)
            montage.set("playRate", section->manner().playRate);
    }
    if (!rules.book)
        return;
    const AbilityState& state = performer.abilities;
    Json::Array abilities;
    for (const RunningAbility& running : state.running)
        abilities.emplace_back(
            Json::Object{{"name", rules.abilities[running.ability].name}, {"time", tidied(running.time)}});
    Json::Array tags;
    rules.book->forEachGranted(state, [&](int tag, int) {
        if (tag >= 0 && std::ranges::count(tags, Json(rules.book->tags[tag].name)) == 0)
            tags.emplace_back(rules.book->tags[tag].name);
    });
    Json::Object attributes;
    for (const AttributeState& attribute : state.attributes)
        attributes.push_back({rules.book->attributes[attribute.attribute].name, tidied(attribute.value)});
    if (!abilities.empty())
        traced.set("abilities", std::move(abilities));
    if (!tags.empty())
        traced.set("tags", std::move(tags));
    if (!attributes.empty())
        traced.set("attributes", std::move(attributes));
}

void hideAbilities(Json& traced) {
    for (const char* field : {"abilities", "tags", "attributes"})
        traced.erase(field);
}

void addAbility(Json& traced, const Event& event, const World& world, const Rules& rules) {
    const std::string_view ability = abilityOf(event, world, rules);
    if (!ability.empty() || event.type == EventType::cue)
        traced.set("ability", ability.empty() ? Json() : Json(ability));
    if (event.type == EventType::abilityEnded)
        traced.set("canceled", event.isCanceled);
    if (event.type == EventType::abilityRefused)
        traced.set("reason", obstacleNames[static_cast<size_t>(event.obstacle.reason)]);
    if (event.isGuarded)
        traced.set("guarded", true);
    if (event.cue >= 0 && rules.book && event.cue < std::ssize(rules.book->cues))
        traced.set("name", rules.book->cues[event.cue].name);
}

} // namespace stirrup
