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

/// A point that a bone carries, `offset` from it while it rests. It goes by the built-in figure, so that a rider's
/// looks change no result.
Vec3 placeOnBone(Bone bone, const Vec3& offset, const Actor& actor, const Character& character, const Rules& rules);

/// Turns the upper body to where the actor aims, and lays its weapon's montage over it.
void poseForWeapon(PlacedFigure& body, const Actor& actor, const Weapon& weapon, const Rules& rules);

/// What an owner sees in first person, fixed to a view at `eye`.
PlacedFigure armsOf(const Actor& actor, const Vec3& eye, const Weapon& weapon, const Character& character,
                    const Rules& rules);

/// The one weapon, in the right hand of a body or of the first-person arms. `raised` is from 0 to 1.
PlacedFigure weaponIn(const PlacedFigure& holder, const Actor& actor, double raised);
/// Where shots leave such a weapon.
inline Vec3 muzzleOf(const PlacedFigure& weapon) {
    return weapon.toWorld({60, 0, 6.3});
}

/// A section or an ability shown by itself, on flat ground at the origin.
struct Audition {
    std::string montage;
    std::string section;
    double time = 0;
    double blendInTime = 0;
    std::string ability; ///< That plays it, if any. Then the sections that follow it play too.
};

/// The one who performs it, as they stand at its time.
Actor actorOf(const Audition& audition, const Character& character, const Rules& rules);

/// The rider, after a horse if the section starts in a saddle.
std::vector<PlacedFigure> figuresOf(const Audition& audition, const Character& character, const Rules& rules);

} // namespace stirrup
