#include "core/looks/feet.h"

#include "core/looks/reach.h"

#include <algorithm>
#include <cmath>

namespace stirrup {
namespace {

constexpr std::array thighs{Bone::leftThigh, Bone::rightThigh};
constexpr std::array ankles{Bone::leftFoot, Bone::rightFoot};

struct Step {
    Vec3 place{};
    double weight = 1; ///< How much of the body it bears: 1 while it is down.
};

/// While a foot is down it goes back just as fast as the body goes on. Before and after, it is lifted clear.
Step stepOf(const Vec3& posed, size_t side, const Animator& animator, const CompiledSpace& space, double legLength) {
    const CompiledSpace::Shares shares = space.sharesAt(Vec2(animator.pace));
    const Footfalls::Foot foot = footOf(shares, side);
    if (foot.halfSpan == 0)
        return {posed};
    const double stride = strideOf(shares);
    // A long stride on short legs leaves less time on the ground.
    const double halfSpan = std::min(foot.halfSpan, legLength * 0.45 / stride);
    const double phase = std::remainder(animator.cycle - foot.middle, 1.0);
    const double swing = std::max(std::abs(phase) - halfSpan, 0.0) / (0.5 - halfSpan);
    const double fade = std::min(0.55, legLength * 0.4 / stride / (0.5 - halfSpan));
    const double hold = 1 - glm::smoothstep(0.0, fade, swing);
    Vec3 place = mix(posed, foot.place - unit(animator.pace) * (stride * phase), hold);
    const double clearance = std::min(legLength * 0.07, stride * 0.2);
    place.z = std::max(place.z, foot.place.z + clearance * std::sqrt(std::min(swing * 2, 1.0)));
    const double share = std::min(length(animator.pace) / 5, 1.0);
    return {mix(posed, place, share), glm::mix(1.0, hold, share)};
}

struct Footing {
    double rise = 0; ///< Over the figure's origin, in its own lengths.
    Vec3 normal = worldUp;
};

/// `pace` is how fast it goes. At a run a foot does not reach down a step, which would shake the hips.
Footing findFooting(const Vec3& ankle, const PlacedFigure& body, const Vec3& floorNormal, double pace,
                    const Obstacles& ground) {
    const double legLength = lengthOfLimb(*body.figure, thighs[0]);
    const double range = std::min(legLength * 0.7, 50.0);
    const Vec3 slope = conjugate(body.turn) * floorNormal;
    const auto onSlope = [&](const Vec3& point) { return -dot(horizontal(point), slope) / std::max(slope.z, 0.5); };
    const auto under = [&](const Vec3& point) -> std::optional<Footing> {
        const Vec3 from = body.toWorld({point.x, point.y, onSlope(point) + range});
        const Vec3 down = worldUp * (-2 * range * body.scale);
        std::optional<Hit> hit = ground.scene.castRay(from, down, ground.time);
        if (const auto onProp = ground.props ? ground.props->castRay(from, down) : std::nullopt;
            onProp && (!hit || onProp->time < hit->time))
            hit = onProp;
        if (!hit || hit->normal.z < 0.5)
            return std::nullopt;
        return Footing{body.toOwn(hit->point).z - onSlope(point), conjugate(body.turn) * hit->normal};
    };
    Footing footing = under(ankle).value_or(Footing{0, slope});
    // Its toes must clear the next step.
    if (const auto toes = under(ankle + Vec3(legLength * 0.17, 0, 0));
        toes && toes->rise > footing.rise + legLength * 0.1)
        footing = *toes;
    if (footing.rise < 0)
        footing.rise *= 1 - glm::smoothstep(200.0, 380.0, pace);
    footing.rise += onSlope(ankle);
    return footing;
}

} // namespace

double shareOfLegs(const Animator& animator, std::initializer_list<Motion> motions, const Montages& montages) {
    double share = 0;
    for (const Motion motion : motions)
        share += animator.motions.weights[static_cast<size_t>(motion)];
    for (const Playing* playing : {&animator.fading, &animator.playing})
        if (const Section* section = playing->in(montages);
            section && section->clip() && !section->settings().upperBodyOnly)
            share *= 1 - glm::smoothstep(0.0, 1.0, playing->weight);
    return std::min(share, 1.0);
}

void fitFeet(PlacedFigure& body, const Actor& actor, const CompiledRider& rider, const Montages& montages,
             const Obstacles* ground) {
    using enum Motion;
    const Animator& animator = actor.animator;
    const double standing = shareOfLegs(animator, {idle, walk, run}, montages);
    const double crouching = shareOfLegs(animator, {crouch, crouchWalk}, montages);
    const double legLength = lengthOfLimb(*body.figure, thighs[0]);
    const BonePlaces places = body.bones();
    std::array<Reach, 2> legs{};
    double sinking = 0;
    bool hasMoved = false;
    for (size_t side = 0; side < 2; ++side) {
        const Vec3 hip = placeOfJoint(indexOf(thighs[side]), *body.figure, places);
        const Vec3 posed = placeOfJoint(indexOf(ankles[side]), *body.figure, places);
        Reach& leg = legs[side] = {thighs[side], posed, body.pose.turns[0] * Vec3(1, 0, 0)};
        const Step upright = stepOf(posed, side, animator, rider.standing, legLength);
        const Step low = stepOf(posed, side, animator, rider.crouching, legLength);
        leg.target += (upright.place - posed) * standing + (low.place - posed) * crouching;
        const double weight = 1 + (upright.weight - 1) * standing + (low.weight - 1) * crouching;
        if (ground && isOnGround(actor.character.mode)) {
            const Footing footing =
                findFooting(leg.target, body, actor.character.floor.normal, length(animator.pace), *ground);
            const double lift = leg.target.z - body.figure->joints[indexOf(ankles[side])].position.z;
            leg.endTurn =
                blendTurns(turnBetween(worldUp, footing.normal), noTurn, glm::smoothstep(0.05, 0.3, lift / legLength));
            leg.target.z += footing.rise;
        }
        hasMoved = hasMoved || distance(leg.target, posed) > 1e-3;
        const double longest = std::max(distance(hip, posed), legLength * 0.985);
        const double across = length(horizontal(leg.target - hip));
        sinking = std::max(
            sinking, weight * (hip.z - leg.target.z - std::sqrt(std::max(longest * longest - across * across, 0.0))));
    }
    if (!hasMoved)
        return;
    body.pose.shift.z -= std::min(sinking, legLength * 0.7) / body.figure->shiftScale;
    for (const Reach& leg : legs)
        reach(body, leg);
}

void keepAboveGround(PlacedFigure& body) {
    constexpr double slack = 2;
    if (body.figure->outline.empty())
        return;
    const BonePlaces places = body.bones();
    double lowest = 0;
    for (const std::uint32_t vertex : body.figure->outline)
        lowest = std::min(lowest, placeOfVertex(vertex, *body.figure, places).z + slack);
    body.pose.shift.z -= lowest / body.figure->shiftScale;
}

} // namespace stirrup
