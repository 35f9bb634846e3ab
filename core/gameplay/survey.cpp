#include "core/gameplay/survey.h"

#include "core/movement/custom.h"

#include <algorithm>
#include <cmath>

namespace stirrup {
namespace {

/// Kept between the rider's probe and what it touches, in cm.
constexpr double clearance = 0.1;

/// Walks a copy of the horse straight on, so that whatever it can walk up or down is no obstacle.
bool probeAhead(Survey& found, const Horse& horse, const Mount& mount, const Senses& senses) {
    constexpr double pace = 20;
    constexpr double instant = 1e-4; // So short that nothing falls or moves meanwhile.
    const Character body = bodyOf(mount, senses.character);
    const Vec3 ahead = math::viewDirection(horse.body.facing, 0);
    const double way = std::max(mount.obstacleCheckDistance - body.capsuleRadius, 0.0);
    const auto paces = static_cast<int>(std::ceil(way / pace));
    Surroundings surroundings = senses.place;
    surroundings.waters = {};
    surroundings.log = nullptr;
    CharacterState walker = horse.body;
    walker.mode = isOnGround(walker.mode) ? walker.mode : MovementMode::falling;
    bool isStopped = false;
    for (int i = 0; i < paces && !isStopped; ++i) {
        const Vec3 start = walker.position;
        const Vec3 wanted = ahead * (way / paces);
        walker.velocity = {};
        walker.drivenVelocity = wanted / instant;
        step(walker, body, {}, instant, surroundings);
        isStopped = distance(horizontal(walker.position - start), wanted) > 1;
    }
    found.aheadEnd = walker.position + ahead * body.capsuleRadius;
    return isStopped;
}

/// A skip over a bump does not count.
bool isAirborne(const CharacterState& body, const std::optional<Hit>& ground, const Mount& mount) {
    if (body.mode != MovementMode::falling || body.isWedged)
        return false;
    return body.jump.count > 0 || !ground || body.position.z - ground->point.z > mount.maxStepHeight + floorGap;
}

Exit probeExit(const Vec3& seat, const Vec3& target, double lowest, const Vec3& outward, const Senses& senses) {
    const Character& character = senses.character;
    const auto capsuleAt = [&](const Vec3& feet) { return capsuleOf({.position = feet}, character); };
    const Vec3 across = horizontal(target - seat);
    const Nearby nearby(senses.place, capsuleAt(seat).bounds().sweptBy(across + worldUp * (lowest - seat.z)));

    // It may rise by a step, and by as much again as a hillside takes.
    Exit exit{.outward = outward};
    Vec3 start = seat;
    for (int rises = 0;; ++rises) {
        const auto hit = nearby.sweep(capsuleAt(start), across * (1 + clearance / length(across)));
        exit.spot = exit.reached = start + across * (hit ? hit->time : 1);
        if (!hit)
            break;
        const Vec3 rise = worldUp * std::max(character.maxStepHeight, 10.0);
        if (rises >= (isWalkable(hit->faceNormal, character) ? 4 : 1) || nearby.sweep(capsuleAt(start), rise))
            return exit;
        start += rise;
    }

    const Vec3 drop = worldUp * std::min(lowest - exit.reached.z - clearance, 0.0);
    const auto ground = senses.place.scene.castRay(exit.reached, drop, senses.place.time);
    const auto support = nearby.sweep(capsuleAt(exit.reached), drop);
    exit.spot = exit.reached + drop * (ground && support ? support->time : 1);
    if (!ground || !support)
        exit.verdict = Exit::Verdict::noGround;
    else if (support->body != characterBody)
        exit.verdict = isWalkable(ground->normal, character) ? Exit::Verdict::free : Exit::Verdict::tooSteep;
    return exit;
}

} // namespace

Survey survey(const Actor& actor, const Horse& horse, Side asked, const Senses& senses) {
    const Mount& mount = senses.rules.mountAt(horse.mount);
    Survey found{.seat = seatOf(horse, mount, senses.character)};
    Conditions& conditions = found.conditions;
    found.ground = senseFooting(conditions, horse.body, mount, senses.place);
    conditions.airborne = isAirborne(horse.body, found.ground, mount);
    conditions.obstacleAhead = probeAhead(found, horse, mount, senses);

    const math::Yaw yaw(horse.body.facing);
    const std::array outwards{Vec3(0, -1, 0), Vec3(0, 1, 0), Vec3(-1, 0, 0)};
    for (size_t side = 0; side < outwards.size(); ++side) {
        const Vec3 outward = yaw.turn(outwards[side]);
        const double way = static_cast<Side>(side) != Side::rear
                               ? mount.sideDistance
                               : std::max(mount.sideDistance, mount.size.x / 2 + senses.character.capsuleRadius);
        found.exits[side] = probeExit(found.seat, found.seat + outward * way,
                                      horse.body.position.z - floorGap - mount.maxDrop, outward, senses);
    }
    for (const Side side : {Side::rear, asked == Side::left ? Side::right : Side::left, asked})
        if (found.exits[static_cast<size_t>(side)].isFree())
            found.chosen = side;
    conditions.obstacleBeside = found.chosen.value_or(Side::rear) == Side::rear;
    conditions.direction = conditions.obstacleBeside ? asked : *found.chosen;
    senseActor(conditions, actor, mount, senses);
    return found;
}

} // namespace stirrup
