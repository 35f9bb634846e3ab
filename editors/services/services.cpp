#include "editors/services/services.h"

#include "core/replay/moment.h"

namespace stirrup {

const World& Preview::world() const {
    return moment().seenBy(0);
}

const Definitions& Preview::definitions() const {
    return moment().definitions;
}

int Viewpoint::playerIn(const Preview& preview) const {
    return player < std::ssize(preview.world().players) ? player : 0;
}

const World& Viewpoint::in(const Preview& preview) const {
    return isServers ? preview.moment().world : preview.moment().seenBy(playerIn(preview));
}

std::string profileOf(const Preview& preview, int player) {
    const int profile = player < std::ssize(preview.world().players)
                            ? preview.moment().seenBy(player).players[player].input.profile
                            : -1;
    return profile >= 0 ? preview.definitions().input->profiles[profile].name : "";
}

} // namespace stirrup
