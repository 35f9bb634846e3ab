#pragma once

#include "core/assets/fields.h"

#include <algorithm>
#include <cstdint>
#include <optional>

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
    startAbility,
    stopAbility,
    toggleAbility,
    nextWeapon,
    previousWeapon,
    equip,
};

enum class CommandKind {
    axis,    ///< Acts on the action's value, on each tick that it is given.
    held,    ///< Lasts until its stop.
    pressed, ///< That, and each press does something of its own, as a jump does.
    stop,
    toggle,  ///< Begins or ends what lasts.
    request, ///< For one tick. Asking again on the next does no harm.
    once,    ///< For one tick. Given on each tick of a hold, it would undo itself or start over.
};

struct CommandInfo {
    Command command;
    std::string_view name;
    CommandKind kind;
    std::string_view help;
    Command subject = command;  ///< What a stop or a toggle ends.
    int bitInC = -1;            ///< In `given` and `held` of stirrup.h. Games have it compiled in.
    std::string_view stateName; ///< Of one that lasts. Takes store it.

    constexpr CommandInfo actingOn(Command other) const {
        return {command, name, kind, help, other, bitInC, stateName};
    }
    constexpr CommandInfo inC(int bit) const { return {command, name, kind, help, subject, bit, stateName}; }
    constexpr CommandInfo keptAs(std::string_view state) const {
        return {command, name, kind, help, subject, bitInC, state};
    }

    constexpr bool lasts() const { return !stateName.empty(); }
};

constexpr auto describeCommands() {
    using enum Command;
    using enum CommandKind;
    return std::array{
        CommandInfo{move, "move", axis, "Moves relative to the view's yaw: X is right and Y is forward"},
        CommandInfo{moveWorld, "moveWorld", axis, "Moves along the world's X, Y and Z"},
        CommandInfo{ascend, "ascend", axis, "Moves up by X, or down if it is negative, when flying or swimming"},
        CommandInfo{look, "look", axis, "Turns the view 2.5° a unit: X turns right and Y looks down"},
        CommandInfo{jump, "jump", pressed, "Jumps, and holds the jump until stopJumping"}.inC(0).keptAs("holdsJump"),
        CommandInfo{stopJumping, "stopJumping", stop, "Ends a held jump"}.actingOn(jump),
        CommandInfo{sprint, "sprint", held, "Uses the sprint speed until stopSprinting"}.inC(1).keptAs("holdsSprint"),
        CommandInfo{stopSprinting, "stopSprinting", stop, "Goes back to the walk speed"}.actingOn(sprint),
        CommandInfo{crouch, "crouch", held, "Crouches until uncrouch"}.inC(2).keptAs("holdsCrouch"),
        CommandInfo{uncrouch, "uncrouch", stop, "Stands up as soon as there is room"}.actingOn(crouch),
        CommandInfo{climb, "climb", request, "Mantles onto a ledge ahead"}.inC(6),
        CommandInfo{dodge, "dodge", request, "Dashes in the direction of the movement input, or backward without any"}
            .inC(7),
        CommandInfo{toggleFly, "toggleFly", once, "Switches between flying and falling"}.inC(8),
        CommandInfo{startAim, "startAim", held, "Aims until stopAim"}.inC(3).keptAs("holdsAim"),
        CommandInfo{stopAim, "stopAim", stop, "Stops aiming"}.actingOn(startAim),
        CommandInfo{playMontage, "playMontage", once, "Plays a section of a montage"}.inC(16),
        CommandInfo{startFire, "startFire", pressed, "Fires until stopFire"}.inC(4).keptAs("holdsFire"),
        CommandInfo{stopFire, "stopFire", stop, "Stops firing"}.actingOn(startFire),
        CommandInfo{reload, "reload", request, "Reloads the weapon"}.inC(9),
        CommandInfo{interact, "interact", request, "Mounts a horse or takes a box"}.inC(10),
        CommandInfo{dismount, "dismount", request, "Gets off on whichever side is free"}.inC(11),
        CommandInfo{dismountLeft, "dismountLeft", request, "Gets off on the left"}.inC(12),
        CommandInfo{dismountRight, "dismountRight", request, "Gets off on the right"}.inC(13),
        CommandInfo{callAirDrop, "callAirDrop", once, "Calls an air drop"}.inC(14),
        CommandInfo{toggleView, "toggleView", toggle, "Switches between first and third person"}.inC(5).keptAs(
            "facesView"),
        CommandInfo{pause, "pause", once, "Pauses the game, or resumes it"}.inC(15),
        CommandInfo{addContext, "addContext", request, "Adds a mapping context, from the next tick"},
        CommandInfo{removeContext, "removeContext", request, "Removes a mapping context, from the next tick"},
        CommandInfo{moveForward, "moveForward", axis,
                    "Moves forward by X: for an action of one axis, where move would go right"},
        CommandInfo{lookUp, "lookUp", axis,
                    "Tilts the view by X, as Add Controller Pitch Input does: positive looks down"},
        CommandInfo{toggleCrouch, "toggleCrouch", toggle, "Crouches, or stands up again"}.actingOn(crouch),
        CommandInfo{startAbility, "startAbility", once, "Starts an ability"},
        CommandInfo{stopAbility, "stopAbility", stop, "Ends an ability that runs until it is stopped"},
        CommandInfo{toggleAbility, "toggleAbility", once, "Starts such an ability, or stops it if it is running"},
        CommandInfo{nextWeapon, "nextWeapon", once, "Takes out the next weapon that the player carries"}.inC(17),
        CommandInfo{previousWeapon, "previousWeapon", once, "Takes out the one before"}.inC(18),
        CommandInfo{equip, "equip", request, "Takes out a certain weapon, if the player carries it"}.inC(19),
    };
}

