#pragma once

#include "core/animation/compiled_rider.h"

namespace stirrup {

/// Where a figure stands and how it is posed: all that a view needs to draw it.
struct PlacedFigure {
    std::shared_ptr<const Figure> figure;
    Pose pose;
    Detail detail;
    Vec3 origin{};
    Quat turn = noTurn;
    double scale = 1;
    ShownParts shown;
    std::optional<Vec3> tint; ///< Colours all of it.
    bool isGhost = false;     ///< It is see-through.
    bool castsShadow = true;
    bool isSeen = true; ///< Otherwise there is only its shadow.

    Vec3 toWorld(const Vec3& point) const { return origin + turn * point * scale; }
    Vec3 toOwn(const Vec3& point) const { return conjugate(turn) * (point - origin) / scale; }
    BonePlaces bones() const { return placeBones(*figure, pose, detail); }
    /// In its own space.
    Vec3 placeOf(Bone bone) const { return placeOfJoint(indexOf(bone), *figure, bones()); }
};

/// A share of the way from one to the other, which must be of the same figure.
PlacedFigure between(const PlacedFigure& from, const PlacedFigure& to, double share);

} // namespace stirrup
