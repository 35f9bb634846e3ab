#pragma once

#include "core/gameplay/actor.h"
#include "core/looks/mount_view.h"

namespace stirrup {

struct BodyScene {
    const Character& character;
    const CompiledRider& rider;
    const Montages& montages;
    const Obstacles* ground = nullptr; ///< With none, it is flat.
};

/// On foot.
PlacedFigure bodyOf(const Actor& actor, const BodyScene& scene);

/// On a horse, or on the way off it. `seat` is where its capsule is while it sits.
PlacedFigure bodyOf(const Actor& actor, const BodyScene& scene, const MountView& mount, const Vec3& seat, double pitch);

/// A rider's attachments, but for its weapon.
std::vector<PlacedFigure> propsOn(const PlacedFigure& body, const CompiledRider& rider);

/// By its settings, from a socket at `place` whose axes are `axes`.
PlacedFigure placeProp(const Prop& prop, const PlacedFigure& holder, const Vec3& place, const Quat& axes);

} // namespace stirrup
