#include "core/net/snapshot.h"

#include "core/net/moving_floors.h"
#include "core/world/drops/drop_state.h"
#include "core/world/players/player_state.h"

namespace stirrup::net {

namespace {

using Takes = RecordReader::Takes;

size_t actorCount(const World& world) {
    return world.players.size() + world.dummies.size();
}

size_t bodyCount(const World& world) {
    return actorCount(world) + world.horses.size();
}

void visitBody(RecordVisitor& visitor, size_t index, World& world, const Definitions& definitions) {
    visitor.beginRecord(bodySlot::firstFree);
    if (index < world.players.size())
        visitState(visitor, world.players[index], world, definitions);
    else if (index < actorCount(world))
        visitState(visitor, world.dummies[index - world.players.size()], definitions);
    else
        visitState(visitor, world.horses[index - actorCount(world)], definitions);
}

/// Those of the systems that have nothing to send but what their descriptions say.
void visitObjects(RecordVisitor& visitor, World& world, const Definitions& definitions,
                  FunctionRef<void(const System&)> afterEach = {}) {
    for (const System* system : LevelKinds::systems) {
        if (system->hasOwnRecords || !system->describe)
            continue;
        visitor.beginRecord();
        system->describe(visitor, world, definitions);
        if (afterEach)
            afterEach(*system);
    }
}

void visitCrate(RecordVisitor& visitor, Drop& drop, const Definitions& definitions) {
    visitor.beginRecord(crateSlot::firstFree);
    visitState(visitor, drop, definitions);
}

void visitBox(RecordVisitor& visitor, SupplyBox& box, const Definitions& definitions) {
    visitor.beginRecord(boxSlot::firstFree);
    visitState(visitor, box, definitions);
}

// What a body's record has besides its state.

void addFlag(Record& record, bodySlot::Flag flag, bool isSet) {
    record[bodySlot::flags] |= static_cast<std::int64_t>(isSet) << flag;
}

bool hasFlag(const Record& record, bodySlot::Flag flag) {
    return (record[bodySlot::flags] >> flag & 1) != 0;
}

/// On a moving floor a position is sent as if that were at its start, so that it stays the same.
void addMover(Record& record, const Vec3& position, int mover, const World& world, const Scene& scene) {
    if (mover < 0)
        return;
    record[bodySlot::mover] = mover + 1;
    const Vec3 atStart = position - scene.bodies()[mover].shiftAt(world.time());
    for (int axis = 0; axis < 3; ++axis)
        record[bodySlot::position + axis] = toSteps(atStart[axis], stepsPerCentimetre);
}

void complete(Record& record, const Actor& actor, long long tick, const World& world, const Scene& scene) {
    record[bodySlot::lag] = world.ticksPlayed - tick;
    addMover(record, actor.character.position, moverUnder(actor, world, scene), world, scene);
    if (const Playing& playing = actor.animator.playing; playing.section >= 0 && !playing.isStopping) {
        record[bodySlot::montage] = playing.montage + 1;
        record[bodySlot::section] = playing.section;
        record[bodySlot::sectionStart] = tick - toSteps(playing.time, world.tickRate);
    }
}

void complete(Record& record, const Horse& horse, long long tick, const World& world, const Scene& scene) {
    record[bodySlot::lag] = world.ticksPlayed - tick;
    addMover(record, horse.body.position, moverUnder(horse.body, scene), world, scene);
    record[bodySlot::groundOffset] = toSteps(horse.groundHeight - horse.body.position.z, coarseStepsPerDegree);
}

bool isAtMost(std::int64_t value, size_t most) {
    return value >= 0 && static_cast<size_t>(value) <= most;
}

void validateBody(const Record& record, bool isPlayer, const Definitions& definitions) {
    constexpr std::int64_t widest = std::int64_t{1} << 40;
    for (const int slot : {int{bodySlot::lag}, int{bodySlot::sectionStart}, int{bodySlot::groundOffset}})
        require(record[slot] >= -widest && record[slot] <= widest);
    require(isAtMost(record[bodySlot::mover], definitions.stage->scene.bodies().size()));
    const Montages& montages = definitions.rules->montages;
    require(isAtMost(record[bodySlot::montage], montages.size()));
    if (const std::int64_t montage = record[bodySlot::montage] - 1; montage >= 0)
        require(record[bodySlot::section] >= 0 && record[bodySlot::section] < std::ssize(montages[montage]->sections));
    const auto phase = static_cast<Riding::Phase>(record[bodySlot::ridingPhase]);
    const bool isWithHorse = phase == Riding::Phase::seated || phase == Riding::Phase::descending;
    require((isPlayer || phase == Riding::Phase::onFoot) && isWithHorse == (record[bodySlot::horse] > 0));
}

void applyToActor(RecordReader& reader, size_t index, World& world, const Definitions& definitions) {
    const bool isPlayer = index < world.players.size();
    const size_t dummy = index - world.players.size();
    WeaponState& weapon = isPlayer ? world.players[index].weapon : world.dummies[dummy].weapon;
    const WeaponPhase before = weapon.phase;
    visitBody(reader, index, world, definitions);
    if (weapon.phase == before)
        return;
    const Weapon& asset = definitions.weaponIn(weapon);
    weapon.equipLeft = weapon.phase == WeaponPhase::equipping ? asset.equipTime : 0;
    weapon.reloadLeft = weapon.phase == WeaponPhase::reloading ? asset.reloadTime : 0;
}

/// Returns whether what is solid of them has changed.
bool applyDrops(RecordReader& reader, const Snapshot& snapshot, World& world, const Definitions& definitions) {
    const Stage& stage = *definitions.stage;
    const auto shapeOf = [](const Drop& drop) {
        return std::tuple(drop.state, drop.asset, drop.yaw, drop.state == DropState::falling ? Vec3{} : drop.position);
    };
    bool haveSolidsChanged = false;
    const size_t known = world.drops.size();
    size_t count = 0;
    for (; reader.next() < snapshot.records.size(); ++count) {
        const Record& record = snapshot.records[reader.next()];
        Drop& drop = count < known ? world.drops[count] : world.drops.emplace_back();
        const auto before = shapeOf(drop);
        visitCrate(reader, drop, definitions);
        drop.name = count < stage.drops.size() ? stage.drops[count].name : nameOfCalledDrop(record[crateSlot::called]);
        drop.spot = drop.position;
        drop.boxes.assign(record[crateSlot::boxes], {});
        for (SupplyBox& box : drop.boxes)
            visitBox(reader, box, definitions);
        recountBoxes(drop, stage.scene);
        haveSolidsChanged = haveSolidsChanged || before != shapeOf(drop);
    }
    world.drops.resize(count);
    return haveSolidsChanged || count < known;
}

} // namespace

Snapshot takeSnapshot(long long number, const World& world, std::span<const long long> playerTicks,
                      const Definitions& definitions) {
    auto& looked = const_cast<World&>(world); // A writer changes nothing.
    const Stage& stage = *definitions.stage;
    Snapshot snapshot{number, world.ticksPlayed};
    std::vector<Record>& records = snapshot.records;
    records.reserve(bodyCount(world) + world.doors.size() + world.drops.size() * 5);
    RecordWriter writer(records);
    for (size_t index = 0; index < bodyCount(world); ++index)
        visitBody(writer, index, looked, definitions);

    auto record = records.begin();
    for (size_t index = 0; index < world.players.size(); ++index, ++record) {
        const Player& player = world.players[index];
        complete(*record, player, playerTicks[index], world, stage.scene);
        addFlag(*record, bodySlot::aiming, player.commands.holds(Command::startAim));
        addFlag(*record, bodySlot::firstPerson, player.commands.facesView());
    }
    for (const Dummy& dummy : world.dummies)
        complete(*record++, dummy, world.ticksPlayed, world, stage.scene);
    for (const Horse& horse : world.horses)
        complete(*record++, horse, horse.rider >= 0 ? playerTicks[horse.rider] : world.ticksPlayed, world, stage.scene);

    visitObjects(writer, looked, definitions);
    for (size_t index = 0; index < world.drops.size(); ++index) {
        Drop& drop = looked.drops[index];
        visitCrate(writer, drop, definitions);
        records.back()[crateSlot::boxes] = std::ssize(drop.boxes);
        records.back()[crateSlot::called] = index >= stage.drops.size() ? calledNumberOf(drop) : 0;
        for (SupplyBox& box : drop.boxes)
            visitBox(writer, box, definitions);
    }
    return snapshot;
}

void validate(const Snapshot& snapshot, const Snapshot* base, const World& world, const Definitions& definitions) {
    auto& looked = const_cast<World&>(world); // This reader takes nothing.
    const std::vector<Record>& records = snapshot.records;
    RecordReader reader(records, Takes::nothing);
    for (size_t index = 0; index < bodyCount(world); ++index) {
        if (isAsIn(base, snapshot, index)) {
            reader.skip();
            continue;
        }
        visitBody(reader, index, looked, definitions);
        validateBody(records[index], index < world.players.size(), definitions);
    }
    visitObjects(reader, looked, definitions);

    size_t drops = 0;
    Drop anyDrop;
    SupplyBox anyBox;
    for (; reader.next() < records.size(); ++drops) {
        const Record& record = records[reader.next()];
        visitCrate(reader, anyDrop, definitions);
        require(isAtMost(record[crateSlot::boxes], mostSlots));
        for (std::int64_t box = 0; box < record[crateSlot::boxes]; ++box) {
            visitBox(reader, anyBox, definitions);
            require(isAtMost(records[reader.next() - 1][boxSlot::mover], definitions.stage->scene.bodies().size()));
        }
    }
    require(drops >= definitions.stage->drops.size() && drops <= definitions.stage->drops.size() + mostCalledDrops);
}

long long tickIn(const Snapshot& snapshot, size_t index) {
    return snapshot.tick - snapshot.records[index][bodySlot::lag];
}

Stance stanceIn(const Snapshot& snapshot, size_t index, const World& world, const Definitions& definitions) {
    const Record& record = snapshot.records[index];
    RecordReader reader(snapshot.records, Takes::all, index);
    reader.beginRecord(bodySlot::firstFree);
    Stance stance{tickIn(snapshot, index)};
    if (index < actorCount(world)) {
        Actor actor;
        visitState(reader, actor, definitions);
        stance.body = actor.character;
        stance.aimYaw = actor.aimYaw;
        stance.aimPitch = actor.aimPitch;
        stance.phase = actor.riding.phase;
        stance.horse = actor.riding.horse;
    } else {
        Horse horse;
        visitState(reader, horse, definitions);
        stance.body = horse.body;
        stance.pitch = horse.pitch;
        stance.groundOffset = static_cast<double>(record[bodySlot::groundOffset]) / coarseStepsPerDegree;
    }
    stance.body.floor.body = static_cast<int>(record[bodySlot::mover]) - 1;
    stance.isAiming = hasFlag(record, bodySlot::aiming);
    stance.isFirstPerson = hasFlag(record, bodySlot::firstPerson);
    stance.montage = static_cast<int>(record[bodySlot::montage]) - 1;
    stance.section = stance.montage >= 0 ? static_cast<int>(record[bodySlot::section]) : -1;
    stance.sectionTime = static_cast<double>(stance.tick - record[bodySlot::sectionStart]) * world.dt();
    return stance;
}

bool applySnapshot(const Snapshot& snapshot, const Snapshot* lastApplied, World& world,
                   const Definitions& definitions) {
    RecordReader bodies(snapshot.records, Takes::whatIsNotDelayed);
    for (size_t index = 0; index < bodyCount(world); ++index) {
        // A player's own machine also changes their state.
        if (index >= world.players.size() && isAsIn(lastApplied, snapshot, index))
            bodies.skip();
        else if (index < actorCount(world))
            applyToActor(bodies, index, world, definitions);
        else
            visitBody(bodies, index, world, definitions);
    }

    RecordReader objects(snapshot.records, Takes::all, bodies.next());
    bool haveSolidsChanged = false;
    visitObjects(objects, world, definitions, [&](const System& system) {
        haveSolidsChanged = (objects.takeChange() && system.addSolids) || haveSolidsChanged;
    });
    return applyDrops(objects, snapshot, world, definitions) || haveSolidsChanged;
}

} // namespace stirrup::net
