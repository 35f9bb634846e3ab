#include "tests/support/game.h"

#include "core/assets/json_reader.h"

#include <fmt/format.h>

namespace stirrup::test {

std::string json(std::string text) {
    std::ranges::replace(text, '\'', '"');
    return text;
}

Json tree(const std::string& singleQuoted) {
    return parseJson(json(singleQuoted)).tree.value();
}

Game::Game() : world(makeWorld(definitions)) {
    settings({});
}

Game& Game::recompile() {
    project.compile();
    adopt(world, definitions, project.definitions());
    definitions = project.definitions();
    return *this;
}

Game& Game::file(const std::string& path, const std::string& text) {
    project.put(assetFileFromBytes(path, json(text)));
    return recompile();
}

Game& Game::asset(const std::string& name, std::string_view type, const std::string& fields) {
    return file(name + ".json", fmt::format("{{'type': '{}', {}}}", type, fields));
}

Game& Game::erase(const std::string& name) {
    project.erase(name + ".json");
    return recompile();
}

Game& Game::context(const std::string& name, const std::string& mappings, const std::string& fields) {
    return asset(name, "mappingContext", fmt::format("'mappings': [{}], {}", mappings, fields));
}

Game& Game::add(const std::string& context, int priority, bool ignoreHeldKeys) {
    addContext(player().input, *definitions.input, findByName(definitions.input->contexts, context), priority,
               ignoreHeldKeys);
    return *this;
}

Game& Game::remove(const std::string& context, bool ignoreHeldKeys) {
    removeContext(player().input, findByName(definitions.input->contexts, context), ignoreHeldKeys);
    return *this;
}

Game& Game::set(Key key, double x, double y) {
    player().input.keys.set(key, {x, y, 0});
    return *this;
}

Game& Game::run(int ticks) {
    for (int i = 0; i < ticks; ++i)
        tick(world, definitions);
    return *this;
}

Game& Game::restart(int tickRate) {
    world = makeWorld(definitions, tickRate);
    return *this;
}

const ActionState& Game::operator[](const std::string& action) const {
    return world.players.front().input.actions.at(findByName(definitions.input->actions, action));
}

std::string Game::events(const std::string& action) const {
    std::string names;
    const auto choices = choicesOf(TriggerEvent{});
    for (size_t i = 0; i < choices.size(); ++i)
        if ((*this)[action].events.has(static_cast<TriggerEvent>(i)))
            names.append(names.empty() ? "" : " ").append(choices[i].name);
    return names;
}

std::string Game::states(const std::string& action, Key key, std::string_view keys) {
    std::string result;
    for (const char down : keys)
        result += ".oT"[static_cast<int>(set(key, down == '#' ? 1 : 0).run()[action].state)];
    return result;
}

std::string Game::problems() const {
    std::string lines;
    for (const Diagnostic& diagnostic : project.diagnostics())
        lines += toText(diagnostic) + '\n';
    return lines;
}

} // namespace stirrup::test
