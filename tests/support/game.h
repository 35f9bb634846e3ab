#pragma once

#include "core/project/project.h"
#include "core/world/world.h"

namespace stirrup::test {

/// JSON written with single quotes, which is easier to read inside C++.
std::string json(std::string text);
Json tree(const std::string& singleQuoted);

/// A project in memory and a world that runs it. Assets are given by their fields, and are live as soon as given.
class Game {
public:
    Game();

    Project project;
    Definitions definitions;
    World world;

    Game& asset(const std::string& name, std::string_view type, const std::string& fields = {});
    Game& file(const std::string& path, const std::string& text);
    Game& erase(const std::string& name);
    Game& action(const std::string& name, const std::string& fields = {}) { return asset(name, "inputAction", fields); }
    Game& settings(const std::string& fields) { return asset("project", "project", fields); }
    /// Makes or edits a context, without adding it.
    Game& context(const std::string& name, const std::string& mappings, const std::string& fields = {});
    /// Makes a context named IMC, and adds it.
    Game& map(const std::string& mappings) { return context("IMC", mappings).add("IMC"); }

    Game& add(const std::string& context, int priority = 0, bool ignoreHeldKeys = true);
    Game& remove(const std::string& context, bool ignoreHeldKeys = true);
    Game& set(Key key, double x, double y = 0);
    Game& press(Key key) { return set(key, 1); }
    Game& release(Key key) { return set(key, 0); }
    Game& run(int ticks = 1);
    Game& restart(int tickRate = 60);

    Player& player() { return world.players.front(); }
    const ActionState& operator[](const std::string& action) const;
    /// The latest tick's events, such as "started triggered".
    std::string events(const std::string& action) const;

    /// Runs a tick for each character of `keys`, with the key down on '#', and gives the action's state after each:
    /// '.' None, 'o' Ongoing, 'T' Triggered.
    std::string states(const std::string& action, Key key, std::string_view keys);

    /// The project's diagnostics, a line each.
    std::string problems() const;

private:
    Game& recompile();
};

} // namespace stirrup::test
