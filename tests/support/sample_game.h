#pragma once

#include "tests/support/game.h"

namespace stirrup::test {

/// The sample project, with its player at the spawn.
Game sampleGame();

/// The sample's assets in a level of its own: a floor, and these objects.
Game sampleGame(const std::string& objects);

/// That, on a horse at the origin.
Game ridingGame(const std::string& objects = {});

/// Holds a key for one tick, runs a second, and gives the first one's trace.
Json tap(Game& game, Key key);

/// Runs some ticks, and counts their events of one type.
int countEvents(Game& game, EventType type, int ticks);

} // namespace stirrup::test
