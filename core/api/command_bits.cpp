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

// The upper half of `given` has the section to play, counted from 1 through all montages. That of `held` has two bits
// for each of the first actions that feed tables.
constexpr int upperHalf = 32;
constexpr int actionsCarried = 16;
constexpr std::uint64_t actionMask = (1U << actionsCarried) - 1;

std::uint64_t numberOfSection(const TickCommands& commands, const Montages& montages) {
    if (!commands.asks(Command::playMontage) || commands.section < 0)
        return 0;
    std::uint64_t number = commands.section + 1;
    for (const auto& earlier : std::span(montages).first(commands.montage))
        number += earlier->sections.size();
    return number;
}

void chooseSection(TickCommands& commands, std::uint64_t number, const Montages& montages) {
    for (int montage = 0; number > 0 && montage < std::ssize(montages); ++montage) {
        const size_t count = montages[montage]->sections.size();
        if (number <= count) {
            commands.montage = montage;
            commands.section = static_cast<int>(number) - 1;
            return;
        }
        number -= count;
    }
}

} // namespace

StirrupCommands toC(const TickCommands& commands, const Montages& montages) {
    StirrupCommands result{toC(commands.move), commands.yaw, commands.pitch, 0, 0};
    result.given = numberOfSection(commands, montages) << upperHalf;
    result.held = ((commands.ongoingActions & actionMask) << actionsCarried | (commands.triggeredActions & actionMask))
                  << upperHalf;
    for (const Bit& bit : bits) {
        result.given |= commands.asks(bit.command) ? bit.mask : 0;
        result.held |= bit.held && commands.*bit.held ? bit.mask : 0;
    }
    return result;
}

TickCommands fromC(const StirrupCommands& commands, const Montages& montages) {
    TickCommands result{within(commands.move, "move"), within(commands.yaw, "yaw"),
                        within(commands.pitch, "pitch", -90, 90)};
    chooseSection(result, commands.given >> upperHalf, montages);
    result.triggeredActions = commands.held >> upperHalf & actionMask;
    result.ongoingActions = commands.held >> (upperHalf + actionsCarried);
    for (const Bit& bit : bits) {
        result.requests |= (commands.given & bit.mask) != 0 ? TickCommands::bitOf(bit.command) : 0;
        if (bit.held)
            result.*bit.held = (commands.held & bit.mask) != 0;
    }
    return result;
}

} // namespace stirrup::api
