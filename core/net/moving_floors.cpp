#include "core/net/moving_floors.h"

#include <algorithm>

namespace stirrup::net {

namespace {

void shiftBy(CharacterState& state, const Vec3& travel) {
    state.position += travel;
    state.floor.point += travel;
}

void shiftBy(Horse& horse, const Vec3& travel) {
    shiftBy(horse.body, travel);
    horse.groundHeight += travel.z;
}

} // namespace

int moverUnder(const CharacterState& state, const Scene& scene) {
    const int body = state.floor.body; // After an edit it is stale until the next step.
    return body >= 0 && body < std::ssize(scene.bodies()) && scene.bodies()[body].moves() ? body : -1;
}

int moverUnder(const Actor& actor, const World& world, const Scene& scene) {
    return moverUnder(actor.riding.horse >= 0 ? world.horses[actor.riding.horse].body : actor.character, scene);
}

Vec3 travelOf(int mover, long long from, long long to, const World& world, const Scene& scene) {
    if (mover < 0)
        return {};
    const auto shiftAt = [&](long long tick) {
        return scene.bodies()[mover].shiftAt(
            std::max(0.0, world.timeAtRateChange + static_cast<double>(tick) / world.tickRate));
    };
    return shiftAt(to) - shiftAt(from);
}

void carryPlayer(World& world, int index, long long from, long long to, const Scene& scene) {
    Player& player = world.players[index];
    const Vec3 travel = travelOf(moverUnder(player, world, scene), from, to, world, scene);
    shiftBy(player.character, travel);
    if (player.riding.phase == Riding::Phase::descending)
        player.riding.descent.start += travel;
    if (player.riding.horse >= 0 && world.horses[player.riding.horse].rider == index)
        shiftBy(world.horses[player.riding.horse], travel);
}

void carryEveryone(World& world, long long from, long long to, const Scene& scene) {
    if (from == to)
        return;
    for (int player = 0; player < std::ssize(world.players); ++player)
        carryPlayer(world, player, from, to, scene);
    for (Dummy& dummy : world.dummies)
        shiftBy(dummy.character, travelOf(moverUnder(dummy.character, scene), from, to, world, scene));
    for (Horse& horse : world.horses)
        if (horse.rider < 0)
            shiftBy(horse, travelOf(moverUnder(horse.body, scene), from, to, world, scene));
}

void advanceClock(World& world, const Scene& scene) {
    const long long before = world.ticksPlayed++;
    for (int player = 0; player < std::ssize(world.players); ++player)
        carryPlayer(world, player, before, world.ticksPlayed, scene);
}

} // namespace stirrup::net
