#include "core/gameplay/abilities/game_tags.h"

#include "core/gameplay/abilities/tags.h"

#include <bit>

namespace stirrup {

namespace {

bool holdsGameTag(GameTag tag, const Perception& sees, const Target& locked) {
    const Actor& actor = sees.actor;
    const TickCommands& asked = sees.commands;
    const CharacterState& body = actor.character;
    const bool isOnFoot = actor.riding.phase == Riding::Phase::onFoot;
    const bool isSeated = actor.riding.phase == Riding::Phase::seated;
    switch (tag) {
    case GameTag::walking: return isOnFoot && isOnGround(body.mode);
    case GameTag::navWalking: return isOnFoot && body.mode == MovementMode::navWalking;
    case GameTag::falling: return isOnFoot && body.mode == MovementMode::falling;
    case GameTag::flying: return body.mode == MovementMode::flying;
    case GameTag::swimming: return body.mode == MovementMode::swimming;
    case GameTag::climbing: return body.mode == MovementMode::climbing;
    case GameTag::riding:
    case GameTag::inSaddle: return isSeated;
    case GameTag::dismounting: return !isOnFoot && !isSeated;
    case GameTag::noMode: return body.mode == MovementMode::none;
    case GameTag::crouched: return body.isCrouched;
    case GameTag::sprinting: return asked.holds(Command::sprint) && !isZero(asked.move) && !body.isCrouched;
    case GameTag::aiming: return asked.holds(Command::startAim);
    case GameTag::reloading: return actor.weapon.phase == WeaponPhase::reloading;
    case GameTag::dead: return !actor.isAlive();
    case GameTag::rising: return body.mode == MovementMode::falling && body.velocity.z > 0;
    case GameTag::wallAhead: return sees.wall(0).has_value();
    case GameTag::wallLeft: return sees.wall(-90).has_value();
    case GameTag::wallRight: return sees.wall(90).has_value();
    case GameTag::wallBeside: return sees.wall(-90) || sees.wall(90);
    case GameTag::ledge: return sees.ledge().has_value();
    case GameTag::aimPoint: return sees.aimPoint().has_value();
    case GameTag::target: break;
    }
    return sees.enemy(locked) != Target{};
}

} // namespace

bool holdsAnyOf(std::uint32_t tags, const Perception& sees, const Target& locked) {
    for (; tags != 0; tags &= tags - 1)
        if (holdsGameTag(static_cast<GameTag>(std::countr_zero(tags)), sees, locked))
            return true;
    return false;
}

} // namespace stirrup
