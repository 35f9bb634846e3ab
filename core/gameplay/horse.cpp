#include "core/gameplay/horse.h"

#include "core/animation/built_in.h"
#include "core/gameplay/actor.h"
#include "core/movement/custom.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace stirrup {
namespace {

constexpr double gaitChangeTime = 0.25;
/// The time in which its figure makes up half the difference to the ground.
constexpr double settleTime = 0.05;

double seatHeight(const Mount& mount, const Character& rider) {
    return std::max(0.0, mount.saddleOffset.z + (hipsAboveSeat - standardHipsHeight) * scaleOf(rider));
}

void steer(Horse& horse, const Mount& mount, const Vec3& input, double dt) {
    double wanted = 0;
    if (!isZero(input)) {
        const double turn = math::wrapAngle(math::atan2(input.y, input.x) - horse.body.facing);
        const double turned = std::clamp(turn, -mount.turnRate * dt, mount.turnRate * dt);
        horse.body.facing = math::wrapAngle(horse.body.facing + turned);
        // Pulled the other way, it slows to turn.
        wanted = mount.maxSpeed * std::min(length(input), 1.0) * (1 + math::cos(turn - turned)) / 2;
    }
    horse.speed += std::clamp(wanted - horse.speed, -mount.brakingDeceleration * dt, mount.acceleration * dt);
}

/// Its capsule is only as long as it is wide, so its nose is kept out of walls by a ray.
Vec3 sparingItsNose(const Vec3& velocity, const Horse& horse, const Mount& mount, const Character& body, double dt,
                    const Surroundings& surroundings) {
    const Vec3 ahead = unit(velocity);
    const double reach = mount.size.x / 2 + horse.speed * dt;
    const auto wall =
        surroundings.scene.castRay(horse.body.position + worldUp * mount.size.z, ahead * reach, surroundings.time);
    if (!wall || isWalkable(wall->normal, body))
        return velocity;
    const double free = std::max(0.0, wall->time * reach - mount.size.x / 2) / (horse.speed * dt);
    return mix(alongPlane(velocity, unit(horizontal(wall->normal))), velocity, free);
}

/// How far one of its ends, as a ball at the height of its back, is in a wall, along that wall's level normal.
Vec3 depthOfEnd(double side, const Horse& horse, const Mount& mount, const Character& body, const Nearby& nearby) {
    const double radius = mount.size.y / 3;
    const Vec3 way =
        math::viewDirection(horse.body.facing, horse.pitch) * (side * std::max(mount.size.x / 2 - radius, 0.0));
    const auto wall = nearby.sweep({horse.body.position + worldUp * (mount.size.z * 0.8), radius}, way);
    if (!wall || isWalkable(wall->normal, body) || wall->normal.z < -0.7)
        return {};
    const Vec3 outward = unit(horizontal(wall->normal));
    return outward * std::max(-dot(way, outward) * (1 - wall->time), 0.0);
}

/// A turn swings its hindquarters round, so it steps aside from a wall that they meet. In a passage that is narrower
/// than it is long, both ends are as deep in.
void spareItsHindquarters(Horse& horse, const Mount& mount, const Character& body, double dt,
                          const Surroundings& surroundings) {
    constexpr double fastestSidestep = 600;
    const Vec3 back = horse.body.position + worldUp * (mount.size.z * 0.8);
    const Obstacles walls{surroundings.scene, surroundings.time, {}, surroundings.props};
    const Vec3 ahead = math::viewDirection(horse.body.facing, horse.pitch) * (mount.size.x / 2);
    const Nearby nearby(walls, Bounds::around(back, Vec3(mount.size.y / 3 + 1)).sweptBy(-ahead));
    const Vec3 behind = depthOfEnd(-1, horse, mount, body, nearby);
    if (length(behind) < 0.5)
        return;
    Vec3 sidestep = capLength(behind, fastestSidestep * dt);
    Horse moved = horse;
    moved.body.position += sidestep;
    const double left = length(behind) - length(sidestep);
    const double noseDepth = -dot(depthOfEnd(1, moved, mount, body, nearby), unit(behind));
    sidestep = capLength(sidestep, std::max(length(sidestep) - std::max(noseDepth - left, 0.0) / 2, 0.0));
    if (length(sidestep) < 0.25)
        return;
    const Capsule capsule = capsuleOf(horse.body, body);
    const Nearby around(surroundings, capsule.bounds().sweptBy(sidestep));
    if (const auto hit = around.sweep(capsule, sidestep))
        sidestep *= std::max(hit->time - 0.5 / length(sidestep), 0.0);
    horse.body.position += sidestep;
    horse.body.isDisturbed = true; // So that its step finds the floor again.
    horse.isSidestepping = !isZero(sidestep);
}

/// The line through the ground under a horse's hind and front feet.
struct Footing {
    double slope = 0;  ///< The rise for each cm ahead.
    double height = 0; ///< Under its capsule.

