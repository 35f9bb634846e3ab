#pragma once

#include "core/animation/animator.h"
#include "core/gameplay/conditions.h"

namespace stirrup {

struct Horse {
    /// Its place in `gaits`, after those of Gait.
    static constexpr size_t inTheAir = 4;

    CharacterState body;
    double speed = 0;            ///< Along its facing: what it strives for, which a wall may cut.
    int mount = -1;              ///< Its asset's index.
    int rider = -1;              ///< Until they are on the ground again. It is stepped in their turn.
    bool isSidestepping = false; ///< Its hindquarters may be in a wall.

    // Only for its looks.
    Mix<inTheAir + 1> gaits;
    double cycle = 0;
    double travelled = 0; ///< On its feet, in cm. A model's gaits go by this.
    double pitch = 0;
    double groundHeight = 0; ///< Eased, so that stairs do not shake it.
};

/// The capsule that a horse moves as. It holds a rider of that size, so that none is ever inside anything.
Character bodyOf(const Mount& mount, const Character& rider);

Capsule capsuleOf(const Horse& horse, const Mount& mount, const Character& rider);

Horse placeHorse(const Vec3& position, double yaw, const Mount& mount, const Character& rider,
                 const Surroundings& surroundings);

/// It turns toward `commands.move`, and its speed follows that input's length. With no rider, give it no input.
void stepHorse(Horse& horse, const Mount& mount, const Character& rider, const TickCommands& commands, double dt,
               const Surroundings& surroundings);

/// The part of that which is only for its looks: its gait, by its velocity.
void animate(Horse& horse, const Mount& mount, double dt);

/// Where a seated rider's feet are.
Vec3 seatOf(const Horse& horse, const Mount& mount, const Character& rider);

/// Against the built-in horse.
double scaleOf(const Mount& mount);

/// How far along the slope a tilted horse's figure stands, in its own frame, to have its saddle over its capsule.
Vec3 figureShift(double pitch, const Mount& mount);

} // namespace stirrup
