#include "core/gameplay/audition.h"

#include "core/gameplay/abilities/course.h"

#include <algorithm>

namespace stirrup {

double dropOf(const Section& section) {
    return std::max(-section.travelAt(section.landingTime()).z, 30.0);
}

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
        actor.character.facing = section->turnAt(playing.time);
    }
    return actor;
}

} // namespace stirrup
