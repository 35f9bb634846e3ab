#include "core/world/players/player_state.h"

#include "core/world/abilities/performer_state.h"
#include "core/world/players/input_state.h"
#include "core/world/world_view.h"

#include <algorithm>

namespace stirrup {

namespace {

void visitStatus(StateVisitor& v, Status& status, const World& world, const Rules& rules) {
    v.number("health", status.health);
    v.number("maxHealth", status.maxHealth);
    v.count("ammo", status.ammo, -1);
    v.count("maxAmmo", status.maxAmmo);
    v.count("reserve", status.reserve, -1);
    v.flag("isJumping", status.isJumping);
    v.flag("isReloading", status.isReloading);
    v.flag("isClimbing", status.isClimbing);
    v.reference("weapon", status.weapon, rules.weapons);
    v.number("spread", status.spread, 0, 90);
    Target& prompt = status.prompt;
    v.choice("prompt", prompt.kind, {"none", "object", "player", "dummy", "horse", "drop", "zone"});
    if (prompt.kind == Target::Kind::none)
        return;
    v.placeInLevel("promptIndex", prompt.index, 0);
    v.count("promptSlot", prompt.slot, -1, mostSlots);
    if (v.isReading() && !exists(prompt, world))
        prompt = {};
}

void visitStart(StateVisitor& v, PlayerStart& start) {
    const auto ifSet = [&](std::string_view name, auto& value, auto visit) {
        v.group(name, [&] {
            bool isSet = value.has_value();
            v.flag("isSet", isSet);
            if (isSet)
                visit(value ? *value : value.emplace());
            else if (value)
                value.reset();
        });
    };
    v.count("joinTick", start.joinTick);
    v.count("team", start.team);
    v.text("riding", start.riding);
    ifSet("position", start.position, [&](Vec3& position) { v.vector("value", position); });
    ifSet("yaw", start.yaw, [&](double& yaw) { v.number("value", yaw); });
    ifSet("pitch", start.pitch, [&](double& pitch) { v.number("value", pitch, -90, 90); });
}

void visitCommands(StateVisitor& v, TickCommands& commands) {
    v.number("yaw", commands.yaw);
    v.number("pitch", commands.pitch, -90, 90);
    for (const CommandInfo& info : commandTable)
        if (info.lasts())
            v.bit(info.stateName, commands.holds(info.command),
                  [&](bool isHeld) { commands.held.set(info.command, isHeld); });
}

void visitTurn(StateVisitor& v, std::string_view name, Vec2& turn) {
    v.group(name, [&] {
        v.number("yaw", turn.x);
        v.number("pitch", turn.y);
    });
}

void visitRecoil(StateVisitor& v, Recoil& recoil) {
    visitTurn(v, "due", recoil.due);
    visitTurn(v, "owed", recoil.owed);
    v.number("wait", recoil.wait, 0);
    v.number("recovery", recoil.recovery, 0);
}

void visitCamera(StateVisitor& v, CameraState& camera) {
    v.vector("pivot", camera.pivot);
    v.number("crouch", camera.crouch);
    v.choice("kind", camera.kind, {"thirdPerson", "firstPerson", "aim", "firstPersonAim"});
    v.number("fromFieldOfView", camera.blendsFrom.fieldOfView, 0, 179);
    v.number("fromArmLength", camera.blendsFrom.armLength);
    v.number("fromShoulderOffset", camera.blendsFrom.shoulderOffset);
    v.number("blended", camera.blended, 0, 1);
    v.number("fromHeight", camera.blendsFrom.height);
    v.number("fromLostBelow", camera.blendsFrom.lostBelow, 0, 180);
    v.number("fromLostAbove", camera.blendsFrom.lostAbove, 0, 180);
    visitTurn(v, "followed", camera.followed);
    visitTurn(v, "trail", camera.trail);
    v.number("sinceLook", camera.sinceLook, 0);
}

void visitLocal(StateVisitor& v, LocalState& local, const World& world, const Definitions& definitions) {
    v.unsent("input", [&] {
        if (v.isReading())
            local.input = makeInputInstance(*definitions.input);
        visitState(v, local.input, *definitions.input);
    });
    v.unsent("commands", [&] { visitCommands(v, local.controller.pending); });
    v.unsent("camera", [&] { visitCamera(v, local.camera); });
    v.reference("mountContext", local.mountContext, definitions.input->contexts);
    v.list("windowContexts", local.windowContexts, definitions.input->contexts.size() + 100,
           [&](int& context) { v.reference("context", context, definitions.input->contexts); });
    if (v.isReading())
        std::erase(local.windowContexts, -1);
    Json priority = local.priorityOnFoot ? Json(*local.priorityOnFoot) : Json();
    v.any("priorityOnFoot", priority);
    if (priority.isNumber() && priority.number() != local.priorityOnFoot)
        local.priorityOnFoot = static_cast<int>(std::clamp(priority.number(), -largestNumber, largestNumber));
    v.unsent("announced", [&] { visitStatus(v, local.announced, world, *definitions.rules); });
    v.flag("isNewlyPlaced", local.isNewlyPlaced);
    v.unsent("hud", [&] {
        visitStatus(v, local.hud.shown, world, *definitions.rules);
        v.number("sinceHit", local.hud.sinceHit);
        v.number("sinceHurt", local.hud.sinceHurt);
    });
    v.unsent("recoil", [&] { visitRecoil(v, local.recoil); });
}

} // namespace

void visitState(StateVisitor& v, Player& player, const World& world, const Definitions& definitions) {
    visitState(v, static_cast<Performer&>(player), definitions);
    visitLocal(v, player, world, definitions);
    v.sent({.slot = bodySlot::flags, .bit = bodySlot::absent}).flag("isAbsent", player.isAbsent);
    v.unsent("start", [&] { visitStart(v, player.start); });
}

} // namespace stirrup
