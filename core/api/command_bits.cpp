#include "core/api/command_bits.h"

#include "core/api/guard.h"

namespace stirrup::api {

namespace {

struct Bit {
    std::uint64_t mask;
    Command command;
    bool TickCommands::*held = nullptr;
};

constexpr auto bits = std::to_array<Bit>({
    {STIRRUP_JUMP, Command::jump, &TickCommands::holdsJump},
    {STIRRUP_SPRINT, Command::sprint, &TickCommands::holdsSprint},
    {STIRRUP_CROUCH, Command::crouch, &TickCommands::holdsCrouch},
    {STIRRUP_AIM, Command::startAim, &TickCommands::holdsAim},
    {STIRRUP_FIRE, Command::startFire, &TickCommands::holdsFire},
    {STIRRUP_TOGGLE_VIEW, Command::toggleView, &TickCommands::facesView},
    {STIRRUP_CLIMB, Command::climb},
    {STIRRUP_DODGE, Command::dodge},
    {STIRRUP_TOGGLE_FLY, Command::toggleFly},
    {STIRRUP_RELOAD, Command::reload},
    {STIRRUP_INTERACT, Command::interact},
    {STIRRUP_DISMOUNT, Command::dismount},
    {STIRRUP_DISMOUNT_LEFT, Command::dismountLeft},
    {STIRRUP_DISMOUNT_RIGHT, Command::dismountRight},
    {STIRRUP_CALL_AIR_DROP, Command::callAirDrop},
    {STIRRUP_PAUSE, Command::pause},
    {STIRRUP_PLAY_MONTAGE, Command::playMontage},
});

} // namespace

StirrupCommands toC(const TickCommands& commands) {
    StirrupCommands result{toC(commands.move), commands.yaw, commands.pitch, 0, 0};
    for (const Bit& bit : bits) {
        result.given |= commands.asks(bit.command) ? bit.mask : 0;
        result.held |= bit.held && commands.*bit.held ? bit.mask : 0;
    }
    return result;
}

TickCommands fromC(const StirrupCommands& commands) {
    TickCommands result{within(commands.move, "move"), within(commands.yaw, "yaw"),
                        within(commands.pitch, "pitch", -90, 90)};
    for (const Bit& bit : bits) {
        result.requests |= (commands.given & bit.mask) != 0 ? TickCommands::bitOf(bit.command) : 0;
        if (bit.held)
            result.*bit.held = (commands.held & bit.mask) != 0;
    }
    return result;
}

} // namespace stirrup::api
