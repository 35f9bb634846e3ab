#include "core/looks/reach.h"

#include <algorithm>
#include <cmath>

namespace stirrup {
namespace {

Quat turnInFigure(const Pose& pose, int joint) {
    return joint < 0 ? noTurn : turnInFigure(pose, boneParents[joint]) * pose.turns[joint];
}

} // namespace

double lengthOfLimb(const Figure& figure, Bone limb) {
    const auto at = [&](int further) { return figure.joints[indexOf(limb) + further].position; };
    return distance(at(0), at(1)) + distance(at(1), at(2));
}

void reach(PlacedFigure& body, const Reach& wanted) {
    const int upper = indexOf(wanted.limb);
    const Figure& figure = *body.figure;
    const BonePlaces places = body.bones();
    const Vec3 root = placeOfJoint(upper, figure, places);
    const Vec3 middle = placeOfJoint(upper + 1, figure, places);
    const Vec3 end = placeOfJoint(upper + 2, figure, places);
    const Vec3 along = unit(wanted.target - root);
    const double first = distance(root, middle);
    const double second = distance(middle, end);
    if (figure.rig->boneOfJoint[upper] < 0 || isZero(along) || first < 1e-6 || second < 1e-6)
        return;

    // The whole limb swings first, so that it keeps the plane in which it was bent.
    Quat upperTurn = turnBetween(unit(end - root), along);
    Quat lowerTurn = upperTurn;
    if (figure.rig->boneOfJoint[upper + 1] >= 0) {
        const double span = std::clamp(distance(wanted.target, root), std::abs(first - second) + 1e-6, first + second);
        const double ahead = (first * first - second * second + span * span) / (2 * span);
        const Vec3 swung = upperTurn * (middle - root);
        const Vec3 outward = unit(alongPlane(swung + wanted.bend * (first * 0.15), along));
        const Vec3 bent = along * ahead + outward * std::sqrt(std::max(first * first - ahead * ahead, 0.0));
        upperTurn = turnBetween(unit(swung), unit(bent)) * upperTurn;
        lowerTurn = turnBetween(unit(upperTurn * (end - middle)), unit(along * span - bent)) * upperTurn;
    }
    Pose& pose = body.pose;
    const std::array now{turnInFigure(pose, boneParents[upper]), upperTurn * turnInFigure(pose, upper),
                         lowerTurn * turnInFigure(pose, upper + 1), wanted.endTurn * turnInFigure(pose, upper + 2)};
    for (int further = 0; further < 3; ++further)
        pose.turns[upper + further] = normalize(conjugate(now[further]) * now[further + 1]);
}

} // namespace stirrup
