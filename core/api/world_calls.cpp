// The calls of world.h that make a world, seat its players and run it.
#include "core/api/game.h"
#include "core/api/given_json.h"
#include "core/api/guard.h"
#include "core/assets/json_writer.h"
#include "core/assets/names.h"
#include "core/project/take.h"
#include "core/replay/trace.h"

#include <fmt/format.h>

using namespace stirrup;
using namespace stirrup::api;

namespace {

PlayerStart startFrom(const char* text, const Game& game) {
    if (!text || *text == '\0')
        return {};
    Json tree = parseGiven(text, "start");
    const std::string horse = tree["riding"].text(); // The project would look for it in its own level.
    if (tree["riding"].isText())
        tree.erase("riding");
    if (!horse.empty() && indexOfName(game.definitions.stage->horses, horse, &HorseObject::name) < 0)
        throw Failure(STIRRUP_NOT_FOUND, fmt::format("start: the ground has no horse named {}.", inQuotes(horse)));
    Json take = Json::Object{{"type", Take::typeName}};
    take.set("players", Json::Array(1, tree));
    PlayerStart start = compileGiven(std::move(take), "start", game.bundle()).as<Take>()->players.at(0);
    start.riding = horse;
    return start;
}

StirrupSummary summaryOf(const Game& game) {
    const World& world = game.world;
    const auto sizeOf = [](const auto& list) { return static_cast<int32_t>(list.size()); };
    return {world.ticksDone,        world.time(),
            world.isPaused ? 1 : 0, sizeOf(world.events) + sizeOf(game.windows.news()),
            sizeOf(world.players),  sizeOf(world.dummies),
            sizeOf(world.horses),   sizeOf(world.drops)};
}

} // namespace

StirrupResult stirrupCreateWorld(const StirrupBundle* bundle, const StirrupGround* ground, StirrupId character,
                                 int32_t tickRate, int64_t seed, StirrupWorld** world, StirrupError* error) {
    return guarded(error, [&] {
        StirrupWorld*& result = given(world, "world");
        within(tickRate, "tickRate", 10, 1000);
        within(static_cast<double>(seed), "seed", 0, 0x1p53);
        const GroundPlan plan = planOf(ground);
        auto game = std::make_shared<Game>(Game{{given(bundle, "bundle").loaded, {}, character, plan}});
        game->ground = buildGround(plan, game->bundle(), {});
        game->definitions = game->bundle().definitions();
        game->definitions.character = game->bundle().character(character);
        game->definitions.stage = game->ground.stage;
        game->world = makeEmptyWorld(game->definitions, tickRate);
        game->world.seed = seed;
        result = new StirrupWorld{std::move(game)};
    });
}

void stirrupFreeWorld(StirrupWorld* world) {
    delete world;
}

StirrupResult stirrupSwapWorldBundle(StirrupWorld* world, const StirrupBundle* bundle, StirrupError* error) {
    return guarded(error, [&] {
        Setup next = given(world, "world").game->setup;
        next.bundle = given(bundle, "bundle").loaded;
        world->game->change(std::move(next), true);
    });
}

StirrupResult stirrupSwapWorldGround(StirrupWorld* world, const StirrupGround* ground, StirrupError* error) {
    return guarded(error, [&] {
        Setup next = given(world, "world").game->setup;
        next.ground = planOf(ground);
        world->game->change(std::move(next), true);
    });
}

StirrupResult stirrupAddPlayer(StirrupWorld* world, const char* start, int32_t* index, StirrupError* error) {
    return guarded(error, [&] {
        Game& game = *given(world, "world").game;
        int32_t& result = given(index, "index");
        PlayerStart wanted = startFrom(start, game);
        std::vector<Player>& players = game.world.players;
        const auto isEmpty = [](const Player& one) { return one.isAbsent && one.start.joinTick == neverJoins; };
        const auto seat = static_cast<int>(std::ranges::find_if(players, isEmpty) - players.begin());
        if (seat == mostPlayersInWorld)
            throw Failure(STIRRUP_BAD_ARGUMENT, fmt::format("a world has at most {} players.", mostPlayersInWorld));

        std::vector<OwnKeys>& keys = game.setup.keys;
        keys.resize(std::max<size_t>(keys.size(), seat + 1));
        game.profiles.resize(keys.size(), -1);
        keys[seat] = {.profile = wanted.rebinds.name.empty() ? 0 : idOf(wanted.rebinds.name),
                      .hasOwnProfile = keys[seat].hasOwnProfile};
        if (game.definitions.input == game.bundle().definitions().input)
            game.profiles[seat] = wanted.rebinds.index;
        else
            game.change(game.setup, false);
        wanted.rebinds.index = game.profiles[seat];
        players.resize(std::max<size_t>(players.size(), seat + 1));
        takeSeat(game.world, seat, game.definitions, wanted);
        result = seat;
    });
}

StirrupResult stirrupRemovePlayer(StirrupWorld* world, int32_t index, StirrupError* error) {
    return guarded(error, [&] {
        Game& game = *given(world, "world").game;
        game.seat(index);
        vacateSeat(game.world, index, game.definitions);
        useProfile(game.seat(index).input, game.profiles[index]);
        const Target gone{Target::Kind::player, index};
        std::erase_if(game.world.blows, [&](const PendingBlow& blow) { return blow.hit.target == gone; });
        for (PendingBlow& blow : game.world.blows)
            if (blow.hit.source == gone)
                std::tie(blow.hit.source, blow.hit.player) = std::pair(Target{}, -1);
    });
}

StirrupResult stirrupOpenPlayer(StirrupWorld* world, int32_t index, StirrupPlayer** player, StirrupError* error) {
    return guarded(error, [&] {
        given(world, "world").game->seat(index);
        StirrupPlayer*& result = given(player, "player");
        result = new StirrupPlayer{world->game, index};
    });
}

StirrupResult stirrupTickWorld(StirrupWorld* world, StirrupSummary* summary, StirrupError* error) {
    return guarded(error, [&] {
        Game& game = *given(world, "world").game;
        tick(game.world, game.definitions);
        game.windows.look(game.world, game.rules());
        if (game.watched[1] != game.definitions.rules || game.watched[0] != game.definitions.rules)
            game.watched = {game.definitions.rules, game.watched[0]};
        if (summary)
            *summary = summaryOf(game);
    });
}

StirrupResult stirrupReadSummary(const StirrupWorld* world, StirrupSummary* summary, StirrupError* error) {
    return guarded(error, [&] { given(summary, "summary") = summaryOf(*given(world, "world").game); });
}

StirrupResult stirrupTraceWorld(StirrupWorld* world, const char** line, StirrupError* error) {
    return guarded(error, [&] {
        const Game& game = *given(world, "world").game;
        const char*& result = given(line, "line");
        world->traced = writeJsonLine(traceOf(game.world, game.definitions));
        result = world->traced.c_str();
    });
}
