#pragma once

#include "core/net/snapshot.h"

namespace stirrup::net {

/// A client's own player as the server has it, exactly, with the horse that they ride or are leaving.
struct OwnState {
    Performer actor;
    Horse horse;
};

/// From the server to one client.
struct Update {
    int layout = 0;
    std::shared_ptr<const Snapshot> snapshot;
    long long lastMove = 0; ///< The tick of the latest of this client's moves that has run.
    /// Counts the times that the server has overruled this client. `own` is sent until the client has caught up.
    long long epoch = 0;
    long long corrections = 0;
    std::optional<OwnState> own;
    /// Since the update before. They are only for looks, and are lost with the packet.
    std::vector<Event> events;
};

/// Whether clients are told of such an event.
bool isMulticast(EventType type);

/// As its difference from `base`, a snapshot that the client has; or whole.
std::string write(const Update& update, const Snapshot* base, const Definitions& definitions);

/// Throws Malformed, also if its base is none of `known`. One of another layout is given without a snapshot.
Update readUpdate(std::string_view packet, int layout, std::span<const std::shared_ptr<const Snapshot>> known,
                  const World& world, const Definitions& definitions, long long& baseNumber);

} // namespace stirrup::net
