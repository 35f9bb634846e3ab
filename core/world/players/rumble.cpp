#include "core/world/players/rumble.h"
#include "core/gameplay/abilities/book.h"

#include <algorithm>

namespace stirrup {

std::optional<Rumble> rumbleOf(const Event& event, int player, const World& world, const Definitions& definitions) {
    constexpr double explosionReach = 4000;
    if (event.type == EventType::shot && event.player == player)
        return Rumble{0, definitions.rules->weaponAt(event.weapon).rumble, 0.06};
    if (event.type == EventType::hit && event.target == Target{Target::Kind::player, player})
        return Rumble{0.6, 0.2, 0.12};
    if (event.type == EventType::cue && event.player == player) {
        const CueWindow& cue = definitions.rules->book->cues[event.cue];
        return cue.rumble > 0 ? std::optional(Rumble{cue.rumble, cue.rumble, cue.duration}) : std::nullopt;
    }
    if (event.type != EventType::explosion)
        return std::nullopt;
    const double away = distance(event.position, world.players[player].character.position);
    return Rumble{std::max(0.0, 1 - away / explosionReach), 0, 0.4};
}

} // namespace stirrup
