#pragma once

#include "core/collision/bounds_tree.h"
#include "core/gameplay/abilities/ability_state.h"
#include "core/gameplay/hud_model.h"
#include "core/gameplay/recoil.h"
#include "core/input/input_instance.h"
#include "core/movement/camera.h"
#include "core/world/definitions.h"
#include "core/world/players/player_start.h"
#include "core/world/shots/blow.h"
#include "core/world/shots/projectile.h"

namespace stirrup {

/// What only a player's own machine knows of them.
struct LocalState {
    InputInstance input;
    Controller controller;
    TickCommands commands; ///< Of the latest tick.
    CameraState camera;
    Recoil recoil;
    int mountContext = -1;             ///< The context that their horse has added.
    std::optional<int> priorityOnFoot; ///< Of that context, if it was active already.
    std::vector<int> windowContexts;   ///< Those that context windows have added.
    Status announced;                  ///< What events have told of them.
    bool isNewlyPlaced = false;        ///< So their health and ammunition are announced, changed or not.
    HudModel hud;
};

struct Player : Performer, LocalState {
    PlayerStart start;     ///< Where they began, and come back to after dying.
    bool isAbsent = false; ///< Until `start.joinTick`. They have no health meanwhile, so nothing meets them.
};

/// All the state of a game. A plain value: a copy is a snapshot.
struct World : LevelKinds::InWorld {
    long long ticksDone = 0;
    long long firstTick = 0; ///< What `ticksDone` was when the take began. It changes no result.
    int tickRate = 60;
    long long seed = 1;
    bool isPaused = false;
    /// Played time is `timeAtRateChange` and then `ticksPlayed` at the present rate, so that it gathers no rounding.
    double timeAtRateChange = 0;
    long long ticksPlayed = 0;
    std::vector<Player> players;
    std::vector<Projectile> projectiles; ///< The oldest first.
    std::vector<Toggle> toggles;
    std::shared_ptr<const Scene> props; ///< What is solid of the systems. It follows from their state.

    // Of the latest tick.
    std::vector<Event> events;
    std::vector<Decision> decisions;
    std::vector<std::string> cutShort; ///< The names of the abilities that its events say an edit has ended.

    std::vector<Capsule> scratch;   ///< No state: kept only so that a tick allocates nothing.
    std::optional<Character> tuned; ///< Likewise: a character under override windows.
    std::vector<PendingBlow> blows; ///< Between ticks, only those that a game has dealt.
    // No state either. They are empty between ticks.
    BoundsTree crowd;
    BoundsTree targets;

    /// As a take and its trace count.
    long long nextTick() const { return ticksDone - firstTick; }
    double dt() const { return 1.0 / tickRate; }
    /// Stands still during a pause. Moving floors are functions of it.
    double time() const { return timeAtRateChange + static_cast<double>(ticksPlayed) / tickRate; }

    void setTickRate(int rate) {
        timeAtRateChange = time();
        ticksPlayed = 0;
        tickRate = rate;
    }
};

/// With no `starts` there is one player, at the level's spawn.
World makeWorld(const Definitions& definitions, int tickRate = 60, std::span<const PlayerStart> starts = {});
World makeEmptyWorld(const Definitions& definitions, int tickRate = 60);

/// Where a tick notes what it does for one player, if anywhere.
struct TickLog {
    StepLog* step = nullptr;
    InputLog* input = nullptr;
    int player = 0;

    TickLog of(int index) const { return index == player ? *this : TickLog{}; }
};

/// One fixed step: input, then commands, then movement. Give keys to each player's `input` beforehand.
void tick(World& world, const Definitions& definitions, const TickLog& log = {});

/// Moves a world over to edited definitions, between ticks. State is carried over by name, whatever changed
/// kind is reset, and whatever would be left running with nothing to stop it is ended.
void adopt(World& world, const Definitions& old, const Definitions& now);

/// Puts a player somewhere, by default at the level's spawn.
void place(World& world, int player, const Definitions& definitions, const PlayerStart& start = {});

/// Where a player who is given no place starts: the first at the spawn, and the others beside it, each their own team.
PlayerStart startOfSeat(int player, const Definitions& definitions);

/// Adds a player at the end of the list, or takes the last one away.
void addPlayer(World& world, const Definitions& definitions, const PlayerStart& start);
void removeLastPlayer(World& world);
/// Leaves a player's place in the list empty, or gives it to a new one.
void vacateSeat(World& world, int player, const Definitions& definitions);
void takeSeat(World& world, int player, const Definitions& definitions, const PlayerStart& start);

/// For one whose health and weapons come from other definitions.
void limitVitals(Player& player, const Definitions& definitions);

void setToggle(World& world, std::string_view name, Json value);

} // namespace stirrup
