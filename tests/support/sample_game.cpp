#include "tests/support/sample_game.h"

#include "core/models/loaders.h"
#include "core/replay/trace.h"
#include <algorithm>

namespace stirrup::test {

Game sampleGame() {
    Game game;
    game.project = Project::open(STIRRUP_SOURCE_DIR "/samples/frontier", fileLoaders);
    game.definitions = game.project.definitions();
    game.restart();
    return game;
}

Game sampleGame(const std::string& objects) {
    Game game = sampleGame();
    game.file("levels/Yard.json",
              "{'type': 'level', 'objects': [{'type': 'box', 'center': [0, 0, -50], 'size': [20000, 20000, 100]}," +
                  objects + "]}");
    game.restart();
    return game;
}

Game ridingGame(const std::string& objects) {
    Game game = sampleGame("{'type': 'horse', 'name': 'Bess', 'mount': 'Horse'}," + objects);
    game.world = makeWorld(game.definitions, 60, std::array{PlayerStart{.riding = "Bess"}});
    game.run();
    return game;
}

Json tap(Game& game, Key key) {
    game.press(key).run();
    Json trace = traceOf(game.world, game.definitions);
    game.release(key).run();
    return trace;
}

int countEvents(Game& game, EventType type, int ticks) {
    int count = 0;
    for (int tick = 0; tick < ticks; ++tick)
        count += static_cast<int>(std::ranges::count(game.run().world.events, type, &Event::type));
    return count;
}

} // namespace stirrup::test
