#include "core/api/snapshots.h"

#include "core/api/guard.h"
#include "core/gameplay/abilities/book.h"
#include "core/state/byte_state.h"
#include "core/world/systems.h"
#include "core/world/world_view.h"

#include <bit>
#include <fmt/format.h>

namespace stirrup::api {

namespace {

constexpr size_t mostPendingBlows = 1'000'000;

std::uint64_t markOf(const Game& game) {
    constexpr NameId release = idOf("Stirrup snapshot " STIRRUP_VERSION);
    return release ^ game.bundle().digest() ^ std::rotl(game.ground.digest, 21) ^ std::rotl(game.setup.character, 42);
}

/// What stirrupGiveCommand leaves for the next tick.
void visitOrders(StateVisitor& v, Controller& controller, const Rules& rules) {
    TickCommands& pending = controller.pending;
    Vec3 turn(controller.pendingTurn, 0);
    v.vector("move", controller.pawn.pendingInput);
    v.vector("turn", turn);
    if (v.isReading())
        controller.pendingTurn = Vec2(turn);
    v.count("requests", pending.requests.bits, 0, static_cast<double>((std::uint64_t{1} << commandTable.size()) - 1));
    v.reference("montage", pending.montage, rules.montages);
    v.reference("section", pending.section,
                pending.montage >= 0 ? NameList(rules.montages[pending.montage]->sections) : NameList());
    v.reference("airDrop", pending.airDrop, rules.airDrops);
    v.reference("weapon", pending.weapon, rules.weapons);
    for (AbilityRequest& request : pending.abilities) {
        v.reference("ability", request.ability, rules.abilities);
        if (request.ability < 0)
            break;
        v.count("command", request.command, static_cast<double>(Command::startAbility),
                static_cast<double>(Command::toggleAbility));
    }
}

void visitTargetOfBlow(StateVisitor& v, Target& target) {
    v.choice("kind", target.kind, {"none", "object", "player", "dummy", "horse", "drop"});
    v.count("index", target.index, -1);
}

void visitBlow(StateVisitor& v, PendingBlow& blow, const World& world, const Rules& rules) {
    visitTargetOfBlow(v, blow.hit.source);
    visitTargetOfBlow(v, blow.hit.target);
    v.vector("from", blow.hit.position);
    v.number("damage", blow.given.damage, 0);
    v.vector("knockback", blow.given.knockback);
    v.number("hitStop", blow.given.hitStop, 0);
    v.reference("tag", blow.given.tag, rules.book ? NameList(rules.book->tags.all()) : NameList());
    if (!v.isReading())
        return;
    const Target& source = blow.hit.source;
    blow.hit.type = EventType::hit;
    blow.hit.player = source.kind == Target::Kind::player ? source.index : -1;
    if (!exists(blow.hit.target, world) || (source != Target{} && !(isPerformer(source) && exists(source, world))))
        v.refuse("blows", {});
}

void visitDrive(StateVisitor& v, BodyDrive& drive) {
    v.vector("from", drive.from);
    v.vector("to", drive.to);
    v.number("start", drive.start, 0);
    v.number("end", drive.end, 0);
}

void visitAll(StateVisitor& v, World& world, const Definitions& definitions) {
    visitState(v, world, definitions);
    for (Player& player : world.players)
        visitOrders(v, player.controller, *definitions.rules);
    v.list("blows", world.blows, mostPendingBlows,
           [&](PendingBlow& blow) { visitBlow(v, blow, world, *definitions.rules); });
}

} // namespace

std::string_view saveWorld(const World& world, const Game& game, std::string& room) {
    ByteWriter writer(room);
    writer.word(markOf(game));
    writer.group("length", [&] {
        visitAll(writer, const_cast<World&>(world), game.definitions);
        for (const MovedBox& box : game.ground.boxes)
            visitDrive(writer, *box.drive);
    });
    return writer.written();
}

void restoreWorld(StirrupWorld& handle, std::string_view bytes) {
    Game& game = *handle.game;
    ByteReader reader(bytes);
    if (reader.word() != markOf(game))
        throw Failure(STIRRUP_BAD_SNAPSHOT, "these bytes were not saved by a world of this release, export and ground. "
                                            "After a swap, drop the earlier snapshots.");
    if (const Definitions& made = handle.blankFor;
        made.input != game.definitions.input || differBeyondInput(made, game.definitions)) {
        handle.blank = makeEmptyWorld(game.definitions);
        handle.blankFor = game.definitions;
    }
    World& world = handle.restored = handle.blank;
    handle.drives.resize(game.ground.boxes.size());
    reader.group("length", [&] {
        visitAll(reader, world, game.definitions);
        for (BodyDrive& drive : handle.drives)
            visitDrive(reader, drive);
    });
    if (!reader.fault().empty())
        throw Failure(STIRRUP_BAD_SNAPSHOT,
                      fmt::format("the snapshot is damaged or cut short, at its {}. Save it again.", reader.fault()));

    if (world.players.size() > game.setup.keys.size()) { // It was saved by another world.
        Setup next = game.setup;
        next.keys.resize(world.players.size());
        game.change(std::move(next), false);
        return restoreWorld(handle, bytes);
    }
    for (size_t index = 0; index < handle.drives.size(); ++index)
        *game.ground.boxes[index].drive = handle.drives[index];
    rebuildFromState(world, game.definitions);
    for (size_t index = 0; index < world.players.size(); ++index) // Rebinds are settings, and are not rolled back.
        useProfile(world.players[index].input, game.profiles[index]);
    std::optional<Character> room = std::move(game.world.tuned);
    game.world = world; // As a copy, so that its lists keep their room.
    game.world.tuned = std::move(room);
    game.windows.reset(game.world, game.rules());
    game.watched = {game.definitions.rules, game.definitions.rules};
}

void takeChanged(StirrupWorld& handle, const World& changed) {
    Game& game = *handle.game;
    const WindowWatch windows = game.windows;
    const auto watched = game.watched;
    std::string room;
    restoreWorld(handle, saveWorld(changed, game, room));
    std::tie(game.windows, game.watched) = std::tie(windows, watched);
    World& world = game.world;
    std::tie(world.events, world.decisions, world.cutShort) =
        std::tie(changed.events, changed.decisions, changed.cutShort);
    for (size_t index = 0; index < world.players.size(); ++index) {
        Player& player = world.players[index];
        player.byGame = changed.players[index].byGame;
        player.hud.gauges = changed.players[index].hud.gauges; // So that the next tick tells of the change.
        player.commands = changed.players[index].commands;
    }
    for (size_t index = 0; index < world.dummies.size(); ++index)
        world.dummies[index].byGame = changed.dummies[index].byGame;
}

} // namespace stirrup::api
