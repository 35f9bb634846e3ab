#include "tests/support/online_game.h"

#include "core/assets/pointer.h"
#include "tests/support/sample_game.h"

namespace stirrup::test {

OnlineGame::OnlineGame(const std::vector<PlayerStart>& starts, const std::optional<LinkSettings>& link, long long seed,
                       int tickRate)
    : project(sampleGame().project) {
    definitions = project.definitions();
    world = makeWorld(definitions, tickRate, starts);
    world.seed = seed;
    connect(link);
}

OnlineGame& OnlineGame::set(int player, Key key, double value) {
    apply({.player = player, .key = key, .value = {{value, 0, 0}}});
    return *this;
}

OnlineGame& OnlineGame::run(int ticks, const std::function<void()>& after) {
    for (int i = 0; i < ticks; ++i) {
        tick();
        after();
    }
    return *this;
}

void OnlineGame::edit(const std::string& asset, const std::string& path, const Json& value) {
    Json tree = project.named(asset)->canonical.tree;
    pointer::make(tree, path) = value;
    project.put(assetFileFromTree(project.named(asset)->file->path, tree));
    project.compile();
    follow(project);
}

std::vector<PlayerStart> fourEnemies() {
    return {{Vec3(-200, 0, 0), 0, 0, {}, 1},
            {Vec3(200, 0, 0), 180, 0, {}, 2},
            {Vec3(330, -280, 0), 90, 0, {}, 3},
            {Vec3(0, 250, 0), -90, 0, {}, 4}};
}

} // namespace stirrup::test
