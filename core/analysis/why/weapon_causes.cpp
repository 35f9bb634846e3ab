#include "core/analysis/why/weapon_causes.h"

#include <fmt/format.h>

namespace stirrup {

namespace {

std::string weaponNameOf(int weapon, const Rules& rules) {
    return weapon >= 0 ? rules.weapons[weapon].name : std::string();
}

Cause describeHit(const Event& hit, const Rules& rules) {
    const Weapon& weapon = rules.weaponAt(hit.weapon);
    const double share = weapon.shareAt(hit.travelled);
    std::string text = fmt::format("a shot did {:.4g} damage at {:.1f} m", hit.amount, hit.travelled / 100);
    if (share != 1 || hit.isHeadshot || hit.isGuarded)
        text += fmt::format(": {:.4g}", weapon.damage);
    if (share != 1)
        text += fmt::format(" × {:.3g} for the distance", share);
    if (hit.isHeadshot)
        text += fmt::format(" × {:.3g} for the head", weapon.headMultiplier);
    if (hit.isGuarded)
        text += ", less a guard's share";
    return {"hit", text, weaponNameOf(hit.weapon, rules), share != 1 ? "/falloff" : "/damage"};
}

Cause describeRound(const LoggedTick& tick, int shots) {
    const Rules& rules = *tick.after.definitions.rules;
    const Player& player = tick.player();
    const Weapon& weapon = rules.weaponAt(player.weapon.asset);
    const std::string name = weaponNameOf(player.weapon.asset, rules);
    std::string text = fmt::format("{} fired", name.empty() ? "the weapon" : name);
    if (weapon.pellets > 1)
        text += fmt::format(" {} pellets", shots);
    if (player.weapon.burstLeft > 0)
        text += fmt::format(", with {} of its burst to come", player.weapon.burstLeft);
    if (player.weapon.bloom > 0)
        text += fmt::format(". Bloom now adds {:.2f}° to its spread", player.weapon.bloom);
    if (const Vec2& kick = player.recoil.due; kick != Vec2{})
        text += fmt::format(". It kicks the view {:.2f}° right and {:.2f}° up", kick.x, kick.y);
    return {"fired", text, name, weapon.recoil.empty() ? "/fireInterval" : "/recoil"};
}

} // namespace

Cause describeWeaponRefusal(const Refusal& refusal, const LoggedTick& tick) {
    using enum Refusal::Reason;
    const Rules& rules = *tick.after.definitions.rules;
    const std::string inHand = weaponNameOf(tick.player().weapon.asset, rules);
    const auto waiting = [&](std::string_view what) {
        return fmt::format("the weapon {} for {:.2f} s more{}", what, refusal.amount,
                           refusal.command == Command::startFire ? ". It fires then if the key is still held" : "");
    };
    switch (refusal.reason) {
    case noOtherWeapon: return {"no-other-weapon", "the player carries only one weapon", "project", "/weapons"};
    case notCarried:
        return {"not-carried",
                fmt::format("the player does not carry {}", weaponNameOf(static_cast<int>(refusal.amount), rules)),
                "project", "/weapons"};
    case equipping: return {"equipping", waiting("was being taken out"), inHand, "/equipTime"};
    case reloading: return {"reloading", waiting("was reloading"), inHand, "/reloadTime"};
    case noAmmo: return {"no-ammo", "the magazine was empty", inHand, "/maxAmmo"};
    default: return {"between-rounds", waiting("was between two rounds"), inHand, "/fireInterval"};
    }
}

std::optional<Explanation> explainShooting(const LoggedTick& tick) {
    const Rules& rules = *tick.after.definitions.rules;
    std::vector<Cause> causes;
    const auto isOwn = [&](const Event& event, EventType type) {
        return event.type == type && event.player == tick.index && !event.isMelee;
    };
    int shots = 0;
    for (const Event& event : tick.after.seenBy(tick.index).events) {
        shots += isOwn(event, EventType::shot) ? 1 : 0;
        if (const std::string name = weaponNameOf(event.weapon, rules);
            isOwn(event, EventType::equipped) && !name.empty())
            causes.push_back({"equipped",
                              fmt::format("the player took out {}, which takes {:.2f} s", name,
                                          rules.weaponAt(event.weapon).equipTime),
                              name, "/equipTime"});
    }
    if (shots > 0)
        causes.push_back(describeRound(tick, shots));
    for (const Event& event : tick.after.world.events)
        if (isOwn(event, EventType::hit) && event.amount > 0)
            causes.push_back(describeHit(event, rules));
    if (causes.empty())
        return std::nullopt;
    return Explanation{"the player used a weapon", std::move(causes)};
}

} // namespace stirrup
