#include "core/net/snapshot.h"

#include "core/net/moving_floors.h"
#include "core/world/drops/drops.h"

#include <bit>
#include <utility>

namespace stirrup::net {

namespace {

// In each record, what changes most comes first. A vector takes three fields.
namespace body {
enum {
    lag,
    position,
    velocity = position + 3,
    facing = velocity + 3,
    aimYaw,
    aimPitch,
    ammo,
    flags,
    mode,
    health,
    reserve,
    weaponPhase,
    climb,
    ridingPhase,
    horse,
    montage,
    section,
    sectionStart,
    team,
    mover
};
enum { pitch = aimYaw, groundOffset = aimPitch }; // Of a horse.
enum Flag { crouched = 1, wedged = 2, hasJumped = 4, aiming = 8, firstPerson = 16, absent = 32 };
} // namespace body
namespace crate {
enum { position, state = position + 3, health, taken, boxes, asset, yaw, called };
}
namespace box {
enum { position, velocity = position + 3, phase = velocity + 3, slot, mover };
}

constexpr double stepsPerSpeed = 1;
constexpr double stepsPerShare = 256;
constexpr double widest = 0x1p40;

void put(Record& record, size_t first, const Vec3& vector, double steps) {
    for (int axis = 0; axis < 3; ++axis)
        record[first + axis] = toSteps(vector[axis], steps);
}

double numberIn(const Record& record, size_t field, double steps = 1) {
    return static_cast<double>(record[field]) / steps;
}

Vec3 vectorIn(const Record& record, size_t first, double steps) {
    return Vec3(record[first], record[first + 1], record[first + 2]) / steps;
}

Record recordOf(const CharacterState& state, int mover, const World& world, const Scene& scene) {
    Record record{};
    const Vec3 shift = mover >= 0 ? scene.bodies()[mover].shiftAt(world.time()) : Vec3{};
    put(record, body::position, state.position - shift, stepsPerCentimetre);
    record[body::mover] = mover + 1;
    put(record, body::velocity, state.velocity, stepsPerSpeed);
    record[body::facing] = toSteps(state.facing, stepsPerDegree);
    record[body::mode] = static_cast<int>(state.mode);
    record[body::flags] = (state.isCrouched ? body::crouched : 0) | (state.isWedged ? body::wedged : 0) |
                          (state.jump.count > 0 ? body::hasJumped : 0);
    record[body::climb] = toSteps(state.climb.done, stepsPerShare);
    return record;
}

Record recordOf(const Actor& actor, long long tick, const World& world, const Scene& scene) {
    Record record = recordOf(actor.character, moverUnder(actor, world, scene), world, scene);
    record[body::lag] = world.ticksPlayed - tick;
    record[body::aimYaw] = toSteps(actor.aimYaw, stepsPerDegree / 16);
    record[body::aimPitch] = toSteps(actor.aimPitch, stepsPerDegree / 16);
    record[body::health] = std::bit_cast<std::int64_t>(actor.health);
    record[body::ammo] = actor.weapon.ammo;
    record[body::reserve] = actor.weapon.reserve;
    record[body::weaponPhase] = static_cast<int>(actor.weapon.phase);
    record[body::ridingPhase] = static_cast<int>(actor.riding.phase);
    record[body::horse] = actor.riding.horse + 1;
    record[body::team] = actor.team;
    if (const Playing& playing = actor.animator.playing; playing.section >= 0 && !playing.isStopping) {
        record[body::montage] = playing.montage + 1;
        record[body::section] = playing.section;
        record[body::sectionStart] = tick - toSteps(playing.time, world.tickRate);
    }
    return record;
}

void addDrop(std::vector<Record>& records, const Drop& drop, bool isCalled) {
    Record record{};
    put(record, crate::position, drop.position, stepsPerCentimetre);
    record[crate::state] = static_cast<int>(drop.state);
    record[crate::health] = std::bit_cast<std::int64_t>(drop.health);
    record[crate::taken] = drop.taken;
    record[crate::boxes] = std::ssize(drop.boxes);
    record[crate::asset] = drop.asset + 1;
    record[crate::yaw] = toSteps(drop.yaw, stepsPerDegree);
    record[crate::called] = isCalled ? calledNumberOf(drop) : 0;
    records.push_back(record);
    for (const SupplyBox& one : drop.boxes) {
        Record& added = records.emplace_back();
        put(added, box::position, one.position, stepsPerCentimetre);
        put(added, box::velocity, one.velocity, stepsPerSpeed);
        added[box::phase] = static_cast<int>(one.phase);
        added[box::slot] = one.slot;
        added[box::mover] = one.mover + 1;
    }
}

size_t bodyCount(const World& world) {
    return world.players.size() + world.dummies.size() + world.horses.size();
}

/// Each field must be a number that fits, and from 0 to its most if it has one.
void check(const Record& record, std::optional<size_t> health, std::initializer_list<std::pair<size_t, size_t>> mosts) {
    for (size_t field = 0; field < record.size(); ++field) {
        const double value = field == health ? std::bit_cast<double>(record[field]) : numberIn(record, field);
        require(value >= (field == health ? 0 : -widest) && value <= widest);
    }
    for (const auto& [field, most] : mosts)
        require(record[field] >= 0 && static_cast<size_t>(record[field]) <= most);
}

} // namespace

Snapshot takeSnapshot(long long number, const World& world, std::span<const long long> playerTicks,
                      const Stage& stage) {
    Snapshot snapshot{number, world.ticksPlayed};
    std::vector<Record>& records = snapshot.records;
    records.reserve(bodyCount(world) + world.doors.size() + world.drops.size() * 5);
    for (size_t index = 0; index < world.players.size(); ++index) {
        const Player& player = world.players[index];
        records.push_back(recordOf(player, playerTicks[index], world, stage.scene));
        records.back()[body::flags] |= (player.commands.holds(Command::startAim) ? body::aiming : 0) |
                                       (player.commands.facesView() ? body::firstPerson : 0) |
                                       (player.isAbsent ? body::absent : 0);
    }
    for (const Dummy& dummy : world.dummies)
        records.push_back(recordOf(dummy, world.ticksPlayed, world, stage.scene));
    for (const Horse& horse : world.horses) {
        Record& record =
            records.emplace_back(recordOf(horse.body, moverUnder(horse.body, stage.scene), world, stage.scene));
        record[body::lag] = horse.rider >= 0 ? world.ticksPlayed - playerTicks[horse.rider] : 0;
        record[body::pitch] = toSteps(horse.pitch, stepsPerDegree / 16);
        record[body::groundOffset] = toSteps(horse.groundHeight - horse.body.position.z, stepsPerDegree / 16);
    }
    for (const Door& door : world.doors)
        records.push_back({door.openLeft > 0 ? 1 : 0});
    for (size_t index = 0; index < world.drops.size(); ++index)
        addDrop(records, world.drops[index], index >= stage.drops.size());
    return snapshot;
}

void validate(const Snapshot& snapshot, const World& world, const Definitions& definitions) {
    const std::vector<Record>& records = snapshot.records;
    const Montages& montages = definitions.rules->montages;
    constexpr auto mostCount = static_cast<size_t>(largestNumber);
    size_t index = 0;
    require(records.size() >= bodyCount(world) + world.doors.size());
    for (; index < bodyCount(world); ++index) {
        const Record& record = records[index];
        const bool isPlayer = index < world.players.size();
        check(record, body::health,
              {{body::mode, 7},
               {body::weaponPhase, 2},
               {body::ridingPhase, isPlayer ? 3 : 0},
               {body::horse, world.horses.size()},
               {body::montage, montages.size()},
               {body::climb, 256},
               {body::ammo, mostCount},
               {body::reserve, mostCount},
               {body::team, mostCount},
               {body::mover, definitions.stage->scene.bodies().size()}});
        require(record[body::montage] == 0 ||
                (record[body::section] >= 0 &&
                 record[body::section] < std::ssize(montages[record[body::montage] - 1]->sections)));
        require((record[body::ridingPhase] == 1 || record[body::ridingPhase] == 2) == (record[body::horse] > 0));
    }
    size_t drops = 0;
    for (index += world.doors.size(); index < records.size(); ++drops) {
        const Record& record = records[index++];
        check(record, crate::health,
              {{crate::state, 3},
               {crate::taken, mostSlots},
               {crate::boxes, records.size() - index},
               {crate::asset, definitions.rules->airDrops.size()}});
        for (const size_t end = index + record[crate::boxes]; index < end; ++index)
            check(
                records[index], {},
                {{box::phase, 2}, {box::slot, mostSlots - 1}, {box::mover, definitions.stage->scene.bodies().size()}});
    }
    require(drops >= definitions.stage->drops.size() && drops <= definitions.stage->drops.size() + mostCalledDrops);
}

Stance stanceIn(const Snapshot& snapshot, size_t index, double dt) {
    const Record& record = snapshot.records[index];
    const auto has = [&](body::Flag flag) { return (record[body::flags] & flag) != 0; };
    Stance stance{snapshot.tick - record[body::lag],
                  {vectorIn(record, body::position, stepsPerCentimetre),
                   vectorIn(record, body::velocity, stepsPerSpeed), numberIn(record, body::facing, stepsPerDegree),
                   static_cast<MovementMode>(record[body::mode])}};
    stance.body.floor.body = static_cast<int>(record[body::mover]) - 1;
    stance.body.isCrouched = has(body::crouched);
    stance.body.isWedged = has(body::wedged);
    stance.body.jump.count = has(body::hasJumped) ? 1 : 0;
    stance.body.climb.done = numberIn(record, body::climb, stepsPerShare);
    stance.aimYaw = stance.pitch = numberIn(record, body::aimYaw, stepsPerDegree / 16);
    stance.aimPitch = stance.groundOffset = numberIn(record, body::aimPitch, stepsPerDegree / 16);
    stance.isAiming = has(body::aiming);
    stance.isFirstPerson = has(body::firstPerson);
    stance.phase = static_cast<Riding::Phase>(record[body::ridingPhase]);
    stance.horse = static_cast<int>(record[body::horse]) - 1;
    stance.montage = static_cast<int>(record[body::montage]) - 1;
    stance.section = stance.montage >= 0 ? static_cast<int>(record[body::section]) : -1;
    stance.sectionTime = static_cast<double>(stance.tick - record[body::sectionStart]) * dt;
    return stance;
}

void applyVitals(const Snapshot& snapshot, size_t index, Actor& actor, const Weapon& weapon) {
    const Record& record = snapshot.records[index];
    const auto phase = static_cast<WeaponPhase>(record[body::weaponPhase]);
    if (std::exchange(actor.weapon.phase, phase) != phase)
        actor.weapon.reloadLeft = phase == WeaponPhase::reloading ? weapon.reloadTime : 0;
    actor.weapon.ammo = static_cast<int>(record[body::ammo]);
    actor.weapon.reserve = static_cast<int>(record[body::reserve]);
    actor.health = std::bit_cast<double>(record[body::health]);
    actor.team = static_cast<int>(record[body::team]);
}

bool isAbsentIn(const Snapshot& snapshot, size_t player) {
    return (snapshot.records[player][body::flags] & body::absent) != 0;
}

bool applyObjects(const Snapshot& snapshot, World& world, const Definitions& definitions) {
    const Stage& stage = *definitions.stage;
    auto record = snapshot.records.begin() + static_cast<std::ptrdiff_t>(bodyCount(world));
    bool haveSolidsChanged = false;
    for (Door& door : world.doors) {
        const bool isOpen = (*record++)[0] != 0;
        haveSolidsChanged = (std::exchange(door.openLeft, isOpen ? 1 : 0) > 0) != isOpen || haveSolidsChanged;
    }
    size_t count = 0;
    for (; record != snapshot.records.end(); ++count) {
        const Record& own = *record++;
        Drop& drop = count < world.drops.size() ? world.drops[count] : world.drops.emplace_back();
        const auto shapeOf = [&] {
            return std::tuple(drop.state, drop.asset, drop.yaw,
                              drop.state == DropState::falling ? Vec3{} : drop.position);
        };
        const auto before = shapeOf();
        drop.name = count < stage.drops.size() ? stage.drops[count].name : nameOfCalledDrop(own[crate::called]);
        drop.spot = drop.position = vectorIn(own, crate::position, stepsPerCentimetre);
        drop.state = static_cast<DropState>(own[crate::state]);
        drop.health = std::bit_cast<double>(own[crate::health]);
        drop.taken = static_cast<int>(own[crate::taken]);
        drop.asset = static_cast<int>(own[crate::asset]) - 1;
        drop.yaw = numberIn(own, crate::yaw, stepsPerDegree);
        drop.boxes.resize(own[crate::boxes]);
        for (SupplyBox& one : drop.boxes) {
            const Record& fields = *record++;
            one = {vectorIn(fields, box::position, stepsPerCentimetre), vectorIn(fields, box::velocity, stepsPerSpeed),
                   static_cast<int>(fields[box::slot]), static_cast<SupplyBox::Phase>(fields[box::phase]),
                   static_cast<int>(fields[box::mover]) - 1};
        }
        recountBoxes(drop, stage.scene);
        haveSolidsChanged = haveSolidsChanged || before != shapeOf();
    }
    haveSolidsChanged = haveSolidsChanged || count != world.drops.size();
    world.drops.resize(count);
    return haveSolidsChanged;
}

} // namespace stirrup::net
