// An actor as the interface shows it, whether it is in a world or alone.
#pragma once

#include "core/api/guard.h"
#include "core/gameplay/actor.h"

namespace stirrup::api {

inline StirrupMovement toC(const CharacterState& body) {
    return {toC(body.position),     toC(body.velocity), body.facing, 0, nameOf(body.mode).data(), 0,
            body.isCrouched ? 1 : 0};
}

inline StirrupMontage montageOf(const Actor& actor, const Montages& montages) {
    const Playing& playing = actor.animator.playing;
    const Section* section = playing.in(montages);
    if (!section)
        return {"", "", 0, 0, actor.lockLeft};
    return {montages[playing.montage].name.c_str(), section->settings().name.c_str(), playing.time, playing.weight,
            actor.lockLeft};
}

inline StirrupManner mannerOf(const Actor& actor, const Montages& montages) {
    const Section* section = actor.animator.playing.in(montages);
    const Manner played = section ? section->manner() : Manner{};
    return {played.isMirrored ? 1 : 0, played.playRate};
}

} // namespace stirrup::api
