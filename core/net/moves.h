#pragma once

#include "core/commands/controller.h"
#include "core/movement/character_state.h"
#include "core/net/wire.h"
#include "core/world/definitions.h"

namespace stirrup::net {

/// One tick's commands, rounded as they are sent. A client predicts with the rounded ones.
using Move = Fields<15 + mostAbilityRequests>;

Move toMove(const TickCommands& commands);
TickCommands fromMove(const Move& move);

/// Without what it names by index, for a move that was made before an edit moved the indices.
Move withoutIndices(Move move);

/// From a client: every move that the server has not acknowledged. So moves, and the requests in them, arrive once and
/// in order however many packets are lost. A client has no way to say anything about its speed, ammunition or health.
struct MovesMessage {
    long long number = 0;
    int layout = 0;
    long long snapshotSeen = 0;
    long long epoch = 0;
    long long firstTick = 0;
    std::vector<Move> moves;
    // Where the client ended up after the last of them.
    Vec3 position{};
    MovementMode mode = MovementMode::none;
    std::optional<std::uint16_t> abilities; ///< A digest of them, in a project that has a book.
};

/// Changes with all that a server would have to put right.
std::uint16_t digestOf(const Performer& performer);

std::string write(const MovesMessage& message);

/// Throws Malformed, also if a move holds what no game could have asked for. With `layout` it must be of the present
/// definitions; one of another is given with no moves.
MovesMessage readMoves(std::string_view packet, int layout, const Definitions& definitions);

} // namespace stirrup::net
