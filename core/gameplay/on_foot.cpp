#include "core/gameplay/on_foot.h"

#include "core/gameplay/descent.h"
#include "core/gameplay/motions.h"

#include <algorithm>

namespace stirrup {
namespace {

/// The section whose root motion moves the actor in this tick, or null.
const Section* sectionWithRoot(const Actor& actor, const Turn& turn) {
    const Playing& playing = actor.animator.playing;
    const Section* section = playing.in(turn.rules.montages);
    if (!section || !section->settings().rootMotion || playing.isCosmetic || playing.isStopping)
        return nullptr;
    // If control has returned early, the descent has already made that part of the way.
    return section->descends() && playing.time < section->landingTime() - 1e-6 ? nullptr : section;
}

std::optional<Vec3> rootVelocity(const Actor& actor, const Section* section, const Turn& turn) {
    if (!section)
        return std::nullopt;
    const double time = actor.animator.playing.time;
    const Vec3 travel = horizontal(section->rootBetween(time, time + turn.dt));
    return math::Yaw(actor.character.facing).turn(travel) * (scaleOf(turn.character) / turn.dt);
}

StepEvents leaveToGame(Actor& actor, const TickCommands& allowed, const Character& tuned) {
    CharacterState& body = actor.character;
    if (body.drivenVelocity)
        body.velocity = {body.drivenVelocity->x, body.drivenVelocity->y, body.velocity.z};
    const StepEvents told = actor.byGame.told;
    actor.byGame = {.isOn = true,
                    .hasRun = true,
                    .isDriven = body.drivenVelocity.has_value(),
                    .move = allowed.move,
                    .held = allowed.held,
                    .requests = allowed.requests,
                    .maxWalkSpeed = tuned.maxWalkSpeed,
                    .gravityScale = tuned.gravityScale};
    return told;
}

void report(Actor& actor, const StepEvents& events, const Turn& turn) {
    if (events.jumped)
        turn.events.push_back({EventType::jumped, turn.player});
    if (events.dodged) {
        turn.events.push_back({EventType::dodged, turn.player});
        Playing playing = turn.rules.find(turn.character.dodge.montage, turn.character.dodge.section);
        playing.blendInTime = std::min(Playing::usualBlendTime, turn.character.dodge.time / 4);
        playing.isCosmetic = true;
        play(actor.animator, playing);
    }
    if (!events.landed)
        return;
    turn.events.push_back({EventType::landed, turn.player, events.landingSpeed});
    if (turn.character.landingTable.index >= 0 && actor.isAlive() && actor.riding.phase == Riding::Phase::onFoot &&
        !turn.keepsSection) {
        Conditions conditions = senseOnFoot(actor, turn);
        conditions.fallSpeed = events.landingSpeed;
        obey(actor, consult(turn.character.landingTable, conditions, turn), {EventType::landing, turn.player}, turn);
    }
}

/// Logs what was asked for and dropped before the step saw it. The step clears the log, so this comes after it.
void noteRefusals(const Actor& actor, bool wasLocked, bool isLocked, const Turn& turn) {
    using enum Command;
    using enum Refusal::Reason;
    const TickCommands& asked = turn.commands;
    if (!actor.isAlive())
        turn.place.refuse(asked, {jump, climb, dodge, toggleFly, playMontage, interact, callAirDrop}, dead);
    else if (wasLocked)
        turn.place.refuse(asked, {jump, climb, dodge, toggleFly, playMontage}, locked, actor.lockLeft);
    else if (isLocked) // By this tick's own montage.
        turn.place.refuse(asked, {jump, climb, dodge, toggleFly}, locked, actor.lockLeft);
    else if (asked.section < 0)
        turn.place.refuse(asked, {playMontage}, noSection);
    turn.place.refuse(asked, {dismount, dismountLeft, dismountRight}, notRiding);
}

} // namespace

Conditions senseOnFoot(const Actor& actor, const Senses& senses) {
    const Thresholds thresholds;
    Conditions conditions;
    senseFooting(conditions, actor.character, thresholds, senses.place);
    conditions.movement = std::min(conditions.movement, Gait::running);
    senseActor(conditions, actor, thresholds, senses);
    return conditions;
}

void stepOnFoot(Actor& actor, const Turn& turn) {
    TickCommands asked = actor.isAlive() ? turn.commands : TickCommands{.yaw = actor.character.facing};
    if (actor.isAlive() && actor.weapon.sinceShot < 1.2)
        asked.held.set(Command::toggleView); // The body faces the view, as in first person.
    const bool wasLocked = actor.lockLeft > 0;
    if (!wasLocked) {
        Playing& playing = actor.animator.playing;
        // What is left of the horse's speed is now the character's own, which root motion would take away.
        playing.isStopping |= !isZero(actor.riding.descent.velocity);
        actor.riding = {};
        if (asked.asks(Command::playMontage))
            startSection(actor, turn.rules.playingOf(asked.montage, asked.section), {}, turn.rules);
        else if (!playing.isCosmetic && !turn.keepsSection &&
                 (!isZero(asked.move) || asked.asks(Command::jump) || asked.asks(Command::dodge)))
            playing.isStopping = true;
    }
    TickCommands locked{.yaw = asked.yaw, .pitch = asked.pitch};
    locked.held.set(Command::crouch, actor.character.isCrouched);
    const bool isLocked = actor.lockLeft > 0;
    countDown(actor.lockLeft, turn.dt);

    const Section* rooted = sectionWithRoot(actor, turn);
    const double facing = actor.character.facing;
    actor.character.drivenVelocity =
        turn.levelVelocity ? turn.levelVelocity : skid(actor, rootVelocity(actor, rooted, turn), turn.dt);
    const TickCommands& allowed = isLocked ? locked : asked;
    const StepEvents events = actor.byGame.isOn ? leaveToGame(actor, allowed, turn.character)
                                                : step(actor.character, turn.character, allowed, turn.dt, turn.place);
    actor.character.drivenVelocity.reset();
    if (const double time = actor.animator.playing.time; rooted && rooted->settings().rootMotionTurns)
        actor.character.facing = math::wrapAngle(facing + rooted->turnAt(time + turn.dt) - rooted->turnAt(time));
    noteRefusals(actor, wasLocked, isLocked, turn);
    actor.isJumping = actor.isJumping || events.jumped;
    animateOnFoot(actor, turn);
    report(actor, events, turn);
}

Decision foreseeLanding(const Actor& actor, const Senses& senses) {
    return consult(senses.character.landingTable, senseOnFoot(actor, senses), senses);
}

} // namespace stirrup
