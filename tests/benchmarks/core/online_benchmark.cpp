#include "tests/support/online_game.h"
#include "tests/support/random.h"

#include <benchmark/benchmark.h>

namespace stirrup::test {

namespace {

/// Four players who run in circles, jump and keep firing: locally, or at 200 ms round trip.
void fourPlayers(benchmark::State& state) {
    OnlineGame game(fourEnemies(), state.range() > 0 ? std::optional(LinkSettings{0.1}) : std::nullopt);
    Random random(1);
    const auto play = [&] {
        for (int player = 0; player < 4; ++player) {
            const long long tick = game.world.ticksDone + 17LL * player;
            game.set(player, Key::MouseX, 10 + random.below(20)).set(player, Key::MouseY, random.below(5) - 2);
            if (tick % 10 == 0)
                game.set(player, Key::W)
                    .set(player, Key::LeftMouseButton)
                    .set(player, Key::SpaceBar, tick % 200 == 0 ? 1 : 0)
                    .set(player, Key::R,
                         game.seenBy(player).players[player].weapon.ammo == 0 && tick % 20 == 0 ? 1 : 0);
        }
        game.tick();
    };
    while (game.world.ticksDone < 600)
        play();
    for ([[maybe_unused]] auto iteration : state)
        play();
    long long most = 0;
    for (int player = 0; player < 4 && game.network; ++player)
        most = std::max(most, game.client(player).bytesIn + game.client(player).bytesOut);
    state.counters["kilobytesPerSecond"] = static_cast<double>(most) / 1000 / game.world.time();
}
BENCHMARK(fourPlayers)->Arg(0)->Arg(1);

} // namespace

} // namespace stirrup::test
