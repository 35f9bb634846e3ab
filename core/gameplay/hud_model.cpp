#include "core/gameplay/hud_model.h"

namespace stirrup {

void announce(Status& announced, const Status& now, bool isNewLife, int player, std::vector<Event>& events) {
    using enum EventType;
    if (now == announced && !isNewLife)
        return;
    if (isNewLife || now.health != announced.health || now.maxHealth != announced.maxHealth)
        events.push_back({.type = healthChanged, .player = player, .amount = now.health, .most = now.maxHealth});
    if (now.weapon != announced.weapon)
        events.push_back({.type = equipped, .player = player, .weapon = now.weapon});
    if (isNewLife || now.ammo != announced.ammo || now.maxAmmo != announced.maxAmmo || now.reserve != announced.reserve)
        events.push_back({.type = ammoChanged,
                          .player = player,
                          .amount = static_cast<double>(now.ammo),
                          .most = static_cast<double>(now.maxAmmo),
                          .reserve = now.reserve});
    if (now.isJumping != announced.isJumping)
        events.push_back({now.isJumping ? jumpStart : jumpEnd, player});
    if (now.isReloading != announced.isReloading)
        events.push_back({now.isReloading ? reloadStart : reloadEnd, player});
    if (now.isClimbing != announced.isClimbing)
        events.push_back({now.isClimbing ? climbStart : climbEnd, player});
    if (now.prompt != announced.prompt)
        events.push_back({.type = promptChanged, .player = player, .target = now.prompt});
    if (now.spread != announced.spread)
        events.push_back({.type = spreadChanged, .player = player, .amount = now.spread});
    announced = now;
}

Event eventFor(const Gauge& gauge, int index, int player) {
    return {.type = EventType::gaugeChanged,
            .player = player,
            .target = gauge.target,
            .amount = gauge.value,
            .most = gauge.most,
            .isActive = gauge.isActive,
            .gauge = index,
            .wheel = gauge.wheel};
}

void HudModel::listen(std::span<const Event> events, int player, double dt) {
    using enum EventType;
    sinceHit += dt;
    sinceHurt += dt;
    for (const Event& event : events) {
        if (event.type == hit && event.target == Target{Target::Kind::player, player})
            sinceHurt = 0;
        if (event.player != player)
            continue;
        switch (event.type) {
        case healthChanged: std::tie(shown.health, shown.maxHealth) = std::pair(event.amount, event.most); break;
        case ammoChanged:
            shown.ammo = static_cast<int>(event.amount);
            shown.maxAmmo = static_cast<int>(event.most);
            shown.reserve = event.reserve;
            break;
        case jumpStart:
        case jumpEnd: shown.isJumping = event.type == jumpStart; break;
        case reloadStart:
        case reloadEnd: shown.isReloading = event.type == reloadStart; break;
        case climbStart:
        case climbEnd: shown.isClimbing = event.type == climbStart; break;
        case promptChanged: shown.prompt = event.target; break;
        case equipped: shown.weapon = event.weapon; break;
        case spreadChanged: shown.spread = event.amount; break;
        case gaugeChanged:
            gauges[event.gauge] = {event.amount, event.most, event.isActive, event.target, event.wheel};
            break;
        case hit: sinceHit = event.amount > 0 ? 0 : sinceHit; break;
        default: break;
        }
    }
}

} // namespace stirrup
