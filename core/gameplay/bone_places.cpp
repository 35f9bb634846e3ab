#include "core/gameplay/bone_places.h"

#include "core/animation/built_in.h"
#include "core/gameplay/riding.h"

#include <algorithm>

namespace stirrup {

Vec3 figureOriginOf(const Actor& actor, const Character& character) {
    const CharacterState& body = actor.character;
    Vec3 origin = body.position - worldUp * floorGap + mountingOffset(actor.riding);
    if (isOnGround(body.mode) && body.floor.normal.z > 0.1) // On a slope a capsule's foot is off the ground.
        origin.z -= character.capsuleRadius * (1 / std::max(body.floor.normal.z, 0.6) - 1);
    return origin;
}

Vec3 placeOnBone(Bone bone, const Vec3& offset, const Actor& actor, const Character& character, const Rules& rules) {
    Animator still = actor.animator;
    still.pace = {};
    still.cycle = 0;
    const Pose pose = poseOf(still, *plainRider(), rules.montages).pose;
    const Figure& figure = *builtInRider().figure;
    const int joint = indexOf(bone);
    const double scale = scaleOf(character);
    const Vec3 point =
        carried(figure.joints[joint].position + offset / scale, figure, placeJoints(figure, pose), joint);
    return figureOriginOf(actor, character) + turnAbout(worldUp, actor.character.facing) * point * scale;
}

} // namespace stirrup
