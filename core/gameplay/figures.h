// Where each figure stands and how it is posed: all that a view needs to draw it.
#pragma once

#include "core/gameplay/actor.h"
#include "core/gameplay/horse.h"

namespace stirrup {

struct PlacedFigure {
    std::shared_ptr<const Figure> figure;
    Pose pose;
    Vec3 origin{};
    Quat turn = noTurn;
    double scale = 1;

    Vec3 toWorld(const Vec3& point) const { return origin + turn * point * scale; }
};

PlacedFigure figureOf(const Horse& horse, const Mount& mount, double time);

/// `horse` is the one that it sits on or is leaving, or null.
PlacedFigure figureOf(const Actor& actor, const Horse* horse, const Character& character, const Rules& rules,
                      double time);

/// A section shown by itself, on flat ground at the origin.
struct Audition {
    std::string montage;
    std::string section;
    double time = 0;
    double blendInTime = 0;
};

/// The rider, after a horse if the section starts in a saddle.
std::vector<PlacedFigure> figuresOf(const Audition& audition, const Character& character, const Rules& rules);

} // namespace stirrup
