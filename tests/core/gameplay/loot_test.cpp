#include "core/analysis/loot_odds.h"
#include "core/analysis/scatter.h"
#include "core/assets/json_reader.h"
#include "core/project/bundle.h"
#include "core/replay/trace.h"
#include "tests/support/cli.h"
#include "tests/support/matchers.h"
#include "tests/support/sample_game.h"
#include "tests/support/temp_folder.h"

#include <sstream>
#include <stirrup/stirrup.hpp>

namespace stirrup::test {

namespace {

const std::string weighted = "'slots': 4, 'contents': ['health'], 'supplies': [{'name': 'gold'}], 'loot': [{'kind': "
                             "'ammo', 'weight': 6}, {'kind': 'health', 'weight': 0}, {'kind': 'gold', 'weight': 2}]";

MATCHER(IsOfKind, "") {
    return std::get<0>(arg).kind == std::get<1>(arg);
}

Game lootGame(const std::string& fields) {
    Game game = sampleGame("{'type': 'airDrop', 'name': 'Drop', 'airDrop': 'AD_Supply', 'position': [150, 0, 0]}");
    game.file("combat/AD_Supply.json", "{'type': 'airDrop', " + fields + "}").restart();
    return game;
}

TEST(Loot, FollowsItsWeightsAndItsOddsAreExact) {
    const Game game = lootGame(weighted);
    const AirDrop& drop = game.definitions.rules->airDropAt(0);
    constexpr int lots = 20'000;
    std::map<std::string, double> boxes;
    double withGold = 0;
    for (int lot = 0; lot < lots; ++lot) {
        const double before = boxes["gold"];
        for (int slot = 0; slot < drop.boxCount(); ++slot)
            ++boxes[drop.kindIn(slot, 1, lot)];
        withGold += boxes["gold"] > before ? 1 : 0;
    }
    EXPECT_EQ(boxes["health"], lots);
    EXPECT_NEAR(boxes["gold"] / (3 * lots), 0.25, 4 * std::sqrt(0.25 * 0.75 / (3 * lots)));
    const LootOdds gold = oddsOf(drop).back();
    EXPECT_DOUBLE_EQ(gold.ofBoxes, 0.75 / 4);
    EXPECT_DOUBLE_EQ(gold.ofDrops, 1 - 0.75 * 0.75 * 0.75);
    EXPECT_NEAR(withGold / lots, gold.ofDrops, 4 * std::sqrt(0.25 / lots));
}

TEST(Loot, OneSeedGivesTheBoxesOfScatterInCAndInPlay) {
    Game game = lootGame(weighted);
    const TempFolder folder;
    folder.write("game.json", writeBundle(game.project));
    const runtime::Bundle bundle = runtime::Bundle::parse(writeBundle(game.project));
    const auto drawn = [&](int seed, size_t count) {
        const std::vector<const char*> kinds = bundle.drawLoot("AD_Supply", seed, count);
        return std::vector<std::string>(kinds.begin(), kinds.end());
    };
    std::istringstream lines(
        stirrup({"scatter", folder.name() + "/game.json", "AD_Supply", "--runs", "50", "--seed", "7"}).results);
    std::vector<std::string> printed;
    for (std::string line; std::getline(lines, line);)
        printed.push_back(parseJson(line).tree.value()["kind"].text());
    EXPECT_EQ(printed, drawn(7, 200));
    EXPECT_NE(printed, drawn(8, 200));

    game.world.drops[0].order = DropOrder::destroy;
    const Json trace = traceOf(game.run().world, game.definitions);
    std::vector<std::string> played;
    for (const Json& box : trace["objects"]["Drop"]["boxes"].items())
        played.push_back(box["kind"].text());
    EXPECT_THAT(scatter(sitesIn(game.definitions, 0).at(0), 0), testing::Pointwise(IsOfKind(), played));
}

TEST(Loot, WeightsThatSumToZeroAreAnError) {
    Game game;
    game.asset("AD", "airDrop", "'loot': [{'kind': 'ammo', 'weight': 0}]");
    const Diagnostic problem = game.project.diagnostics().at(0);
    EXPECT_EQ(problem.severity, Severity::error);
    EXPECT_EQ(problem.pointer, "/loot");
}

TEST(Loot, PinnedOddsFailWhenAWeightMovesThem) {
    const auto missesOf = [](const std::string& share) {
        const Game game = lootGame(weighted + ", 'expect': [{'kind': 'gold', 'atLeast': " + share + "}]");
        return checkScatter(game.project, *game.project.named("AD_Supply")).size();
    };
    EXPECT_EQ(missesOf("0.1875"), 0U);
    EXPECT_EQ(missesOf("0.19"), 1U);
}

TEST(Loot, ASupplyGivesAWeaponAndAnAttribute) {
    Game game = lootGame("'slots': 1, 'loot': [{'kind': 'prize'}], 'supplies': [{'name': 'prize', 'weapon': "
                         "'OldRifle', 'attribute': 'gold', 'amount': 30}]");
    game.file("characters/Hero.json", "{'type': 'character', 'attributes': [{'name': 'gold', 'start': 5}]}").restart();
    game.world.drops[0].order = DropOrder::land;
    tap(game.run(5), Key::E);
    const Json player = traceOf(game.run().world, game.definitions)["players"].items()[0];
    EXPECT_EQ(player["equipped"], Json("OldRifle"));
    EXPECT_EQ(player["ammo"], Json(8));
    EXPECT_EQ(player["attributes"]["gold"], Json(35));
}

} // namespace

} // namespace stirrup::test
