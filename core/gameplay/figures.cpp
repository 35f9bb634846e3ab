#include "core/gameplay/figures.h"

#include "core/animation/built_in.h"
#include "core/gameplay/riding.h"

#include <algorithm>

namespace stirrup {

PlacedFigure figureOf(const Horse& horse, const Mount& mount, double time) {
    const Vec3 shift = math::Yaw(horse.body.facing).turn(figureShift(horse.pitch, mount));
    return {builtInHorse().figure, poseOf(horse, time), Vec3(Vec2(horse.body.position), horse.groundHeight) + shift,
            turnAbout(worldUp, horse.body.facing) * turnAbout({0, 1, 0}, -horse.pitch), scaleOf(mount)};
}

PlacedFigure figureOf(const Actor& actor, const Horse* horse, const Character& character, const Rules& rules,
                      double time) {
    const CompiledRider& rider = rules.riderAt(character.rider.index);
    const CharacterState& body = actor.character;
    PlacedFigure placed{rider.figure, poseOf(actor.animator, rider, rules.montages),
                        body.position - worldUp * floorGap + mountingOffset(actor.riding),
                        turnAbout(worldUp, body.facing), scaleOf(character)};
    if (isOnGround(body.mode) && body.floor.normal.z > 0.1) // On a slope a capsule's foot is off the ground.
        placed.origin.z -= character.capsuleRadius * (1 / std::max(body.floor.normal.z, 0.6) - 1);
    if (!horse)
        return placed;

    // The capsule keeps level. The figure follows the saddle as it bobs and tilts, less and less on the way down.
    const Descent& descent = actor.riding.descent;
    const bool isSeated = actor.riding.phase == Riding::Phase::seated;
    const double share = isSeated ? 1 : 1 - glm::smoothstep(0.0, std::max(descent.duration, 1e-3), descent.time);
    const Mount& mount = rules.mountAt(horse->mount);
    const PlacedFigure under = figureOf(*horse, mount, time);
    const Vec3 saddle = under.toWorld(
        carried(mount.saddleOffset / under.scale, *under.figure, placeJoints(*under.figure, under.pose), 0));
    const Quat lean = turnAbout({0, 1, 0}, -horse->pitch * share / 2);
    const Vec3 hips = placed.turn * lean * (worldUp * (rider.figure->joints.front().position.z - hipsAboveSeat));
    placed.origin += (saddle - hips * placed.scale - (seatOf(*horse, mount, character) - worldUp * floorGap)) * share;
    placed.turn *= lean;
    return placed;
}

std::vector<PlacedFigure> figuresOf(const Audition& audition, const Character& character, const Rules& rules) {
    Actor actor{{.position = worldUp * floorGap, .mode = MovementMode::custom}};
    Playing& playing = actor.animator.playing;
    playing = rules.find({.index = findByName(rules.montages, audition.montage)}, audition.section);
    playing.time = audition.time;
    playing.weight = audition.time < audition.blendInTime ? audition.time / audition.blendInTime : 1;
    const Section* section = playing.in(rules.montages);

    std::vector<PlacedFigure> figures;
    if (section && section->descends()) {
        // A horse of just the height that the clip comes down from.
        Mount mount;
        const double drop = -section->travelAt(section->landingTime()).z;
        mount.saddleOffset.z = (std::max(drop, 30.0) + standardHipsHeight - hipsAboveSeat) * scaleOf(character);
        figures.push_back(figureOf(Horse{}, mount, 0));
        actor.character.position.z += std::max(drop, 30.0) * scaleOf(character);
        actor.animator.motions.approach(static_cast<size_t>(Motion::ride), 0, 0, 1);
    }
    if (section)
        actor.character.position +=
            (section->descends() ? section->travelAt(playing.time) : section->rootAt(playing.time)) *
            scaleOf(character);
    figures.push_back(figureOf(actor, nullptr, character, rules, 0));
    return figures;
}

} // namespace stirrup
