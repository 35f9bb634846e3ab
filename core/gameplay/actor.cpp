#include "core/gameplay/actor.h"

namespace stirrup {

std::string_view modeOf(const Actor& actor) {
    if (actor.riding.phase == Riding::Phase::onFoot)
        return nameOf(actor.character.mode);
    return actor.riding.phase == Riding::Phase::seated ? "riding" : "dismounting";
}

Vec3 eyeOf(const Actor& actor, const Character& character) {
    const double sunk = 2 * character.capsuleHalfHeight -
                        2 * (capsuleOf(actor.character, character).center.z - actor.character.position.z);
    return actor.character.position + worldUp * std::max(0.0, character.eyeHeight - sunk);
}

bool hasHandsFree(const Actor& actor) {
    return actor.character.mode != MovementMode::climbing && actor.riding.mountingLeft == 0 &&
           actor.riding.phase != Riding::Phase::descending;
}

int handleWeapon(Actor& actor, const Weapon& weapon, const TickCommands& commands, double dt) {
    actor.aimYaw = commands.yaw;
    actor.aimPitch = commands.pitch;
    actor.sinceHurt += dt;
    return stepWeapon(actor.weapon, weapon, commands, actor.isAlive() && hasHandsFree(actor), dt);
}

void senseActor(Conditions& conditions, const Actor& actor, const Thresholds& thresholds, const Senses& senses) {
    const bool isSteering = actor.riding.phase == Riding::Phase::seated && !isZero(horizontal(senses.commands.move));
    conditions.context = std::min(actor.weapon.sinceShot, actor.sinceHurt) < thresholds.combatTime ? Situation::combat
                         : conditions.obstacleAhead || conditions.obstacleBeside ? Situation::nearObject
                         : isSteering                                            ? Situation::mounted
                                                                                 : Situation::normal;
    conditions.health = actor.health;
    conditions.isAiming = senses.commands.holds(Command::startAim);
    conditions.isCrouched = actor.character.isCrouched;
    conditions.mode = actor.character.mode == MovementMode::navWalking ? nameOf(MovementMode::walking) : modeOf(actor);
    conditions.verticalSpeed = actor.character.velocity.z;
    conditions.inputDirection = nameOfBearing(senses.commands.move, actor.character.facing);
}

Decision consult(const AssetRef& table, const Conditions& conditions, const Senses& senses) {
    if (table.index < 0)
        return {.conditions = conditions};
    return decide(*senses.rules.tables[table.index].asset, table.index, conditions, senses.commands,
                  senses.rules.watchedActions, {senses.toggles, senses.given}, senses.sensor);
}

void startSection(Actor& actor, const Playing& playing, std::optional<double> controlReturnTime, const Rules& rules) {
    const Section* section = playing.in(rules.montages);
    play(actor.animator, playing);
    if (section && section->settings().upperBodyOnly)
        actor.animator.playing.isCosmetic = true;
    else if (section || controlReturnTime)
        actor.lockLeft = controlReturnTime ? *controlReturnTime : section->controlReturnTime();
}

void obey(Actor& actor, const Decision& decision, Event event, const Turn& turn) {
    event.decision = static_cast<int>(turn.decisions.size());
    turn.decisions.push_back(decision);
    turn.events.push_back(event);
    if (decision.table < 0)
        return;
    if (const TableResult* result = turn.rules.tables[decision.table]->table->resultOf(decision.row))
        startSection(actor, turn.rules.find(*result, decision.isMirrored), result->controlReturnTime, turn.rules);
}

} // namespace stirrup