/// All that is known of each command, in the enum's order.
inline constexpr auto commandTable = describeCommands();

constexpr const CommandInfo& infoOf(Command command) {
    return commandTable[static_cast<size_t>(command)];
}

constexpr auto choicesOf(Command) {
    std::array<Choice, commandTable.size()> choices;
    for (size_t i = 0; i < choices.size(); ++i)
        choices[i] = {commandTable[i].name, commandTable[i].help};
    return choices;
}

/// By its exact name, as a canonical asset has it.
constexpr std::optional<Command> commandNamed(std::string_view name) {
    const auto* found = std::ranges::find(commandTable, name, &CommandInfo::name);
    return found != commandTable.end() ? std::optional(found->command) : std::nullopt;
}

/// What ends it, if it lasts until a stop.
constexpr std::optional<Command> stopOf(Command command) {
    for (const CommandInfo& info : commandTable)
        if (info.kind == CommandKind::stop && info.subject == command && info.command != command)
            return info.command;
    return std::nullopt;
}

/// Whether it ends something that another command began.
constexpr bool endsSomething(Command command) {
    return infoOf(command).kind == CommandKind::stop || command == Command::removeContext;
}

constexpr bool namesAnAbility(Command command) {
    return command == Command::startAbility || command == Command::stopAbility || command == Command::toggleAbility;
}

/// Whether it does nothing without a value or an asset from its binding. Pausing is the player's alone, too.
constexpr bool needsMore(Command command) {
    using enum Command;
    return infoOf(command).kind == CommandKind::axis || namesAnAbility(command) || command == playMontage ||
           command == addContext || command == removeContext || command == pause || command == equip;
}

struct CommandSet {
    /// The wire sends a set as a signed number.
    static constexpr size_t room = 63;
    std::uint64_t bits = 0;

    constexpr CommandSet() = default;
    constexpr CommandSet(std::initializer_list<Command> commands) {
        for (const Command command : commands)
            set(command);
    }

    constexpr bool has(Command command) const { return (bits & bitOf(command)) != 0; }
    constexpr bool isEmpty() const { return bits == 0; }
    constexpr void set(Command command, bool isIn = true) {
        bits = isIn ? bits | bitOf(command) : bits & ~bitOf(command);
    }

private:
    static constexpr std::uint64_t bitOf(Command command) { return std::uint64_t{1} << static_cast<int>(command); }
};

static_assert(commandTable.size() <= CommandSet::room, "A CommandSet has no bit left for another command.");
static_assert(std::ranges::all_of(commandTable, [](const CommandInfo& info) { return &infoOf(info.command) == &info; }),
              "The table must be in the order of the enum.");
static_assert(std::ranges::all_of(commandTable,
                                  [](const CommandInfo& info) {
                                      const bool isHeld =
                                          info.kind == CommandKind::held || info.kind == CommandKind::pressed;
                                      return !isHeld || (info.lasts() && stopOf(info.command));
                                  }),
              "A command that is held needs a name to be kept as, and a stop.");

} // namespace stirrup