    double pitch() const { return math::atan2(slope, 1); }
};

/// With the figure's middle this far `ahead` of the capsule, on ground that is about `expected`.
Footing footingAt(double ahead, const Footing& expected, const Horse& horse, const Mount& mount,
                  const Surroundings& surroundings) {
    const double reach = mount.size.x / 4;
    const auto heightAt = [&](double way) {
        const double likely = expected.height + expected.slope * way;
        const Vec3 over{Vec2(horse.body.position + math::viewDirection(horse.body.facing, 0) * way),
                        likely + reach * 1.5};
        const auto ground = surroundings.scene.castRay(over, {0, 0, -reach * 3.5}, surroundings.time);
        return ground && ground->normal.z > 0.3 ? ground->point.z : likely;
    };
    const double front = heightAt(ahead + reach);
    const double back = heightAt(ahead - reach);
    const double slope = (front - back) / (2 * reach);
    return {slope, (front + back) / 2 - slope * ahead};
}

/// Where the figure stands depends on its tilt, and that on where it stands. A few rounds settle both.
Footing findFooting(const Horse& horse, const Mount& mount, const Surroundings& surroundings) {
    Footing footing = footingAt(0, {0, horse.body.position.z - floorGap}, horse, mount, surroundings);
    double ahead = 0;
    for (const double share : {0.7, 0.5, 0.5}) {
        const double wanted = figureShift(footing.pitch(), mount).x;
        if (std::abs(wanted - ahead) < 1)
            break;
        ahead = glm::mix(ahead, wanted, share);
        footing = footingAt(ahead, footing, horse, mount, surroundings);
    }
    return footing;
}

/// Tilts and lowers its figure onto the ground under its front and hind feet, by a share of the way.
void followGround(Horse& horse, const Mount& mount, double share, const Surroundings& surroundings) {
    const double feet = horse.body.position.z - floorGap;
    const bool stands = isOnGround(horse.body.mode);
    const Footing footing = stands ? findFooting(horse, mount, surroundings) : Footing{0, feet};
    const double pitch = stands ? footing.pitch() : std::clamp(horse.body.velocity.z / 30, -15.0, 15.0);
    horse.pitch = glm::mix(horse.pitch, pitch, share);
    horse.groundHeight = std::clamp(glm::mix(horse.groundHeight, footing.height, share), feet - 30, feet + 20);
}

} // namespace

double scaleOf(const Mount& mount) {
    return mount.saddleOffset.z / standardSaddleHeight;
}

Vec3 figureShift(double pitch, const Mount& mount) {
    const double tilt = std::clamp(pitch, -45.0, 45.0);
    const double ahead = mount.saddleOffset.z * math::sin(tilt);
    return {ahead, 0, ahead * math::sin(tilt) / math::cos(tilt)};
}

Capsule capsuleOf(const Horse& horse, const Mount& mount, const Character& rider) {
    const double offCenter = length(horizontal(mount.saddleOffset));
    const double radius = std::max(mount.size.y / 2, rider.capsuleRadius + offCenter);
    const double halfHeight =
        std::max({mount.size.z / 2, radius, (seatHeight(mount, rider) + offCenter) / 2 + rider.capsuleHalfHeight});
    return {horse.body.position + worldUp * halfHeight, radius, halfHeight - radius};
}

