// The calls of stirrup.h on a player.
#include "core/api/command_bits.h"
#include "core/api/game.h"
#include "core/api/guard.h"
#include "core/api/section_calls.h"
#include "core/gameplay/abilities/ability.h"
#include "core/math/functions.h"
#include "core/world/players/bindings.h"

#include <fmt/format.h>

using namespace stirrup;
using namespace stirrup::api;

static_assert(STIRRUP_STATE_ONGOING == static_cast<int>(TriggerState::ongoing) &&
              STIRRUP_STATE_TRIGGERED == static_cast<int>(TriggerState::triggered) &&
              STIRRUP_STARTED == 1 << static_cast<int>(TriggerEvent::started) &&
              STIRRUP_ONGOING == 1 << static_cast<int>(TriggerEvent::ongoing) &&
              STIRRUP_TRIGGERED == 1 << static_cast<int>(TriggerEvent::triggered) &&
              STIRRUP_COMPLETED == 1 << static_cast<int>(TriggerEvent::completed) &&
              STIRRUP_CANCELED == 1 << static_cast<int>(TriggerEvent::canceled));

static_assert(STIRRUP_KEYBOARD_AND_MOUSE == static_cast<int>(OptionDevice::keyboardAndMouse) &&
              STIRRUP_GAMEPAD == static_cast<int>(OptionDevice::gamepad) &&
              STIRRUP_GYRO == static_cast<int>(OptionDevice::gyro));

namespace {

/// Changes a copy of its keys, so that a failure leaves the player as they were.
template <class Change>
StirrupResult changeKeys(StirrupPlayer* player, StirrupError* error, Change change) {
    return guarded(error, [&] {
        given(player, "player").state();
        Setup next = player->game->setup;
        change(next.keys[player->index], *next.bundle);
        next.keys[player->index].hasOwnProfile = true;
        player->game->change(std::move(next), false);
    });
}

Game& gameOfLone(StirrupPlayer* player, std::string_view otherCall) {
    if (given(player, "player").game->isWorld())
        throw Failure(STIRRUP_BAD_ARGUMENT, fmt::format("this player is in a world. Call {}.", otherCall));
    return *player->game;
}

/// The asset that a command needs.
void nameAsset(Binding& binding, StirrupId asset, StirrupId section, const Game& game) {
    const auto refTo = [&](std::string_view type) { return AssetRef{{}, game.bundle().asset(asset, type).index}; };
    if (namesAnAbility(binding.command))
        binding.ability = refTo(Ability::typeName);
    else if (binding.command == Command::equip)
        binding.weapon = refTo(Weapon::typeName);
    else if (binding.command == Command::addContext || binding.command == Command::removeContext)
        binding.context = refTo(MappingContext::typeName);
    else if (binding.command == Command::callAirDrop && asset != 0)
        binding.airDrop = refTo(AirDrop::typeName);
    else if (binding.command == Command::playMontage)
        binding.montage = {{}, findSection(game.bundle(), asset, section).montage};
}

StirrupResult setMapped(StirrupPlayer* player, StirrupId context, StirrupId action, StirrupId key, bool isMapped,
                        StirrupError* error) {
    return changeKeys(player, error, [&](OwnKeys& own, const LoadedBundle& bundle) {
        const auto placeOf = [&](const OwnKeys::Change& change) {
            return std::tuple(bundle.find(change.context, {}), bundle.find(change.action, {}), change.key);
        };
        bundle.asset(context, MappingContext::typeName);
        bundle.asset(action, InputAction::typeName);
        const OwnKeys::Change change{context, action, bundle.key(key), isMapped};
        std::erase_if(own.changes, [&](const OwnKeys::Change& other) { return placeOf(other) == placeOf(change); });
        own.changes.push_back(change);
    });
}

} // namespace

StirrupResult stirrupCreatePlayer(const StirrupBundle* bundle, StirrupPlayer** player, StirrupError* error) {
    return guarded(error, [&] {
        auto game = std::make_shared<Game>(Game{{given(bundle, "bundle").loaded, {OwnKeys()}}});
        game->definitions = game->bundle().definitions();
        game->world.players.emplace_back().input = startingInput(game->definitions);
        StirrupPlayer*& result = given(player, "player");
        result = new StirrupPlayer{std::move(game)};
    });
}

