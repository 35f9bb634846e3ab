#include "tests/support/ability_game.h"

#include "core/replay/trace.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace stirrup::test {

AbilityGame::AbilityGame(int tickRate) {
    std::string mappings = "{'key': 'W', 'action': 'IA_Move'}, {'key': 'SpaceBar', 'action': 'IA_Jump'},";
    std::string bindings =
        "{'action': 'IA_Move', 'command': 'moveForward'}, {'action': 'IA_Jump', 'event': 'started', 'command': 'jump'},"
        "{'action': 'IA_Jump', 'event': 'completed', 'command': 'stopJumping'},";
    action("IA_Move", "'valueType': 'axis1d'").action("IA_Jump");
    for (const char key : {'A', 'B', 'C'}) {
        action(fmt::format("IA_{}", key)).asset(fmt::format("GA_{}", key), "ability");
        mappings += fmt::format("{{'key': '{0}', 'action': 'IA_{0}'}},", key);
        bindings +=
            fmt::format("{{'action': 'IA_{0}', 'event': 'started', 'command': 'startAbility', 'ability': 'GA_{0}'}},"
                        "{{'action': 'IA_{0}', 'event': 'completed', 'command': 'stopAbility', 'ability': 'GA_{0}'}},",
                        key);
    }
    context("IMC", mappings).asset("Hero", "character").asset("Room", "level");
    settings("'character': 'Hero', 'level': 'Room', 'contexts': [{'context': 'IMC'}], 'bindings': [" + bindings + "]")
        .restart(tickRate);
    level({});
}

AbilityGame& AbilityGame::ability(const std::string& name, const std::string& fields) {
    asset(name, "ability", fields);
    return *this;
}

AbilityGame& AbilityGame::hero(const std::string& fields) {
    asset("Hero", "character", fields).restart(world.tickRate).run();
    return *this;
}

AbilityGame& AbilityGame::level(const std::string& objects) {
    asset("Room", "level",
          "'objects': [{'type': 'box', 'center': [0, 0, -50], 'size': [40000, 40000, 100]}, " + objects + "]");
    restart(world.tickRate).run();
    return *this;
}

AbilityGame& AbilityGame::tap(Key key) {
    press(key).run().release(key);
    return *this;
}

int AbilityGame::ticksIn(double seconds) const {
    return static_cast<int>(std::lround(seconds * world.tickRate));
}

bool AbilityGame::isRunning(const std::string& ability) const {
    return world.players.front().abilities.find(findByName(definitions.rules->abilities, ability)) != nullptr;
}

Json AbilityGame::trace() const {
    return traceOf(world, definitions);
}

Json AbilityGame::traced(const std::string& field) const {
    const Json all = trace();
    return all["players"].items().front()[field];
}

std::string AbilityGame::happened() const {
    const Json all = trace();
    std::vector<std::string> lines;
    for (const Json& event : all["events"].items()) {
        const std::string& type = event["type"].text();
        const std::string who = event["player"].isNull() ? event["actor"].text() + "'s " : "";
        const std::string ability = who + event["ability"].text();
        if (type == "abilityStarted")
            lines.push_back("started " + ability + (event["row"].isText() ? " " + event["row"].text() : ""));
        else if (type == "abilityEnded")
            lines.push_back((event["canceled"].boolean() ? "canceled " : "ended ") + ability);
        else if (type == "abilityRefused")
            lines.push_back("refused " + ability + " " + event["reason"].text());
    }
    return fmt::format("{}", fmt::join(lines, ", "));
}

std::string AbilityGame::ticksWhen(int ticks, const std::function<bool()>& isSo) {
    std::vector<std::pair<int, int>> spans;
    for (int tick = 0; tick < ticks; ++tick) {
        run();
        if (!isSo())
            continue;
        if (spans.empty() || spans.back().second < tick - 1)
            spans.emplace_back(tick, tick);
        spans.back().second = tick;
    }
    std::string text;
    for (const auto& [first, last] : spans)
        text += (text.empty() ? "" : " ") + (first == last ? std::to_string(first) : fmt::format("{}-{}", first, last));
    return text;
}

Game gameOfSample(const std::string& name) {
    Game game;
    game.project = Project::open(STIRRUP_SOURCE_DIR "/samples/" + name);
    game.definitions = game.project.definitions();
    game.restart();
    return game;
}

} // namespace stirrup::test
