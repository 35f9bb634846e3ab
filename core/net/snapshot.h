#pragma once

#include "core/net/records.h"
#include "core/world/world.h"

namespace stirrup::net {

/// All that a server tells its clients about its world: each player, dummy and horse, the objects of the other systems,
/// and then each drop with its boxes. A late joiner needs nothing else.
struct Snapshot {
    long long number = 0;
    long long tick = 0;
    std::vector<Record> records;
};

/// A character or a horse at one of its own ticks. Looks that follow from this, such as a stride, are the client's.
struct Stance {
    long long tick = 0;
    CharacterState body; ///< With a `floor.body`, its position is as if that moving floor were at its start.
    double aimYaw = 0;
    double aimPitch = 0;
    bool isAiming = false;
    bool isFirstPerson = false;
    Riding::Phase phase = Riding::Phase::onFoot;
    int horse = -1;
    int montage = -1;
    int section = -1;
    double sectionTime = 0;
    // Of a horse.
    double pitch = 0;
    double groundOffset = 0;
};

/// `playerTicks` has the tick of each player's latest move.
Snapshot takeSnapshot(long long number, const World& world, std::span<const long long> playerTicks,
                      const Definitions& definitions);

/// Whether a record is as an earlier snapshot had it, if there is one. Most are, and need no work.
inline bool isAsIn(const Snapshot* earlier, const Snapshot& snapshot, size_t record) {
    return earlier && record < snapshot.records.size() && earlier->records[record] == snapshot.records[record];
}

/// Throws Malformed unless every record can be applied to this world. `base` is valid, or null.
void validate(const Snapshot& snapshot, const Snapshot* base, const World& world, const Definitions& definitions);

// These take a valid snapshot. Characters and horses are counted through players, dummies and horses.
long long tickIn(const Snapshot& snapshot, size_t index);
Stance stanceIn(const Snapshot& snapshot, size_t index, const World& world, const Definitions& definitions);
/// All that is not shown in the past: health, ammunition and the like, and the level's objects. Returns whether what is
/// solid of those has changed.
bool applySnapshot(const Snapshot& snapshot, const Snapshot* lastApplied, World& world, const Definitions& definitions);

} // namespace stirrup::net
