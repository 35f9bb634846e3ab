#include "core/world/systems.h"

#include "core/assets/json_reader.h"
#include "core/world/players/hud_readings.h"
#include "core/world/players/player_state.h"
#include "core/world/shots/damage.h"
#include "core/world/shots/projectiles.h"

namespace stirrup {

void stepSystems(World& world, const Definitions& definitions, const Machine& machine) {
    for (const System* system : LevelKinds::systems) {
        if (const auto step = machine.decides ? system->step : system->guess)
            step(world, definitions);
        if (machine.shows && system->show)
            system->show(world, definitions, machine.player);
    }
    stepProjectiles(world, definitions, machine.decides);
    landBlows(world, definitions);
}

void gatherProps(World& world, const Definitions& definitions) {
    std::vector<Body> bodies;
    runSystems(&System::addSolids, bodies, world, definitions);
    world.props = bodies.empty() ? nullptr : std::make_shared<Scene>(std::move(bodies));
}

void visitState(StateVisitor& v, World& world, const Definitions& definitions) {
    constexpr double mostTicks = 0x1p52;
    v.count("ticksDone", world.ticksDone, 0, mostTicks);
    v.count("tickRate", world.tickRate, 10, 1000);
    v.count("seed", world.seed, 0, 0x1p53);
    v.flag("isPaused", world.isPaused);
    v.number("timeAtRateChange", world.timeAtRateChange, 0);
    v.count("ticksPlayed", world.ticksPlayed);
    runSystems(&System::describe, v, world, definitions);
    v.list("players", world.players, mostPlayersInWorld,
           [&](Player& player) { visitState(v, player, world, definitions); });
    v.list("toggles", world.toggles, mostValuesInFile, [&](Toggle& toggle) {
        v.require("name");
        v.text("name", toggle.name);
        v.any("value", toggle.value);
    });
    describeProjectiles(v, world, definitions);
}

void rebuildFromState(World& world, const Definitions& definitions) {
    world.events.clear();
    world.decisions.clear();
    for (Player& player : world.players) {
        player.commands = player.controller.pending;
        limitVitals(player, definitions);
    }
    runSystems(&System::rebuild, world, definitions);
    gatherProps(world, definitions);
    dropOwnerlessProjectiles(world);
    for (int player = 0; player < std::ssize(world.players); ++player)
        resetGauges(world, player, definitions);
}

} // namespace stirrup
