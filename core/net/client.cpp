#include "core/net/client.h"

#include "core/net/moving_floors.h"
#include "core/world/crowd.h"
#include "core/world/level/match_objects.h"
#include "core/world/shots/projectiles.h"
#include "core/world/systems.h"
#include "core/world/world_view.h"

#include <algorithm>

namespace stirrup::net {

namespace {

/// A camera that would trail further than this, in cm, is put in its place.
constexpr double longestCameraGlide = 400;

/// With what it names by index at its new index. A request for what is gone is dropped.
Move followEdit(const Move& move, const Definitions& old, const Definitions& now) {
    const TickCommands was = fromMove(move);
    TickCommands commands = fromMove(withoutIndices(move));
    commands.door = follow(matchObjects(*old.stage, *now.stage, &Stage::doors), was.door);
    commands.airDrop = follow(matchByName(old.rules->airDrops, now.rules->airDrops), was.airDrop);
    commands.montage = follow(matchByName(old.rules->montages, now.rules->montages), was.montage);
    if (commands.montage >= 0 && was.section >= 0)
        commands.section =
            now.rules->montages[commands.montage]->findLike(old.rules->montages[was.montage]->sections[was.section]);
    commands.weapon = follow(matchByName(old.rules->weapons, now.rules->weapons), was.weapon);
    if (was.airDrop >= 0 && commands.airDrop < 0)
        commands.requests.set(Command::callAirDrop, false);
    const std::vector<int> abilities = matchByName(old.rules->abilities, now.rules->abilities);
    for (const AbilityRequest& request : was.abilities)
        if (const int ability = follow(abilities, request.ability); ability >= 0)
            commands.note(AbilityRequest{ability, request.command});
    return toMove(commands);
}

} // namespace

Client::Client(World start, int player) : world(std::move(start)), player_(player), predictedWeapon_(self().weapon) {
    std::erase_if(world.playingZones, [&](const PlayingZone& playing) { return playing.player != player; });
    for (Drop& drop : world.drops)
        drop.order = DropOrder::none;
}

void Client::run(const SavedMove& saved, const Past& past, const Definitions& definitions, StepLog* log) {
    std::swap(world.players[player_].weapon, predictedWeapon_);
    past.run(saved.move, saved.tick, world, player_, definitions, Role::predicting, log);
    std::swap(world.players[player_].weapon, predictedWeapon_);
}

void Client::predict(const Past& past, const Definitions& definitions, StepLog* log) {
    if (self().isAbsent)
        return;
    if (std::ssize(unacknowledged_) >= static_cast<long long>(longestWait) * world.tickRate)
        unacknowledged_.erase(unacknowledged_.begin());
    run(unacknowledged_.emplace_back(SavedMove{world.ticksPlayed, toMove(self().commands)}), past, definitions, log);
    ageWeapon(world.players[player_].weapon, world.dt());
    showPredictedWeapon();
}

void Client::showPredictedWeapon() {
    WeaponState& shown = world.players[player_].weapon;
    if (shown.asset != predictedWeapon_.asset)
        shown = predictedWeapon_;
    shown.bloom = predictedWeapon_.bloom;
    shown.equipLeft = predictedWeapon_.equipLeft;
}

std::optional<std::string> Client::send(int layout, const Definitions& definitions) {
    if (world.ticksPlayed % ticksBetweenMoves(world.tickRate) != 0 || (self().isAbsent && snapshots_.empty()))
        return std::nullopt;
    MovesMessage message{++packetsSent_,
                         layout,
                         snapshots_.empty() ? 0 : latestSnapshot_,
                         epoch_,
                         unacknowledged_.empty() ? 0 : unacknowledged_.front().tick,
                         {},
                         self().character.position,
                         self().character.mode};
    if (definitions.rules->book || self().carried.size() > 1)
        message.abilities = digestOf(self());
    message.moves.reserve(unacknowledged_.size());
    for (const SavedMove& saved : unacknowledged_)
        message.moves.push_back(saved.move);
    std::string packet = write(message);
    bytesOut += std::ssize(packet);
    return packet;
}

void Client::take(const Snapshot& snapshot, const Snapshot* previous, const Definitions& definitions) {
    if (applySnapshot(snapshot, previous, world, definitions)) {
        gatherProps(world, definitions);
        disturbAll(world);
    }
    const size_t players = world.players.size();
    tracks_.resize(players + world.dummies.size() + world.horses.size());
    for (size_t index = 0; index < tracks_.size(); ++index) {
        if (index < players && (index == static_cast<size_t>(player_) || world.players[index].isAbsent))
            continue;
        Track& track = tracks_[index];
        const bool isStill = index >= players && isAsIn(previous, snapshot, index) && track.latest().section < 0;
        Stance stance = isStill ? track.latest() : stanceIn(snapshot, index, world, definitions);
        stance.tick = tickIn(snapshot, index);
        track.add(stance, ticksBetweenSnapshots(world.tickRate));
    }
}

void Client::startOverFrom(const OwnState& own, long long tick, const Past& past, const Definitions& definitions) {
    Player& player = world.players[player_];
    const bool comesToLife = !player.isAlive() && own.actor.isAlive();
    const CameraState camera = player.camera;
    const TickCommands commands = player.commands;
    const CommandSet held = player.controller.pending.held;
    const Vec3 before = player.character.position;
    predictedWeapon_ = own.actor.weapon;
    const WeaponState shown = player.weapon;
    static_cast<Performer&>(player) = own.actor;
    player.weapon = shown;
    player.isAbsent = false;
    if (const int horse = player.riding.horse; horse >= 0) {
        const int mount = world.horses[horse].mount;
        (world.horses[horse] = own.horse).mount = mount;
        // Whoever it is still showing on that horse has got off.
        for (Player& other : world.players)
            if (&other != &player && other.riding.horse == horse)
                other.riding = {};
    }
    reconcileRiders(world);
    carryPlayer(world, player_, tick, world.ticksPlayed, definitions.stage->scene);

    const size_t events = world.events.size();
    const size_t decisions = world.decisions.size();
    const size_t projectiles = world.projectiles.size();
    const Recoil recoil = player.recoil;
    for (const SavedMove& saved : unacknowledged_)
        run(saved, past, definitions, nullptr);
    world.events.resize(events); // It has all been seen once.
    world.decisions.resize(decisions);
    world.projectiles.resize(projectiles);
    player.recoil = comesToLife ? Recoil{} : recoil;
    player.commands = commands;
    player.controller.pending.held = held;
    if (comesToLife) {
        player.commands.yaw = player.controller.pending.yaw = own.actor.character.facing;
        player.commands.pitch = player.controller.pending.pitch =
            player.start.pitch.value_or(player.start.position ? 0 : definitions.stage->level->spawn.pitch);
    }
    player.camera = comesToLife || distance(before, player.character.position) > longestCameraGlide
                        ? placeCamera(player.character, *definitions.character, player.commands)
                        : camera;
}

void Client::hear(Event event, const Definitions& definitions) {
    if (event.type == EventType::cue && event.player == player_) // It has foreseen its own.
        return;
    // A drop can have made room for another since.
    if (event.target.kind == Target::Kind::object ? event.target.index >= std::ssize(definitions.stage->placed)
                                                  : !exists(event.target, world))
        event.target = {};
    if (event.type == EventType::shot)
        (event.source.kind == Target::Kind::player ? static_cast<Actor&>(world.players[event.source.index])
                                                   : world.dummies[event.source.index])
            .weapon.sinceShot = 0;
    if (!isZero(event.velocity) && event.player != player_) // Its own are already on their way.
        launch(world, event);
    world.events.push_back(event);
}

void Client::receive(std::string_view packet, const Past& past, const Definitions& definitions) {
    bytesIn += std::ssize(packet);
    Update update;
    long long base = 0;
    try {
        update = readUpdate(packet, past.layout(), snapshots_, world, definitions, base);
        require(update.snapshot && update.snapshot->number > latestSnapshot_ && (update.own || update.epoch == epoch_));
    } catch (const Malformed&) {
        ++dropped;
        return;
    }
    latestSnapshot_ = update.snapshot->number;
    const std::shared_ptr<const Snapshot> previous = snapshots_.empty() ? nullptr : snapshots_.back();
    std::erase_if(snapshots_, [&](const auto& old) {
        return old->number < base || (latestSnapshot_ - old->number) * ticksBetweenSnapshots(world.tickRate) >
                                         2LL * longestWait * world.tickRate;
    });
    snapshots_.push_back(update.snapshot);
    std::erase_if(unacknowledged_, [&](const SavedMove& saved) { return saved.tick <= update.lastMove; });

    const double health = self().health;
    take(*update.snapshot, previous.get(), definitions);
    if (update.own && update.epoch > epoch_) {
        world.players[player_].health = health; // So that it can tell a respawn.
        epoch_ = update.epoch;
        corrections = update.corrections;
        startOverFrom(*update.own, update.snapshot->tick, past, definitions);
    }
    for (const Event& event : update.events)
        hear(event, definitions);
}

void Client::showOthers(const Definitions& definitions) {
    const auto players = static_cast<int>(world.players.size());
    const auto actors = players + static_cast<int>(world.dummies.size());
    const int ownHorse = self().riding.horse;
    for (int index = static_cast<int>(tracks_.size()); index-- > 0;) {
        std::optional<Stance> stance = tracks_[index].advance(world.dt(), definitions.stage->scene, world.time());
        if (!stance || (index >= actors && index - actors == ownHorse))
            continue;
        if (index >= actors) {
            world.horses[index - actors].rider = -1;
            show(world.horses[index - actors], *stance, definitions, world.dt());
            continue;
        }
        if (stance->horse == ownHorse)
            std::tie(stance->phase, stance->horse) =
                std::pair(stance->phase == Riding::Phase::recovering ? stance->phase : Riding::Phase::onFoot, -1);
        show(world,
             index < players ? Target{Target::Kind::player, index} : Target{Target::Kind::dummy, index - players},
             *stance, definitions);
        if (stance->horse >= 0)
            world.horses[stance->horse].rider = index;
        if (stance->phase != Riding::Phase::seated)
            continue;
        // A ridden horse moves with its rider's moves, so it goes by their time.
        Horse& horse = world.horses[stance->horse];
        horse.body.facing = stance->body.facing;
        const Vec3 shift =
            stance->body.position - seatOf(horse, definitions.rules->mountAt(horse.mount), *definitions.character);
        horse.body.position += shift;
        horse.groundHeight += shift.z;
    }
}

void Client::adopt(const Definitions& old, const Definitions& now, bool isNewLayout) {
    WeaponState shown = std::exchange(world.players[player_].weapon, predictedWeapon_);
    stirrup::adopt(world, old, now);
    predictedWeapon_ = self().weapon;
    if (old.stage->isSameLevelAs(*now.stage)) {
        stirrup::adopt(shown, old.weaponIn(shown), now.weaponIn(predictedWeapon_));
        shown.asset = predictedWeapon_.asset;
        world.players[player_].weapon = shown;
    }
    if (!isNewLayout)
        return;
    snapshots_.clear();
    tracks_.clear();
    for (SavedMove& saved : unacknowledged_)
        saved.move = followEdit(saved.move, old, now);
}

size_t Client::bytes() const {
    size_t sum = sizeof *this + unacknowledged_.size() * sizeof(SavedMove);
    for (const auto& snapshot : snapshots_)
        sum += 100 + snapshot->records.size() * sizeof(Record);
    for (const Track& track : tracks_)
        sum += track.bytes();
    return sum;
}

} // namespace stirrup::net
