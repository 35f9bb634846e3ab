#include "core/replay/seating.h"

#include "core/net/network.h"

#include <algorithm>

namespace stirrup {

void Seating::setLineup(const Lineup& lineup) {
    lineup_ = lineup;
    lineup_.standIns = std::min(lineup.standIns, mostClients - lineup.people);
}

PlayerStart Seating::addStandIn(int player, const Definitions& definitions, const std::shared_ptr<const Take>& take) {
    PlayerStart start = startOfSeat(player, definitions);
    // A take with several players was made with the designer as its first.
    const int roles = take ? static_cast<int>(take->players.size()) : 0;
    const int role = roles > 1 ? 1 + (player - lineup_.people) % (roles - 1) : 0;
    if (role > 0 || (roles == 1 && player == lineup_.people)) {
        const PlayerStart& part = take->players[role];
        if (part.position || !part.riding.empty())
            start = part;
        start.team = role > 0 ? part.team : startOfSeat(player, definitions).team;
        start.rebinds.index = findByName(definitions.input->profiles, part.rebinds.name);
        start.joinTick = 0;
    }
    standIns_.emplace_back(take ? take : std::make_shared<Take>(), role, player);
    return start;
}

void Seating::seat(World& world, const Definitions& definitions, const std::shared_ptr<const Take>& standInsTake) {
    const int seated = static_cast<int>(world.players.size()) - standInCount();
    dismissStandIns();
    while (std::ssize(world.players) > std::clamp(seated, 1, lineup_.people))
        removeLastPlayer(world);
    for (int player = static_cast<int>(world.players.size()); player < lineup_.people + lineup_.standIns; ++player)
        addPlayer(world, definitions,
                  player < lineup_.people ? startOfSeat(player, definitions)
                                          : addStandIn(player, definitions, standInsTake));
    for (int seat = 0; seat < lineup_.people; ++seat)
        if (const int profile = findByName(definitions.input->profiles, profiles_[seat]);
            profile >= 0 && profile != world.players[seat].input.profile)
            useProfile(world.players[seat].input, profile);
}

void Seating::setProfile(World& world, const Definitions& definitions, int player, const std::string& name) {
    for (int seat = 0; seat < std::ssize(profiles_); ++seat) {
        // Two people never share one, or a rebind would change both.
        if (seat != player && (name.empty() || profiles_[seat] != name))
            continue;
        profiles_[seat] = seat == player ? name : "";
        if (seat < std::ssize(world.players))
            useProfile(world.players[seat].input, findByName(definitions.input->profiles, profiles_[seat]));
    }
}

std::vector<TakeEvent> Seating::nextEvents(int tickRate) {
    std::vector<TakeEvent> events;
    for (StandIn& standIn : standIns_)
        std::ranges::move(standIn.next(tickRate), std::back_inserter(events));
    return events;
}

} // namespace stirrup
