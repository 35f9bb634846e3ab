#include "core/api/command_bits.h"

#include "core/api/guard.h"

namespace stirrup::api {

namespace {

// The upper half of `given` has the section to play, counted from 1 through all montages. That of `held` has two bits
// for each of the first actions that feed tables.
constexpr int upperHalf = 32;
constexpr int actionsCarried = 16;
constexpr std::uint64_t actionMask = (1U << actionsCarried) - 1;

static_assert(std::ranges::max(commandTable, {}, &CommandInfo::bitInC).bitInC < upperHalf);

constexpr std::uint64_t maskOf(const CommandInfo& info) {
    return info.bitInC >= 0 ? std::uint64_t{1} << info.bitInC : 0;
}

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
    for (const CommandInfo& info : commandTable) {
        result.given |= commands.asks(info.command) ? maskOf(info) : 0;
        result.held |= commands.holds(info.command) ? maskOf(info) : 0;
    }
    return result;
}

TickCommands fromC(const StirrupCommands& commands, const Montages& montages) {
    TickCommands result{within(commands.move, "move"), within(commands.yaw, "yaw"),
                        within(commands.pitch, "pitch", -90, 90)};
    chooseSection(result, commands.given >> upperHalf, montages);
    result.triggeredActions = commands.held >> upperHalf & actionMask;
    result.ongoingActions = commands.held >> (upperHalf + actionsCarried);
    for (const CommandInfo& info : commandTable) {
        result.requests.set(info.command, (commands.given & maskOf(info)) != 0);
        result.held.set(info.command, info.lasts() && (commands.held & maskOf(info)) != 0);
    }
    return result;
}

} // namespace stirrup::api
