#pragma once

#include "core/api/game.h"

namespace stirrup::api {

/// Of `world`, with the game's boxes. The result points into `room`.
std::string_view saveWorld(const World& world, const Game& game, std::string& room);

/// Throws a Failure, and then has changed nothing.
void restoreWorld(StirrupWorld& handle, std::string_view bytes);

/// Makes `changed` the world, once a restore has made it sound. The latest tick's results stay as they are.
void takeChanged(StirrupWorld& handle, const World& changed);

} // namespace stirrup::api
