#include "core/gameplay/riding.h"

#include "core/gameplay/motions.h"
#include "core/movement/custom.h"

#include <algorithm>

namespace stirrup {
namespace {

using Phase = Riding::Phase;

/// The root motion so far, in the world.
Vec3 rootMotionAt(double time, const Actor& actor, const Turn& turn) {
    const Playing& playing = actor.animator.playing;
    const Section* section = playing.isCosmetic || playing.isStopping ? nullptr : playing.in(turn.rules.montages);
    return section ? math::Yaw(actor.riding.descent.yaw).turn(section->rootAt(time)) * scaleOf(turn.character) : Vec3{};
}

std::string_view whyNot(const Survey& found) {
    const auto count = [&](Exit::Verdict verdict) { return std::ranges::count(found.exits, verdict, &Exit::verdict); };
    if (count(Exit::Verdict::blocked) == std::ssize(found.exits))
        return "both sides and the rear are blocked";
    if (count(Exit::Verdict::noGround) == std::ssize(found.exits))
        return groundTooFarBelow;
    if (count(Exit::Verdict::tooSteep) > 0)
        return "the ground is too steep to stand on";
    return "each way off is blocked, or has too long a drop";
}

void dismount(Actor& actor, Horse& horse, const Turn& turn) {
    const Survey found =
        survey(actor, horse, turn.commands.asks(Command::dismountRight) ? Side::right : Side::left, turn);
    Event event{EventType::dismount, turn.player, 0, actor.riding.horse};
    if (!found.chosen) {
        event.type = EventType::dismountRefused;
        event.detail = whyNot(found);
        return turn.events.push_back(event);
    }
    const auto side = static_cast<size_t>(*found.chosen);
    event.detail = std::array{"left", "right", "rear"}[side];
    actor.animator.playing.isStopping = true;
    actor.lockLeft = Section::plainLength;
    obey(actor, consult(turn.rules.mountAt(horse.mount).table, found.conditions, turn), event, turn);

    const Playing& playing = actor.animator.playing;
    const Section* section = playing.isStopping ? nullptr : playing.in(turn.rules.montages);
    const Exit& exit = found.exits[side];
    actor.riding = {Phase::descending, actor.riding.horse};
    Descent& descent = actor.riding.descent;
    descent = {.start = found.seat, .yaw = horse.body.facing};
    descent.lift = exit.reached.z - std::min(found.seat.z, exit.spot.z);
    descent.duration = std::min(section ? section->landingTime() : Section::plainLength, actor.lockLeft);

    // The root motion may go farther out than the spot, and along the horse, but never to the other side.
    const Vec3 root = rootMotionAt(descent.duration, actor, turn);
    const Vec3 toSpot = exit.spot - found.seat;
    Vec3 way = toSpot + exit.outward * std::max(0.0, dot(root - toSpot, exit.outward));
    if (found.chosen != Side::rear)
        way += alongPlane(horizontal(root), exit.outward);
    descent.correction = way - root;
    horse.rider = -1;
}

void descend(Actor& actor, const Horse& horse, const Turn& turn) {
    Descent& descent = actor.riding.descent;
    if (const int floor = horse.body.floor.body; floor >= 0 && isOnGround(horse.body.mode) && !horse.body.isDisturbed) {
        const Body& under = turn.place.scene.bodies()[floor];
        descent.start += under.shiftAt(turn.place.time) - under.shiftAt(turn.place.time - turn.dt);
    }

    CharacterState& body = actor.character;
    descent.time += turn.dt;
    const bool isDown = descent.time >= descent.duration - 1e-6;
    const double done = isDown ? 1 : descent.time / descent.duration;
    // Out first, and down last.
    const Vec3 eased{Vec2(glm::smoothstep(0.0, 1.0, done)), done * done};
    const Vec3 before = body.position;
    carry(body, turn.character, descent.start + rootMotionAt(descent.time, actor, turn) + descent.correction * eased,
          descent.lift + turn.character.maxStepHeight, turn.place);
    body.velocity = (body.position - before) / turn.dt;
    animateOnFoot(actor, turn);
    countDown(actor.lockLeft, turn.dt);
    if (isDown) {
        body = placeCharacter(turn.character, body.position, body.facing, turn.place);
        body.isDisturbed = true; // From the next tick its own horse is an obstacle.
        actor.riding = {Phase::recovering};
    }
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
    seat(actor, turn.player, horse, index, turn.character, turn.rules);
    actor.riding.mountedFrom = from - actor.character.position;
    actor.riding.mountingLeft = Riding::mountTime;
    actor.animator.playing.isStopping = true;
    turn.events.push_back({EventType::mounted, turn.player, 0, index});
}

void unseat(Actor& actor, Horse* horse) {
    if (horse && actor.riding.phase == Phase::seated)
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
        turn.place.refuse(asked, {Command::jump, Command::climb, Command::dodge}, Refusal::Reason::locked,
                          actor.lockLeft);
        return descend(actor, horse, turn);
    }

    if (asked.asks(Command::playMontage)) {
        const Playing playing{asked.montage, asked.section, 0, Playing::usualBlendTime};
        if (const Section* section = playing.in(turn.rules.montages); section && section->settings().upperBodyOnly)
            startSection(actor, playing, {}, turn.rules);
    }
    stepHorse(horse, turn.rules.mountAt(horse.mount), turn.character, asked, turn.dt, turn.place);
    turn.place.refuse(asked, {Command::climb, Command::dodge}, Refusal::Reason::riding);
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