Character bodyOf(const Mount& mount, const Character& rider) {
    const Capsule capsule = capsuleOf(Horse{}, mount, rider);
    Character body;
    body.capsuleRadius = capsule.radius;
    body.capsuleHalfHeight = capsule.center.z;
    body.walkableFloorAngle = mount.slopeLimit;
    body.maxStepHeight = mount.maxStepHeight;
    body.jumpZVelocity = mount.jumpZVelocity;
    body.jumpMaxCount = mount.jumpZVelocity > 0 ? 1 : 0;
    body.rotationRate = 0;
    body.buoyancy = 1.6;
    body.maxSwimSpeed = mount.maxSpeed / 3;
    body.brakingDecelerationSwimming = 100;
    body.planeConstraint = rider.planeConstraint;
    return body;
}

Horse placeHorse(const Vec3& position, double yaw, const Mount& mount, const Character& rider,
                 const Surroundings& surroundings) {
    Horse horse{placeCharacter(bodyOf(mount, rider), position, yaw, surroundings)};
    horse.isSidestepping = true; // It may have been put against a wall.
    followGround(horse, mount, 1, surroundings);
    return horse;
}

void stepHorse(Horse& horse, const Mount& mount, const Character& rider, const TickCommands& commands, double dt,
               const Surroundings& surroundings) {
    const Character body = bodyOf(mount, rider);
    const Vec3 start = horse.body.position;
    const bool wasDisturbed = horse.body.isDisturbed;
    if (horse.body.mode != MovementMode::falling || horse.body.isWedged)
        steer(horse, mount, horizontal(commands.move), dt);

    if (const bool wasSidestepping = std::exchange(horse.isSidestepping, false);
        isOnGround(horse.body.mode) && (wasSidestepping || wasDisturbed || horse.speed > 0 || !isZero(commands.move)))
        spareItsHindquarters(horse, mount, body, dt, surroundings);

    TickCommands own;
    own.requests.set(Command::jump, commands.asks(Command::jump));
    if (horse.speed > 0) {
        const Vec3 velocity = math::viewDirection(horse.body.facing, 0) * horse.speed;
        own.move = velocity / std::max(mount.maxSpeed, horse.speed);
        horse.body.drivenVelocity = sparingItsNose(velocity, horse, mount, body, dt, surroundings);
    } else if (isOnGround(horse.body.mode)) {
        horse.body.velocity = {};
    }
    step(horse.body, body, own, dt, surroundings);
    horse.body.drivenVelocity.reset();
    // A glancing touch costs it nothing, and a wall in front stops it.
    if (horse.body.mode != MovementMode::swimming)
        horse.speed = std::min(horse.speed, 2 * length(horizontal(horse.body.velocity)));

    const bool isSettled = horse.gaits.weights[static_cast<size_t>(Gait::standing)] == 1;
    if (!isSettled || wasDisturbed || horse.body.position != start || !isZero(commands.move))
        followGround(horse, mount, wasDisturbed ? 1 : 1 - math::exp2(-dt / settleTime), surroundings);
    animate(horse, mount, dt);
}

void animate(Horse& horse, const Mount& mount, double dt) {
    const double speed = length(horizontal(horse.body.velocity));
    // Under the standing speed its legs already move a little.
    const auto gait = horse.body.mode == MovementMode::falling
                          ? Horse::inTheAir
                          : static_cast<size_t>(std::max(gaitAt(speed, mount), Gait::walking));
    const double share =
        gait == static_cast<size_t>(Gait::walking) ? speed / std::max({mount.standingBelow, speed, 1.0}) : 1;
    horse.gaits.approach(static_cast<size_t>(Gait::standing), gait, share, dt / gaitChangeTime);
    if (gait == Horse::inTheAir || speed == 0)
        return;
    constexpr double longestWay = 1e8;
    horse.cycle = std::fmod(horse.cycle + speed * dt / (builtInSteed()->paces[gait].stride * scaleOf(mount)), 1.0);
    horse.travelled = std::fmod(horse.travelled + speed * dt, longestWay);
}

Vec3 seatOf(const Horse& horse, const Mount& mount, const Character& rider) {
    return horse.body.position + math::Yaw(horse.body.facing).turn(horizontal(mount.saddleOffset)) +
           worldUp * seatHeight(mount, rider);
}

} // namespace stirrup
