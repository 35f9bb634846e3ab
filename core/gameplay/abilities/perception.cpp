#include "core/gameplay/abilities/perception.h"

#include "core/movement/custom.h"

namespace stirrup {

namespace {

/// How far in from its edge a ledge's top is looked for, and the step in which its depth is measured.
constexpr double ledgeProbeStep = 10;
constexpr double deepestLedge = 500;
/// A top that rises or sinks more than this has ended.
constexpr double ledgeUnevenness = 20;

std::optional<Hit> castAtSolids(const Place& place, const Vec3& from, const Vec3& delta) {
    const std::optional<Hit> level = place.scene.castRay(from, delta, place.time);
    const std::optional<Hit> prop = place.props ? place.props->castRay(from, delta) : std::nullopt;
    return prop && (!level || prop->time < level->time) ? prop : level;
}

} // namespace

std::optional<Vec3> Perception::wallToward(const Vec3& direction) const {
    const auto hit = castAtSolids(place, center(), direction * (character.capsuleRadius + character.reaches.wall));
    if (!hit || isWalkable(hit->normal, character) || isZero(unit(horizontal(hit->normal))))
        return std::nullopt;
    return unit(horizontal(hit->normal));
}

std::optional<Vec3> Perception::wall(double turn) const {
    return wallToward(math::viewDirection(actor.character.facing + turn, 0));
}

std::optional<Vec3> Perception::nearestWall() const {
    for (const double turn : {-90, 90, 0})
        if (const auto normal = wall(turn))
            return normal;
    return std::nullopt;
}

std::optional<Ledge> Perception::ledge() const {
    const CharacterState& body = actor.character;
    const bool isStanding = isOnGround(body.mode);
    const Vec3 feet = body.position - worldUp * (isStanding ? floorGap : 0);
    const double lowest = isStanding ? character.maxStepHeight + 1 : 1;
    const auto face =
        castAtSolids(place, feet + worldUp * lowest,
                     math::viewDirection(body.facing, 0) * (character.capsuleRadius + character.reaches.ledge));
    const double rise = character.reaches.ledgeHeight + 1 - lowest;
    if (!face || isWalkable(face->normal, character) || rise <= 0)
        return std::nullopt;
    const Vec3 inward = -unit(horizontal(face->normal));
    const Vec3 over = face->point + inward * ledgeProbeStep + worldUp * rise;
    const auto top =
        place.scene.isInsideSolid(over, place.time) ? std::nullopt : castAtSolids(place, over, -worldUp * rise);
    if (!top || !isWalkable(top->normal, character) ||
        !standingHeight(character, top->point + worldUp * ledgeUnevenness, 2 * ledgeUnevenness, place))
        return std::nullopt;
    return Ledge{{face->point.x, face->point.y, top->point.z}, inward, top->point.z - feet.z};
}

double Perception::depthOf(const Ledge& found) const {
    double depth = 0;
    while (depth < deepestLedge) {
        const Vec3 over = found.edge + found.inward * (depth + ledgeProbeStep / 2) + worldUp * ledgeUnevenness;
        if (place.scene.isInsideSolid(over, place.time) || !castAtSolids(place, over, worldUp * (-2 * ledgeUnevenness)))
            break;
        depth += ledgeProbeStep;
    }
    return depth;
}

std::optional<Hit> Perception::aimPoint() const {
    return castAtSolids(place, eyeOf(actor, character),
                        math::viewDirection(commands.yaw, commands.pitch) * character.reaches.aimPoint);
}

Target Perception::enemyWithin(double range) const {
    return arena.findEnemy(eyeOf(actor, character), math::viewDirection(commands.yaw, commands.pitch), range);
}

} // namespace stirrup