void stirrupFreePlayer(StirrupPlayer* player) {
    delete player;
}

StirrupResult stirrupSwapPlayerBundle(StirrupPlayer* player, const StirrupBundle* bundle, StirrupError* error) {
    return guarded(error, [&] {
        Game& game = gameOfLone(player, "stirrupSwapWorldBundle");
        game.change({given(bundle, "bundle").loaded, game.setup.keys}, true);
    });
}

StirrupResult stirrupAddContext(StirrupPlayer* player, StirrupId context, int32_t priority, int ignoreHeldKeys,
                                StirrupError* error) {
    return guarded(error, [&] {
        const int index = given(player, "player").indexOf(context, MappingContext::typeName);
        addContext(player->state().input, *player->definitions().input, index, priority, ignoreHeldKeys != 0);
    });
}

StirrupResult stirrupRemoveContext(StirrupPlayer* player, StirrupId context, int ignoreHeldKeys, StirrupError* error) {
    return guarded(error, [&] {
        const int index = given(player, "player").indexOf(context, MappingContext::typeName);
        removeContext(player->state().input, index, ignoreHeldKeys != 0);
    });
}

StirrupResult stirrupMapKey(StirrupPlayer* player, StirrupId context, StirrupId action, StirrupId key,
                            StirrupError* error) {
    return setMapped(player, context, action, key, true, error);
}

StirrupResult stirrupUnmapKey(StirrupPlayer* player, StirrupId context, StirrupId action, StirrupId key,
                              StirrupError* error) {
    return setMapped(player, context, action, key, false, error);
}

StirrupResult stirrupRebind(StirrupPlayer* player, StirrupId rebindName, int32_t slot, StirrupId key,
                            StirrupError* error) {
    return changeKeys(player, error, [&](OwnKeys& own, const LoadedBundle& bundle) {
        const auto slots = std::ranges::count(bundle.definitions().input->rebindSlots, rebindName,
                                              [](const RebindSlot& one) { return idOf(one.name); });
        if (slots == 0)
            throw Failure(
                STIRRUP_NOT_FOUND,
                fmt::format("no rebind name has the id 0x{:016x}. Give the mapping or its action one.", rebindName));
        within(slot, "slot", 0, static_cast<double>(slots - 1));
        if (key == 0)
            own.rebinds.erase({rebindName, slot});
        else
            own.rebinds[{rebindName, slot}] = bundle.key(key);
    });
}

StirrupResult stirrupUseRebinds(StirrupPlayer* player, StirrupId rebinds, StirrupError* error) {
    return changeKeys(player, error, [&](OwnKeys& own, const LoadedBundle& bundle) {
        if (rebinds != 0)
            bundle.asset(rebinds, Rebinds::typeName);
        own.profile = rebinds;
    });
}

StirrupResult stirrupSetOption(StirrupPlayer* player, StirrupId action, int32_t device, const StirrupOption* option,
                               StirrupError* error) {
    return changeKeys(player, error, [&](OwnKeys& own, const LoadedBundle& bundle) {
        const Catalog::Entry* named = &bundle.asset(action, InputAction::typeName);
        within(device, "device", STIRRUP_ANY_DEVICE, STIRRUP_GYRO);
        PlayerOption made{.device = static_cast<OptionDevice>(device)};
        std::erase_if(own.options, [&](const std::pair<NameId, PlayerOption>& other) {
            return bundle.find(other.first, {}) == named && other.second.device == made.device;
        });
        if (!option)
            return;
        within(option->activation, "activation", STIRRUP_AS_AUTHORED, STIRRUP_TOGGLE);
        if (option->activation != STIRRUP_AS_AUTHORED)
            made.activation = option->activation == STIRRUP_HOLD ? Activation::hold : Activation::toggle;
        made.sensitivity = within(option->sensitivity, "sensitivity", 0, 1000);
        made.verticalSensitivity = within(option->verticalSensitivity, "verticalSensitivity", 0, 1000);
        made.invertX = option->invertX != 0;
        made.invertY = option->invertY != 0;
        own.options.emplace_back(action, made);
    });
}

StirrupResult stirrupSetKey(StirrupPlayer* player, StirrupId key, double x, double y, StirrupError* error) {
    return guarded(error, [&] {
        const Key found = given(player, "player").game->bundle().key(key);
        player->state().input.keys.set(found, {within(x, "x"), within(y, "y"), 0});
    });
}

