#include "tests/support/world_replay.h"

#include "core/assets/json_writer.h"

namespace stirrup::test {

WorldReplay::WorldReplay(const runtime::Bundle& bundle, const Take& take, const Json& tree)
    : world(bundle, {}, take.tickRate, take.seed), take_(take) {
    for (const Json& start : tree["players"].items())
        players.push_back(world.player(world.addPlayer(writeJsonLine(start).c_str())));
    if (players.empty())
        players.push_back(world.player(world.addPlayer()));
    for (const TakeEvent& event : take.events)
        keys_.emplace_back(std::string(nameOf(event.key.value())));
}

StirrupSummary WorldReplay::tick(long long number) {
    for (size_t index = 0; index < keys_.size(); ++index)
        if (const TakeEvent& event = take_.events[index]; event.tick == number)
            players[event.player].setKey(keys_[index], event.value.value.x, event.value.value.y);
    return world.tick();
}

} // namespace stirrup::test
