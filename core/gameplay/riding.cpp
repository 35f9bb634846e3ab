#include "core/gameplay/riding.h"

#include "core/gameplay/descent.h"
#include "core/gameplay/motions.h"

#include <algorithm>

namespace stirrup {
namespace {

using Phase = Riding::Phase;

DismountRefusal whyNot(const Survey& found) {
    const auto count = [&](Exit::Verdict verdict) { return std::ranges::count(found.exits, verdict, &Exit::verdict); };
    if (count(Exit::Verdict::blocked) == std::ssize(found.exits))
        return DismountRefusal::blocked;
    if (count(Exit::Verdict::noGround) == std::ssize(found.exits))
        return DismountRefusal::tooFarBelow;
    if (count(Exit::Verdict::tooSteep) > 0)
        return DismountRefusal::tooSteep;
    return DismountRefusal::blockedOrTooFarBelow;
}

/// Whether the mount's table tells a dismount in the air from one on the ground.
bool asksAboutAir(const Mount& mount, const Rules& rules) {
    const auto isAirborne = [](const Feed& feed) {
        return feed.from == Feed::From::condition && feed.condition == Condition::airborne;
    };
    return mount.table.index >= 0 && std::ranges::any_of(rules.tables[mount.table.index]->feeds, isAirborne);
}

void dismount(Actor& actor, Horse& horse, const Turn& turn) {
    const Mount& mount = turn.rules.mountAt(horse.mount);
    const Survey found =
        survey(actor, horse, turn.commands.asks(Command::dismountRight) ? Side::right : Side::left, turn);
    Event event{EventType::dismountRefused, turn.player, 0, actor.riding.horse};
    if (found.conditions.airborne && !asksAboutAir(mount, turn.rules)) {
        event.refusal = DismountRefusal::airborne;
        return turn.events.push_back(event);
    }
    if (!found.chosen) {
        event.refusal = whyNot(found);
        return turn.events.push_back(event);
    }
    event.type = EventType::dismount;
    event.side = std::array{"left", "right", "rear"}[static_cast<size_t>(*found.chosen)];
    actor.animator.playing.isStopping = true;
    actor.lockLeft = Section::plainLength;
    obey(actor, consult(mount.table, found.conditions, turn), event, turn);
    beginDescent(actor, horse, found, turn);
}

/// In the saddle only a section for the upper body can play.
void playIfAsked(Actor& actor, const Turn& turn) {
    const TickCommands& asked = turn.commands;
    if (!asked.asks(Command::playMontage))
        return;
    const Playing playing = turn.rules.playingOf(asked.montage, asked.section);
    const Section* section = playing.in(turn.rules.montages);
    if (section && section->settings().upperBodyOnly)
        startSection(actor, playing, {}, turn.rules);
    else
        turn.place.refuse(asked, {Command::playMontage},
                          section ? Refusal::Reason::needsLegs : Refusal::Reason::noSection);
}

void followSaddle(Actor& actor, const Horse& horse, const Character& character, const Rules& rules) {
    actor.character = {.position = seatOf(horse, rules.mountAt(horse.mount), character),
                       .velocity = horse.body.velocity,
                       .facing = horse.body.facing,
                       .mode = MovementMode::custom};
}

} // namespace

std::optional<double> reachTo(const Actor& actor, const Horse& horse, const Senses& senses) {
    const Mount& mount = senses.rules.mountAt(horse.mount);
    const Vec3 apart = horse.body.position - actor.character.position;
    if (horse.rider >= 0 || !actor.isAlive() || actor.riding.phase != Phase::onFoot || actor.lockLeft > 0 ||
        senses.character.pawn != PawnKind::character || actor.character.mode == MovementMode::climbing ||
        length(horizontal(apart)) > mount.mountDistance || std::abs(apart.z) > mount.mountDistance)
        return std::nullopt;
    const Vec3 chest = capsuleOf(actor.character, senses.character).center;
    if (senses.place.scene.castRay(chest, horse.body.position + worldUp * mount.saddleOffset.z - chest,
                                   senses.place.time))
        return std::nullopt;
    return length(apart);
}

void seat(Actor& actor, int player, Horse& horse, int index, const Character& character, const Rules& rules) {
    horse.rider = player;
    actor.riding = {Phase::seated, index};
    followSaddle(actor, horse, character, rules);
}

void mount(Actor& actor, Horse& horse, int index, const Turn& turn) {
    const Vec3 from = actor.character.position;
    stepHorse(horse, turn.rules.mountAt(horse.mount), turn.character, {}, turn.dt, turn.place); // No one else will.
    seat(actor, turn.player, horse, index, turn.character, turn.rules);
    actor.riding.mountedFrom = from - actor.character.position;
    actor.riding.mountingLeft = Riding::mountTime;
    actor.animator.playing.isStopping = true;
    turn.events.push_back({EventType::mounted, turn.player, 0, index});
}

void unseat(Actor& actor, Horse* horse) {
    if (horse && (actor.riding.phase == Phase::seated || actor.riding.phase == Phase::descending))
        horse->rider = -1;
    if (actor.character.mode == MovementMode::custom) {
        actor.character.mode = MovementMode::falling;
        actor.character.isDisturbed = true;
    }
    actor.riding = {};
    actor.lockLeft = 0;
    actor.animator.playing.isStopping = true;
}

void stepRider(Actor& actor, Horse& horse, const Turn& turn) {
    const TickCommands& asked = turn.commands;
    if (actor.riding.phase == Phase::seated &&
        (asked.asks(Command::dismount) || asked.asks(Command::dismountLeft) || asked.asks(Command::dismountRight)))
        dismount(actor, horse, turn);
    if (actor.riding.phase == Phase::descending) {
        descend(actor, horse, turn);
        return turn.place.refuse(
            asked, {Command::jump, Command::climb, Command::dodge, Command::toggleFly, Command::playMontage},
            Refusal::Reason::locked, actor.lockLeft);
    }

    stepHorse(horse, turn.rules.mountAt(horse.mount), turn.character, asked, turn.dt, turn.place);
    turn.place.refuse(asked, {Command::climb, Command::dodge, Command::toggleFly}, Refusal::Reason::riding);
    playIfAsked(actor, turn);
    followSaddle(actor, horse, turn.character, turn.rules);
    countDown(actor.riding.mountingLeft, turn.dt);
    animateSeated(actor, horse, turn);
}

Vec3 mountingOffset(const Riding& riding) {
    const double left = riding.mountingLeft / Riding::mountTime;
    // Up first, and over last.
    return horizontal(riding.mountedFrom) * glm::smoothstep(0.0, 1.0, left) +
           worldUp * (riding.mountedFrom.z * left * left + 100 * left * (1 - left));
}

} // namespace stirrup
