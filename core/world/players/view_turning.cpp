#include "core/world/players/view_turning.h"

#include "core/world/abilities/local_windows.h"

namespace stirrup {

void turnView(Player& player, const Definitions& definitions, double dt) {
    const std::optional<Character> tuned = cameraUnderWindows(player, definitions);
    const Character& character = tuned ? *tuned : *definitions.character;
    const PitchLimits limits = framingOf(player.camera, character).pitchLimits();
    if (dt > 0) {
        const Vec2 recentring = recenter(player.camera, player.character, character, player.controller, dt);
        player.recoil.turn(player.controller, limits, dt);
        player.controller.pendingTurn += recentring;
    }
    player.commands = player.controller.take(limits);
}

} // namespace stirrup
