#include "core/gameplay/descent.h"

#include "core/gameplay/motions.h"
#include "core/movement/custom.h"

#include <algorithm>

namespace stirrup {
namespace {

// In cm/s².
constexpr double hardestSlowing = 5700; ///< Under 100 cm/s in a tick of 60 Hz. More looks like a hit.
constexpr double hardestReining = 2400; ///< Of a horse, while its rider climbs down.
constexpr double gentlestSkid = 1500;

/// A rider who is held back this far, in cm, is torn off the horse.
constexpr double longestStretch = 30;
/// The landing spot follows the ground by at most this rise for each cm of the way, and makes up half a gap this fast.
constexpr double steepestGround = 1.2;
constexpr double groundHalfTime = 0.02;

const Section* sectionOf(const Actor& actor, const Turn& turn) {
    const Playing& playing = actor.animator.playing;
    return playing.isCosmetic || playing.isStopping ? nullptr : playing.in(turn.rules.montages);
}

/// The root motion so far, in the world.
Vec3 rootMotionAt(double time, const Actor& actor, const Turn& turn) {
    const Section* section = sectionOf(actor, turn);
    if (!section)
        return {};
    Vec3 root = section->rootAt(time);
    root.x -= std::max(root.x, 0.0) * actor.riding.descent.replaced;
    return math::Yaw(actor.riding.descent.yaw).turn(root) * scaleOf(turn.character);
}

/// A clip that was made for a moving horse has that speed in it, which must not count twice.
double shareReplacedBy(double speed, const Section* section, double duration, const Character& character) {
    const double ownTravel = section ? section->rootAt(duration).x * scaleOf(character) : 0;
    return ownTravel > 0 ? std::min(speed * duration / ownTravel, 1.0) : 0;
}

/// What the reins ask of the horse. It runs on under a rider who leaps off, so that they leave with its speed.
TickCommands reins(const Descent& descent, bool isHeld, const Horse& horse, const Mount& mount, double dt) {
    double speed = 0;
    if (isHeld)
        speed = descent.letGoTime <= mount.runOnTime ? horse.speed : horse.speed - hardestReining * dt;
    if (speed <= 0 || mount.maxSpeed <= 0)
        return {};
    return {math::viewDirection(horse.body.facing, 0) * (speed / mount.maxSpeed)};
}

Vec3 floorShiftUnder(const Horse& horse, const Turn& turn) {
    const CharacterState& body = horse.body;
    if (body.floor.body < 0 || !isOnGround(body.mode) || body.isDisturbed)
        return {};
    const Body& floor = turn.place.scene.bodies()[body.floor.body];
    return floor.shiftAt(turn.place.time) - floor.shiftAt(turn.place.time - turn.dt);
}

/// How far to raise the landing spot, now that it has moved by `travel` to other ground.
double riseOfGround(const Actor& actor, double travel, double maxDrop, const Turn& turn) {
    const Descent& descent = actor.riding.descent;
    const Vec3 spot = descent.start + rootMotionAt(descent.duration, actor, turn) + descent.correction;
    const double most = travel * steepestGround;
    const double above = turn.character.maxStepHeight + 2 * most;
    const auto ground = standingHeight(turn.character, spot + worldUp * above, above + maxDrop, turn.place);
    if (!ground)
        return 0;
    return std::clamp((*ground - spot.z) * (1 - math::exp2(-turn.dt / groundHalfTime)), -most, most);
}

/// How much higher the ground is after a walk of `way` from `spot`, or where a wall or a ledge ends that.
double riseAlong(const Vec3& way, const Vec3& spot, const Turn& turn) {
    constexpr int mostStrides = 100;
    const double strides = std::min(std::ceil(length(way) / turn.character.capsuleRadius), double{mostStrides});
    Vec3 feet = spot;
    for (int stride = 0; stride < strides; ++stride) {
        const double reach = turn.character.maxStepHeight + length(way) / strides * steepestGround;
        feet += way / strides;
        const auto ground = standingHeight(turn.character, feet + worldUp * reach, 2 * reach, turn.place);
        if (!ground)
            break;
        feet.z = *ground + floorGap;
    }
    return feet.z - spot.z;
}

/// Moves `start` on: with the saddle, or else by itself.
void moveStart(Actor& actor, const Horse& horse, bool isHeld, const Vec3& floorShift, const Turn& turn) {
    Descent& descent = actor.riding.descent;
    const Mount& mount = turn.rules.mountAt(horse.mount);
    const Vec3 before = descent.start + floorShift;
    if (isHeld)
        descent.velocity = horizontal(horse.body.velocity);
    descent.start = isHeld ? seatOf(horse, mount, turn.character) : before + descent.velocity * turn.dt;
    if (const double travel = distance(before, descent.start); travel > 1e-3)
        (isHeld ? descent.correction.z : descent.start.z) += riseOfGround(actor, travel, mount.maxDrop, turn);
}

/// Along the horse's way, in this tick.
double leastSpeed(const Actor& actor, double dt) {
    return dot(actor.character.velocity, math::viewDirection(actor.riding.descent.yaw, 0)) - hardestSlowing * dt;
}

/// Where the rider should be after this tick. `from` is where they would be if they stood still on the horse's floor.
Vec3 nextPlace(const Actor& actor, const Vec3& from, double done, const Turn& turn) {
    const Descent& descent = actor.riding.descent;
    // Out first, and down last.
    const Vec3 eased{Vec2(glm::smoothstep(0.0, 1.0, done)), done * done};
    const Vec3 target = descent.start + rootMotionAt(descent.time, actor, turn) + descent.correction * eased;
    const Vec3 ahead = math::viewDirection(descent.yaw, 0);
    const double leastWay = leastSpeed(actor, turn.dt) * turn.dt;
    return target + ahead * std::max(0.0, leastWay - dot(target - from, ahead));
}

/// Something has held the rider back by `missed`. They let go, and lose their speed toward it.
void takeHit(Descent& descent, const Vec3& missed) {
    const Vec3 toward = unit(missed);
    descent.letGoTime = std::min(descent.letGoTime, descent.time);
    descent.start -= missed;
    descent.velocity -= toward * std::max(0.0, dot(descent.velocity, toward));
}

void touchDown(Actor& actor, Horse& horse, const Turn& turn) {
    const Descent descent = actor.riding.descent;
    CharacterState& body = actor.character;
    const Vec3 velocity = isZero(descent.velocity) ? Vec3{} : body.velocity;
    if (body.isSqueezed)
        body.mode = MovementMode::falling;
    else
        body = placeCharacter(turn.character, body.position, body.facing, turn.place);
    body.velocity = horizontal(velocity);
    if (body.mode == MovementMode::falling)
        body.velocity.z = std::min(velocity.z, 0.0);
    body.isSqueezed = true; // From the next tick its own horse is an obstacle.
    actor.riding = {.phase = Riding::Phase::recovering,
                    .descent = {.yaw = descent.yaw, .velocity = descent.velocity, .replaced = descent.replaced}};
    horse.rider = -1;
}

} // namespace

void beginDescent(Actor& actor, const Horse& horse, const Survey& found, const Turn& turn) {
    const Playing& playing = actor.animator.playing;
    const Section* section = playing.isStopping ? nullptr : playing.in(turn.rules.montages);
    const Side side = found.chosen.value_or(Side::rear);
    const Exit& exit = found.exits[static_cast<size_t>(side)];
    actor.riding = {Riding::Phase::descending, actor.riding.horse};
    Descent& descent = actor.riding.descent;
    descent = {.start = found.seat, .yaw = horse.body.facing, .velocity = horizontal(horse.body.velocity)};
    descent.lift = exit.reached.z - std::min(found.seat.z, exit.spot.z);
    descent.duration = std::min(section ? section->landingTime() : Section::plainLength, actor.lockLeft);
    descent.letGoTime = std::min(section ? section->letGoTime() : Section::plainLength / 2, descent.duration);
    // One who let go behind a braking horse would fly into it.
    if (side == Side::rear && !(section && section->settings().letGoTime))
        descent.letGoTime = descent.duration;
    descent.replaced =
        shareReplacedBy(length(descent.velocity), sectionOf(actor, turn), descent.duration, turn.character);

    // The root motion may go farther out than the spot, and along the horse, but never to the other side.
    const Vec3 root = rootMotionAt(descent.duration, actor, turn);
    const Vec3 toSpot = exit.spot - found.seat;
    Vec3 way = toSpot + exit.outward * std::max(0.0, dot(root - toSpot, exit.outward));
    if (side != Side::rear)
        way += alongPlane(horizontal(root), exit.outward);
    way.z += riseAlong(horizontal(way - toSpot), exit.spot, turn);
    descent.correction = way - root;
}

void descend(Actor& actor, Horse& horse, const Turn& turn) {
    Descent& descent = actor.riding.descent;
    CharacterState& body = actor.character;
    const Mount& mount = turn.rules.mountAt(horse.mount);
    const bool wasHeld = descent.time < descent.letGoTime - 1e-6;
    descent.time += turn.dt;
    const bool isDown = descent.time >= descent.duration - 1e-6;
    const bool isHeld = wasHeld && !isDown;
    if (!isDown)
        stepHorse(horse, mount, turn.character, reins(descent, isHeld, horse, mount, turn.dt), turn.dt, turn.place);

    const Vec3 floorShift = floorShiftUnder(horse, turn);
    const Vec3 from = body.position + floorShift;
    moveStart(actor, horse, isHeld, floorShift, turn);
    const Vec3 target = nextPlace(actor, from, isDown ? 1 : descent.time / descent.duration, turn);
    const double lift = std::max(descent.lift, body.position.z - target.z) + turn.character.maxStepHeight +
                        length(descent.velocity) * turn.dt;
    carry(body, turn.character, target, lift, turn.dt, turn.place);
    body.velocity = (body.position - from) / turn.dt;
    if (const Vec3 missed = horizontal(target - body.position);
        !isZero(descent.velocity) && length(missed) > (isHeld ? longestStretch : 1))
        takeHit(descent, missed);

    animateOnFoot(actor, turn);
    countDown(actor.lockLeft, turn.dt);
    if (isDown)
        touchDown(actor, horse, turn);
}

std::optional<Vec3> skid(Actor& actor, const std::optional<Vec3>& rootVelocity, double dt) {
    Descent& descent = actor.riding.descent;
    if (actor.riding.phase != Riding::Phase::recovering || (isZero(descent.velocity) && !rootVelocity))
        return rootVelocity;
    // It is spent by the time that the player has control, if that is not too sudden.
    const double speed = length(descent.velocity);
    if (actor.character.mode != MovementMode::falling || actor.character.isWedged) {
        const double slowing = std::clamp(speed / (actor.lockLeft + dt), gentlestSkid, hardestSlowing);
        descent.velocity = capLength(descent.velocity, std::max(0.0, speed - slowing * dt));
    }
    const Vec3 own = rootVelocity.value_or(Vec3{});
    const Vec3 ahead = math::viewDirection(descent.yaw, 0);
    const double countedTwice = std::min(dot(own, ahead) * descent.replaced, dot(descent.velocity, ahead));
    const Vec3 wanted = own + descent.velocity - ahead * std::max(0.0, countedTwice);
    return wanted + ahead * std::max(0.0, leastSpeed(actor, dt) - dot(wanted, ahead));
}

} // namespace stirrup
