#include "core/net/moves.h"

#include "core/world/body_state.h"

#include <algorithm>
#include <utility>
#include <xxhash.h>

namespace stirrup::net {

namespace {

// Those that change most come first, which keeps the mask of changes short.
enum Field {
    moveX,
    moveY,
    yaw,
    pitch,
    requests,
    holds,
    moveZ,
    montage,
    section,
    airDrop,
    door,
    actions,
    sector = actions + 2,
    abilities,
    weapon = abilities + mostAbilityRequests
};

constexpr std::array abilityCommands{Command::startAbility, Command::stopAbility, Command::toggleAbility};
constexpr int waysToAsk = abilityCommands.size();

constexpr double stepsPerMove = 4096;
constexpr double longestMove = 4;
constexpr std::int64_t mostMoves = 20'000;
/// Each has a bit of `holds`, which so stays one byte.
constexpr auto lastingCommands = [] {
    std::array<Command, std::ranges::count_if(commandTable, &CommandInfo::lasts)> lasting{};
    size_t count = 0;
    for (const CommandInfo& info : commandTable)
        if (info.lasts())
            lasting[count++] = info.command;
    return lasting;
}();

void validate(const Move& move, const Definitions& definitions) {
    const auto isWithin = [&](Field field, double least, double most) {
        return static_cast<double>(move[field]) >= least && static_cast<double>(move[field]) <= most;
    };
    const auto isIndexInto = [&](Field field, const auto& list) {
        return isWithin(field, 0, static_cast<double>(list.size()));
    };
    const Rules& rules = *definitions.rules;
    for (const Field axis : {moveX, moveY, moveZ})
        require(isWithin(axis, -longestMove * stepsPerMove, longestMove * stepsPerMove));
    require(isWithin(yaw, -180 * stepsPerDegree, 180 * stepsPerDegree) &&
            isWithin(pitch, -90 * stepsPerDegree, 90 * stepsPerDegree));
    require(move[requests] >> commandTable.size() == 0 && move[holds] >> lastingCommands.size() == 0);
    require(isIndexInto(airDrop, rules.airDrops) && isIndexInto(door, definitions.stage->doors) &&
            isIndexInto(montage, rules.montages));
    require(isWithin(sector, 0, mostSectors) && isIndexInto(weapon, rules.weapons));
    for (const std::int64_t request : std::span(move).subspan(abilities, mostAbilityRequests))
        require(request >= 0 && request <= std::ssize(rules.abilities) * waysToAsk);
    require(move[montage] == 0 ? move[section] == 0
                               : isIndexInto(section, rules.montages[move[montage] - 1]->sections));
}

} // namespace

Move toMove(const TickCommands& commands) {
    const Vec3 input = capLength(commands.move, longestMove);
    Move move{toSteps(input.x, stepsPerMove), toSteps(input.y, stepsPerMove), toSteps(commands.yaw, stepsPerDegree),
              toSteps(commands.pitch, stepsPerDegree), static_cast<std::int64_t>(commands.requests.bits)};
    move[moveZ] = toSteps(input.z, stepsPerMove);
    for (size_t bit = 0; bit < lastingCommands.size(); ++bit)
        move[holds] |= static_cast<std::int64_t>(commands.holds(lastingCommands[bit])) << bit;
    if (commands.asks(Command::playMontage))
        std::tie(move[montage], move[section]) = std::pair(commands.montage + 1, commands.section + 1);
    move[airDrop] = commands.asks(Command::callAirDrop) ? commands.airDrop + 1 : 0;
    move[door] = commands.door + 1;
    move[actions] = static_cast<std::int64_t>(commands.ongoingActions);
    move[actions + 1] = static_cast<std::int64_t>(commands.triggeredActions);
    move[sector] = commands.sector;
    move[weapon] = commands.asks(Command::equip) ? commands.weapon + 1 : 0;
    for (size_t slot = 0; slot < mostAbilityRequests && commands.abilities[slot].ability >= 0; ++slot) {
        const AbilityRequest& request = commands.abilities[slot];
        move[abilities + slot] = static_cast<long long>(request.ability) * waysToAsk +
                                 (std::ranges::find(abilityCommands, request.command) - abilityCommands.begin()) + 1;
    }
    return move;
}

TickCommands fromMove(const Move& move) {
    TickCommands commands{Vec3(move[moveX], move[moveY], move[moveZ]) / stepsPerMove,
                          static_cast<double>(move[yaw]) / stepsPerDegree,
                          static_cast<double>(move[pitch]) / stepsPerDegree};
    for (size_t bit = 0; bit < lastingCommands.size(); ++bit)
        commands.held.set(lastingCommands[bit], (move[holds] >> bit & 1) != 0);
    commands.requests.bits = static_cast<std::uint64_t>(move[requests]);
    commands.montage = static_cast<int>(move[montage]) - 1;
    commands.section = static_cast<int>(move[section]) - 1;
    commands.airDrop = static_cast<int>(move[airDrop]) - 1;
    commands.door = static_cast<int>(move[door]) - 1;
    commands.ongoingActions = static_cast<std::uint64_t>(move[actions]);
    commands.triggeredActions = static_cast<std::uint64_t>(move[actions + 1]);
    commands.sector = static_cast<int>(move[sector]);
    commands.weapon = static_cast<int>(move[weapon]) - 1;
    for (size_t slot = 0; slot < mostAbilityRequests && move[abilities + slot] > 0; ++slot) {
        const auto request = static_cast<int>(move[abilities + slot]) - 1;
        commands.abilities[slot] = {request / waysToAsk, abilityCommands[request % waysToAsk]};
    }
    return commands;
}

Move withoutIndices(Move move) {
    move[montage] = move[section] = move[airDrop] = move[door] = 0;
    std::fill(move.begin() + abilities, move.end(), 0);
    return move;
}

std::uint16_t digestOf(const Performer& performer) {
    const AbilityState& state = performer.abilities;
    XXH32_hash_t digest = 0;
    const auto add = [&](int which, double value) {
        const std::array pair{static_cast<double>(which), value + 0.0};
        digest = XXH32(pair.data(), sizeof pair, digest);
    };
    for (const RunningAbility& running : state.running)
        add(running.ability, running.time);
    for (const OpenWindow& open : state.open)
        add(open.window, open.target.index);
    for (const Cooldown& cooldown : state.cooldowns)
        add(cooldown.ability, cooldown.left);
    for (const AttributeState& attribute : state.attributes)
        add(attribute.attribute, attribute.value);
    add(state.buffered.ability, state.buffered.age);
    add(state.randomDraws, state.stopLeft);
    if (performer.carried.size() > 1)
        add(performer.weapon.asset, static_cast<double>(performer.carried.size()));
    return static_cast<std::uint16_t>(digest);
}

std::string write(const MovesMessage& message) {
    Writer out;
    for (const long long number : {message.number, static_cast<long long>(message.layout), message.snapshotSeen,
                                   message.epoch, message.firstTick, static_cast<long long>(message.moves.size())})
        out.whole(number);
    Move previous{};
    for (const Move& move : message.moves)
        out.changes(move, std::exchange(previous, move));
    for (int axis = 0; axis < 3; ++axis)
        out.whole(toSteps(message.position[axis], stepsPerCentimetre));
    out.whole(static_cast<int>(message.mode));
    if (message.abilities)
        out.whole(*message.abilities);
    return out.finish();
}

MovesMessage readMoves(std::string_view packet, int layout, const Definitions& definitions) {
    constexpr std::int64_t most = std::int64_t{1} << 50;
    Reader in(packet);
    MovesMessage message{in.whole(1, most), static_cast<int>(in.whole(0, layout)), in.whole(0, most), in.whole(0, most),
                         in.whole(0, most)};
    if (message.layout != layout)
        return message;
    message.moves.resize(in.whole(0, std::min<std::int64_t>(mostMoves, std::ssize(packet))));
    Move previous{};
    for (Move& move : message.moves) {
        in.changes(previous);
        validate(move = previous, definitions);
    }
    for (int axis = 0; axis < 3; ++axis)
        message.position[axis] = static_cast<double>(in.whole(-most, most)) / stepsPerCentimetre;
    message.mode = static_cast<MovementMode>(in.whole(0, UINT8_MAX)); // It is only compared.
    if (!in.isAtEnd())
        message.abilities = static_cast<std::uint16_t>(in.whole(0, UINT16_MAX));
    in.finish();
    return message;
}

} // namespace stirrup::net
