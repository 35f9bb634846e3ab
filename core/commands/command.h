#pragma once

#include "core/assets/fields.h"

#include <cstdint>

namespace stirrup {

/// What a binding can ask of the game.
enum class Command : std::uint8_t {
    move,
    moveWorld,
    ascend,
    look,
    jump,
    stopJumping,
    sprint,
    stopSprinting,
    crouch,
    uncrouch,
    climb,
    dodge,
    toggleFly,
    startAim,
    stopAim,
    playMontage,
    startFire,
    stopFire,
    reload,
    interact,
    dismount,
    dismountLeft,
    dismountRight,
    callAirDrop,
    toggleView,
    pause,
    addContext,
    removeContext,
    moveForward,
    lookUp,
    toggleCrouch,
};

constexpr auto choicesOf(Command) {
    return std::to_array<Choice>({
        {"move", "Moves relative to the view's yaw: X is right and Y is forward"},
        {"moveWorld", "Moves along the world's X, Y and Z"},
        {"ascend", "Moves up by X, or down if it is negative, when flying or swimming"},
        {"look", "Turns the view 2.5° a unit: X turns right and Y looks down"},
        {"jump", "Jumps, and holds the jump until stopJumping"},
        {"stopJumping", "Ends a held jump"},
        {"sprint", "Uses the sprint speed until stopSprinting"},
        {"stopSprinting", "Goes back to the walk speed"},
        {"crouch", "Crouches until uncrouch"},
        {"uncrouch", "Stands up as soon as there is room"},
        {"climb", "Mantles onto a ledge ahead"},
        {"dodge", "Dashes in the direction of the movement input, or backward without any"},
        {"toggleFly", "Switches between flying and falling"},
        {"startAim", "Aims until stopAim"},
        {"stopAim", "Stops aiming"},
        {"playMontage", "Plays a section of a montage"},
        {"startFire", "Fires until stopFire"},
        {"stopFire", "Stops firing"},
        {"reload", "Reloads the weapon"},
        {"interact", "Mounts a horse or takes a box"},
        {"dismount", "Gets off on whichever side is free"},
        {"dismountLeft", "Gets off on the left"},
        {"dismountRight", "Gets off on the right"},
        {"callAirDrop", "Calls an air drop"},
        {"toggleView", "Switches between first and third person"},
        {"pause", "Pauses the game, or resumes it"},
        {"addContext", "Adds a mapping context, from the next tick"},
        {"removeContext", "Removes a mapping context, from the next tick"},
        {"moveForward", "Moves forward by X: for an action of one axis, where move would go right"},
        {"lookUp", "Tilts the view by X, as Add Controller Pitch Input does: positive looks down"},
        {"toggleCrouch", "Crouches, or stands up again"},
    });
}

/// Whether it ends something that another command began.
constexpr bool endsSomething(Command command) {
    using enum Command;
    return command == stopJumping || command == stopSprinting || command == uncrouch || command == stopAim ||
           command == stopFire || command == removeContext;
}

} // namespace stirrup
