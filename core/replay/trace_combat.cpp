#include "core/replay/trace_combat.h"

#include "core/replay/trace_abilities.h"
#include "core/world/world_view.h"

namespace stirrup {

namespace {

/// A player is "player0" and so on. The endless floor, and an object with no name, are null.
Json nameOf(const Target& target, const World& world, const Stage& stage) {
    if (target.kind == Target::Kind::player && target.index >= 0)
        return "player" + std::to_string(target.index);
    const std::string_view name = nameOfObject(target, world, stage);
    return name.empty() ? Json() : Json(name);
}

Json traceDrop(const Drop& drop, const World& world, const Definitions& definitions) {
    const AirDrop& asset = definitions.rules->airDropAt(drop.asset);
    Json::Array boxes;
    for (const SupplyBox& box : drop.boxes)
        if (box.phase != SupplyBox::Phase::lost)
            boxes.emplace_back(Json::Object{{"position", toJson(centerOf(box, definitions.stage->scene, world.time()))},
                                            {"velocity", toJson(box.velocity)},
                                            {"resting", box.phase == SupplyBox::Phase::resting},
                                            {"kind", asset.kindIn(box.slot, world.seed, drop.lot)}});
    return Json::Object{{"state", nameOf(drop.state)},
                        {"health", drop.health},
                        {"position", toJson(drop.position)},
                        {"carried", carriedBy(drop, asset)},
                        {"boxes", std::move(boxes)}};
}

Json nameOfWeapon(int weapon, const Rules& rules) {
    return weapon >= 0 ? Json(rules.weapons[weapon].name) : Json();
}

void addWeapons(Json& traced, const Player& player, const Definitions& definitions) {
    const Weapon& weapon = definitions.weaponIn(player.weapon);
    traced.set("ammo", player.weapon.ammo);
    if (weapon.reserveAmmo)
        traced.set("reserveAmmo", player.weapon.reserve);
    traced.set("weapon", nameOf(player.weapon.phase));
    if (player.carried.size() > 1 || !definitions.settings->weapons.empty())
        traced.set("equipped", nameOfWeapon(player.weapon.asset, *definitions.rules));
    if (weapon.bloom > 0 || weapon.aimSpread)
        traced.set("spread", spreadOf(player.weapon, weapon, player.commands.holds(Command::startAim)));
}

Json traceHud(const HudModel& model, const World& world, const Definitions& definitions) {
    const Status& shown = model.shown;
    const auto button = [](bool isActive) { return isActive ? "active" : "normal"; };
    Json hud = Json::Object{{"health", shown.health},
                            {"ammo", shown.ammo},
                            {"maxAmmo", shown.maxAmmo},
                            {"buttons", Json::Object{{"jump", button(shown.isJumping)},
                                                     {"reload", button(shown.isReloading)},
                                                     {"climb", button(shown.isClimbing)}}}};
    const size_t ownCount = definitions.rules->liveHudAt(definitions.hudIndex()).ownCount;
    Json::Array elements;
    for (const Gauge& gauge : std::span(model.gauges).first(std::min(ownCount, model.gauges.size()))) {
        Json& element = elements.emplace_back(
            Json::Object{{"value", tidied(gauge.value)}, {"max", gauge.most}, {"active", gauge.isActive}});
        if (exists(gauge.target, world))
            element.set("target", nameOf(gauge.target, world, *definitions.stage));
    }
    if (!elements.empty())
        hud.set("elements", std::move(elements));
    return hud;
}

} // namespace

Json toJson(const Vec3& v) {
    return Json::Array{v.x, v.y, v.z};
}

void addCombat(Json& traced, const Player& player, const World& world, const Definitions& definitions) {
    traced.set("health", player.health);
    addWeapons(traced, player, definitions);
    traced.set("view", player.commands.facesView() ? "firstPerson" : "thirdPerson");
    traced.set("hud", traceHud(player.hud, world, definitions));
}

void addProjectiles(Json& trace, const World& world, const Definitions& definitions) {
    Json::Array all;
    for (const Projectile& projectile : world.projectiles)
        all.emplace_back(Json::Object{{"position", toJson(projectile.position)},
                                      {"velocity", toJson(projectile.velocity)},
                                      {"weapon", nameOfWeapon(projectile.weapon, *definitions.rules)},
                                      {"shooter", nameOf(projectile.shooter, world, *definitions.stage)}});
    if (!all.empty())
        trace.set("projectiles", std::move(all));
}

void addCombatObjects(Json::Object& objects, const World& world, const Definitions& definitions) {
    for (size_t i = 0; i < world.dummies.size(); ++i) {
        const std::string& name = definitions.stage->dummies[i].name;
        if (name.empty())
            continue;
        const Dummy& dummy = world.dummies[i];
        objects.push_back(
            {name, Json::Object{{"health", dummy.health}, {"position", toJson(dummy.character.position)}}});
        if (definitions.rules->book)
            addPerformance(objects.back().value, dummy, *definitions.rules);
    }
    for (const Drop& drop : world.drops)
        if (!drop.name.empty())
            objects.push_back({drop.name, traceDrop(drop, world, definitions)});
}

void addCombat(Json& traced, const Event& event, const World& world, const Definitions& definitions) {
    using enum EventType;
    const Rules& rules = *definitions.rules;
    const bool isOfAbility =
        event.type == abilityStarted || event.type == abilityEnded || event.type == abilityRefused || event.type == cue;
    if (event.source.kind != Target::Kind::none)
        traced.set(isOfAbility ? "actor" : "shooter", nameOf(event.source, world, *definitions.stage));
    if (event.target.kind != Target::Kind::none)
        traced.set("target", nameOf(event.target, world, *definitions.stage));
    if (event.type == hit)
        traced.set("damage", event.amount);
    if (event.isHeadshot)
        traced.set("headshot", true);
    if (!isZero(event.velocity))
        traced.set("velocity", toJson(event.velocity));
    if (event.type == equipped)
        traced.set("weapon", nameOfWeapon(event.weapon, rules));
    if (event.type == effect || event.type == cue)
        traced.set("effect", event.effect >= 0 ? Json(rules.effects[event.effect].name) : Json());
    if (event.type == pickup && event.target.index >= 0)
        traced.set("kind", supplyIn(event.target, world, rules).name);
    constexpr std::array placed{shot, hit, overlap, died, pickup, airDropCalled, airDropLanded, explosion, effect, cue};
    if (std::ranges::count(placed, event.type) > 0)
        traced.set("position", toJson(event.position));
    if (event.type == healthChanged || event.type == ammoChanged) {
        traced.set(event.type == healthChanged ? "health" : "ammo", event.amount);
        traced.set(event.type == healthChanged ? "maxHealth" : "maxAmmo", event.most);
    }
}

} // namespace stirrup
