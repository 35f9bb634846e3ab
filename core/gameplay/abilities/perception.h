#pragma once

#include "core/gameplay/actor.h"

namespace stirrup {

/// The sphere of a hit window, on its way through one tick.
struct Strike {
    int ability = -1;
    int window = 0;
    Vec3 from{};
    Vec3 to{};
    double radius = 0;
    double damage = 0;
    Vec3 knockback{}; ///< In the attacker's frame.
    bool isRadial = false;
    double hitStop = 0;
    int tag = -1;
    int effect = -1;
};

/// Everyone else, as one actor's abilities meet them.
class Arena {
public:
    virtual ~Arena() = default;

    /// The living enemy in sight and in range that is nearest a view's centre, or none.
    virtual Target findEnemy(const Vec3& eye, const Vec3& view, double range) const = 0;
    /// The middle of one that is there and alive.
    virtual std::optional<Vec3> centerOf(const Target& enemy) const = 0;
    virtual void strike(const Strike& strike) = 0;
};

struct Ledge {
    Vec3 edge{};   ///< On its top.
    Vec3 inward{}; ///< Level, and square on to its wall.
    double height = 0;
};

/// Probes around an actor. Each is run only when it is asked for.
struct Perception {
    const Actor& actor;
    const TickCommands& commands;
    const Character& character;
    const Place& place;
    const Arena& arena;

    /// Its level normal. `turn` is from the body's facing: -90 looks left.
    std::optional<Vec3> wall(double turn) const;
    std::optional<Vec3> wallToward(const Vec3& direction) const;
    /// On either side, or else ahead.
    std::optional<Vec3> nearestWall() const;
    std::optional<Ledge> ledge() const;
    /// How far its top goes on, up to a limit.
    double depthOf(const Ledge& found) const;
    std::optional<Hit> aimPoint() const;
    Target enemyWithin(double range) const;
    /// The one that is locked on to, or else the one within reach.
    Target enemy(const Target& locked) const {
        return arena.centerOf(locked) ? locked : enemyWithin(character.reaches.target);
    }

    Vec3 center() const { return capsuleOf(actor.character, character).center; }
};

} // namespace stirrup
