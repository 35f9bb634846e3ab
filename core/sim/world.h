#pragma once

#include "core/input/input_instance.h"
#include "core/movement/camera.h"
#include "core/sim/definitions.h"
#include "core/sim/take.h"

namespace stirrup {

struct Player {
    InputInstance input;
    Controller controller;
    TickCommands commands; ///< Of the latest tick.
    CharacterState character;
    CameraState camera;
};

enum class EventType { jumped, landed, respawned };

constexpr std::string_view nameOf(EventType type) {
    return type == EventType::jumped ? "jumped" : type == EventType::landed ? "landed" : "respawned";
}

struct Event {
    EventType type = EventType::jumped;
    int player = 0;
    double speed = 0; ///< Of a landing.
};

/// All the state of a game. A plain value: a copy is a snapshot.
struct World {
    long long ticksDone = 0;
    int tickRate = 60;
    long long seed = 1;
    bool isPaused = false;
    std::vector<Player> players;
    std::vector<Event> events; ///< Of the latest tick.

    double dt() const { return 1.0 / tickRate; }
};

/// With no `starts` there is one player, at the level's spawn.
World makeWorld(const Definitions& definitions, int tickRate = 60, std::span<const PlayerStart> starts = {});

/// One fixed step: input, then commands, then movement. Give keys to each player's `input` beforehand.
void tick(World& world, const Definitions& definitions);

/// Moves a world over to edited definitions, between ticks. State is carried over by name, whatever changed
/// kind is reset, and whatever would be left running with nothing to stop it is ended.
void adopt(World& world, const Definitions& old, const Definitions& now);

/// Puts a player back at the level's spawn.
void respawn(World& world, int player, const Definitions& definitions);

CameraView viewOf(const World& world, int player, const Definitions& definitions);

} // namespace stirrup
