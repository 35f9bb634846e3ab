#include "core/gameplay/figures.h"

#include "core/animation/built_in.h"
#include "core/gameplay/abilities/course.h"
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

Vec3 placeOnBone(Bone bone, const Vec3& offset, const Actor& actor, const Character& character, const Rules& rules) {
    const PlacedFigure placed = figureOf(actor, nullptr, character, rules, 0);
    const Figure& figure = *builtInRider().figure;
    const int joint = indexOf(bone);
    return placed.toWorld(carried(figure.joints[joint].position + offset / placed.scale, figure,
                                  placeJoints(figure, placed.pose), joint));
}

namespace {

/// How far down a section that starts in a saddle comes.
double dropOf(const Section& section) {
    return std::max(-section.travelAt(section.landingTime()).z, 30.0);
}

} // namespace

Actor actorOf(const Audition& audition, const Character& character, const Rules& rules) {
    Actor actor{{.position = worldUp * floorGap, .mode = MovementMode::custom}};
    Playing& playing = actor.animator.playing;
    playing = playingAfter(rules.find({.index = findByName(rules.montages, audition.montage)}, audition.section),
                           audition.time, rules.montages);
    playing.weight = audition.time < audition.blendInTime ? audition.time / audition.blendInTime : 1;
    const Section* section = playing.in(rules.montages);
    if (section && section->descends()) {
        actor.character.position += (worldUp * dropOf(*section) + section->travelAt(playing.time)) * scaleOf(character);
        actor.animator.motions.approach(static_cast<size_t>(Motion::ride), 0, 0, 1);
    } else if (section) {
        actor.character.position += section->rootAt(playing.time) * scaleOf(character);
    }
    return actor;
}

std::vector<PlacedFigure> figuresOf(const Audition& audition, const Character& character, const Rules& rules) {
    const Actor actor = actorOf(audition, character, rules);
    std::vector<PlacedFigure> figures;
    if (const Section* section = actor.animator.playing.in(rules.montages); section && section->descends()) {
        Mount mount; // Of just the height that the clip comes down from.
        mount.saddleOffset.z = (dropOf(*section) + standardHipsHeight - hipsAboveSeat) * scaleOf(character);
        figures.push_back(figureOf(Horse{}, mount, 0));
    }
    figures.push_back(figureOf(actor, nullptr, character, rules, 0));
    return figures;
}

} // namespace stirrup
