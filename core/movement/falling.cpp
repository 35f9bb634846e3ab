#include "core/movement/move.h"
#include "core/movement/velocity.h"

namespace stirrup {
namespace {

constexpr int mostSweeps = 5;
constexpr double airControlBoostSpeed = 25;

/// `motion` along a surface, but rising no faster than it was: pushing into a steep slope must not climb it.
Vec3 slideWithoutClimbing(const Vec3& motion, const Vec3& normal) {
    if (dot(motion, normal) >= 0)
        return motion;
    const Vec3 slide = alongPlane(motion, normal);
    const double fastestRise = std::max(motion.z, 0.0);
    const Vec3 outward = horizontal(normal);
    if (slide.z <= fastestRise || isZero(outward))
        return slide;
    const Vec3 capped{motion.x, motion.y, fastestRise};
    return capped - outward * (dot(capped, normal) / lengthSquared(outward));
}

/// The surfaces met so far in one fall, and the way along them.
class Surfaces {
public:
    void add(const Vec3& normal) { normals_[count_++] = normal; }
    bool areSeveral() const { return count_ > 1; }

    Vec3 allow(const Vec3& motion) const {
        if (count_ == 0)
            return motion;
        const Vec3& latest = normals_[count_ - 1];
        if (const Vec3 slide = slideWithoutClimbing(motion, latest); clearsAll(slide))
            return slide;
        for (size_t i = 0; i + 1 < count_; ++i) {
            const Vec3 crease = unit(cross(normals_[i], latest));
            Vec3 along = crease * dot(motion, crease);
            if (const double fastestRise = std::max(motion.z, 0.0); along.z > fastestRise + 1e-12)
                along *= fastestRise / along.z;
            if (!isZero(along) && clearsAll(along))
                return along;
        }
        return {};
    }

private:
    bool clearsAll(const Vec3& motion) const {
        for (size_t i = 0; i < count_; ++i)
            if (dot(motion, normals_[i]) < -1e-6 * length(motion))
                return false;
        return true;
    }

    std::array<Vec3, mostSweeps> normals_;
    size_t count_ = 0;
};

Vec3 levelVelocityAfter(const Move& move, double time) {
    const Character& character = move.character;
    const Vec3 velocity = horizontal(move.state.velocity);
    const double boost = length(velocity) < airControlBoostSpeed ? 2 : 1;
    Drive drive = driveFor(character, move.levelInput(), move.topSpeed());
    drive.acceleration *= std::min(character.airControl * boost, 1.0);
    drive.friction = character.fallingLateralFriction;
    drive.brakingDeceleration = character.brakingDecelerationFalling;
    return nextVelocity(character, velocity, drive, time);
}

bool tryToLand(Move& move, const Hit& hit, const Vec3& motion) {
    // Brushing a ledge on the way up does not end a jump.
    if (hit.normal.z <= 0 || (motion.z > 0 && !move.isWalkable(hit.normal)))
        return false;
    return settleOnFloor(move, largestFloorGap, std::numeric_limits<double>::infinity());
}

} // namespace

double fall(Move& move, double time) {
    CharacterState& state = move.state;
    const Vec3 before = state.velocity;
    Vec3 after = levelVelocityAfter(move, time);
    after.z = std::max(before.z - earthGravity * move.character.gravityScale * time, -move.character.terminalVelocity);

    // The mean velocity is exact under constant gravity, so a jump's height does not depend on the tick rate.
    Vec3 mean = (before + after) / 2.0;
    Vec3 steering = horizontal(after - before);
    const double startHeight = state.position.z;
    Surfaces surfaces;
    double left = time;
    for (int i = 0; i < mostSweeps; ++i) {
        const Vec3 motion = surfaces.allow(mean);
        const auto hit = move.advance(motion * left);
        if (!hit)
            break;
        left *= 1 - hit->time;
        if (tryToLand(move, *hit, motion)) {
            move.events.landed = true;
            move.events.landingSpeed = std::max(0.0, -glm::mix(after.z, before.z, left / time));
            state.mode = MovementMode::walking;
            state.velocity = horizontal(surfaces.allow(after));
            state.isWedged = false;
            return left;
        }
        // Air control into a slope would hold the character up against gravity.
        const Vec3 outward = unit(horizontal(hit->normal));
        if (const double inward = dot(steering, outward); inward < 0 && hit->normal.z > 0) {
            steering -= outward * inward;
            after -= outward * inward;
            mean -= outward * (inward / 2);
        }
        surfaces.add(hit->normal);
    }
    state.velocity = surfaces.allow(after);
    state.isWedged = surfaces.areSeveral() && mean.z < 0 && startHeight - state.position.z < -mean.z * time / 100;
    return 0;
}

} // namespace stirrup