StirrupResult stirrupFeedAction(StirrupPlayer* player, StirrupId action, StirrupVector value, StirrupError* error) {
    return guarded(error, [&] {
        const int index = given(player, "player").indexOf(action, InputAction::typeName);
        feedAction(player->state().input, index, within(value, "value"));
    });
}

StirrupResult stirrupSetView(StirrupPlayer* player, double yaw, double pitch, double fieldOfView, StirrupError* error) {
    return guarded(error, [&] {
        TickCommands& view = given(player, "player").state().controller.pending;
        std::tie(view.yaw, view.pitch, player->fieldOfView) =
            std::tuple(math::wrapAngle(within(yaw, "yaw")), within(pitch, "pitch", -90, 90),
                       within(fieldOfView, "fieldOfView", 1, 179));
        if (TickCommands& latest = player->state().commands; player->game->isWorld())
            std::tie(latest.yaw, latest.pitch) = std::tie(view.yaw, view.pitch);
    });
}

StirrupResult stirrupGiveCommand(StirrupPlayer* player, StirrupId command, StirrupId asset, StirrupId section,
                                 StirrupVector value, StirrupError* error) {
    return guarded(error, [&] {
        Player& state = given(player, "player").state();
        static constexpr auto ids = [] {
            std::array<NameId, commandTable.size()> all{};
            std::ranges::transform(commandTable, all.begin(), idOf, &CommandInfo::name);
            return all;
        }();
        const auto* found = std::ranges::find(ids, command);
        if (found == ids.end())
            throw Failure(STIRRUP_NOT_FOUND,
                          fmt::format("no command has the id 0x{:016x}. They are named as in a binding, such as "
                                      "moveWorld, jump and startAbility.",
                                      command));
        Binding binding{.command = commandTable[found - ids.begin()].command};
        nameAsset(binding, asset, section, *player->game);
        giveCommand(state, binding, within(value, "value"), player->definitions());
        if (binding.command == Command::playMontage)
            state.controller.pending.section = findSection(player->game->bundle(), asset, section).section;
    });
}

StirrupResult stirrupTick(StirrupPlayer* player, double dt, int isPaused, StirrupCommands* commands,
                          StirrupError* error) {
    return guarded(error, [&] {
        Player& state = gameOfLone(player, "stirrupTickWorld").seat(0);
        takeCommands(state, player->definitions(),
                     {tickLength(dt), isPaused != 0, state.controller.pending.yaw, player->fieldOfView});
        if (commands)
            *commands = toC(state.commands, player->definitions().rules->montages);
    });
}

StirrupResult stirrupReadCue(const StirrupPlayer* player, StirrupCue* cue, StirrupError* error) {
    return guarded(error, [&] {
        const TickCommands& commands = given(player, "player").state().commands;
        const Rules& rules = *player->definitions().rules;
        const Section* section = commands.asks(Command::playMontage)
                                     ? Playing{commands.montage, commands.section}.in(rules.montages)
                                     : nullptr;
        given(cue, "cue") = {section ? rules.montages[commands.montage].name.c_str() : "",
                             section ? section->settings().name.c_str() : "",
                             commands.asks(Command::callAirDrop) && commands.airDrop >= 0
                                 ? rules.airDrops[commands.airDrop].name.c_str()
                                 : ""};
    });
}

StirrupResult stirrupReadEquip(const StirrupPlayer* player, const char** weapon, StirrupError* error) {
    return guarded(error, [&] {
        const TickCommands& commands = given(player, "player").state().commands;
        const bool isAsked = commands.asks(Command::equip) && commands.weapon >= 0;
        given(weapon, "weapon") = isAsked ? player->definitions().rules->weapons[commands.weapon].name.c_str() : "";
    });
}

StirrupResult stirrupReadAction(const StirrupPlayer* player, StirrupId action, StirrupAction* state,
                                StirrupError* error) {
    return guarded(error, [&] {
        const int index = given(player, "player").indexOf(action, InputAction::typeName);
        const ActionState& found = player->state().input.actions[index];
        given(state, "state") = {static_cast<int32_t>(found.state), found.events.bits, toC(found.value),
                                 found.elapsedTime, found.triggeredTime};
    });
}
