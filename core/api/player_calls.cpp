// The calls of stirrup.h on a player.
#include "core/api/command_bits.h"
#include "core/api/guard.h"
#include "core/api/own_keys.h"
#include "core/math/functions.h"
#include "core/world/players/bindings.h"

#include <fmt/core.h>

using namespace stirrup;
using namespace stirrup::api;

struct StirrupPlayer {
    std::shared_ptr<const LoadedBundle> bundle;
    Definitions definitions; ///< The bundle's, with `own` applied.
    OwnKeys own;
    Player state;
    double fieldOfView = InputFrame{}.fieldOfView;

    int indexOf(StirrupId id, std::string_view type) const { return bundle->asset(id, type).index; }
};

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

/// Changes a copy's bundle or keys and moves its state over, so that a failure leaves the player as they were.
template <class Change>
StirrupResult redefine(StirrupPlayer* player, StirrupError* error, Change change) {
    return guarded(error, [&] {
        StirrupPlayer next = given(player, "player");
        change(next);
        const auto [input, profile] = inputWith(next.own, *next.bundle);
        next.definitions = next.bundle->definitions();
        next.definitions.input = input;
        adoptInputAndBindings(next.state, player->definitions, next.definitions);
        useProfile(next.state.input, profile);
        next.state.commands.requests = {}; // They hold indices.
        *player = std::move(next);
    });
}

StirrupResult setMapped(StirrupPlayer* player, StirrupId context, StirrupId action, StirrupId key, bool isMapped,
                        StirrupError* error) {
    return redefine(player, error, [&](StirrupPlayer& next) {
        const LoadedBundle& bundle = *next.bundle;
        const auto placeOf = [&](const OwnKeys::Change& change) {
            return std::tuple(bundle.find(change.context, {}), bundle.find(change.action, {}), change.key);
        };
        bundle.asset(context, MappingContext::typeName);
        bundle.asset(action, InputAction::typeName);
        const OwnKeys::Change change{context, action, bundle.key(key), isMapped};
        std::erase_if(next.own.changes,
                      [&](const OwnKeys::Change& other) { return placeOf(other) == placeOf(change); });
        next.own.changes.push_back(change);
    });
}

} // namespace

StirrupResult stirrupCreatePlayer(const StirrupBundle* bundle, StirrupPlayer** player, StirrupError* error) {
    return guarded(error, [&] {
        auto made = std::make_unique<StirrupPlayer>();
        made->bundle = given(bundle, "bundle").loaded;
        made->definitions = made->bundle->definitions();
        made->state.input = startingInput(made->definitions);
        StirrupPlayer*& result = given(player, "player");
        result = made.release();
    });
}

void stirrupFreePlayer(StirrupPlayer* player) {
    delete player;
}

StirrupResult stirrupSwapPlayerBundle(StirrupPlayer* player, const StirrupBundle* bundle, StirrupError* error) {
    return redefine(player, error, [&](StirrupPlayer& next) { next.bundle = given(bundle, "bundle").loaded; });
}

StirrupResult stirrupAddContext(StirrupPlayer* player, StirrupId context, int32_t priority, int ignoreHeldKeys,
                                StirrupError* error) {
    return guarded(error, [&] {
        const int index = given(player, "player").indexOf(context, MappingContext::typeName);
        addContext(player->state.input, *player->definitions.input, index, priority, ignoreHeldKeys != 0);
    });
}

StirrupResult stirrupRemoveContext(StirrupPlayer* player, StirrupId context, int ignoreHeldKeys, StirrupError* error) {
    return guarded(error, [&] {
        const int index = given(player, "player").indexOf(context, MappingContext::typeName);
        removeContext(player->state.input, index, ignoreHeldKeys != 0);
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
    return redefine(player, error, [&](StirrupPlayer& next) {
        const auto slots = std::ranges::count(next.bundle->definitions().input->rebindSlots, rebindName,
                                              [](const RebindSlot& one) { return idOf(one.name); });
        if (slots == 0)
            throw Failure(
                STIRRUP_NOT_FOUND,
                fmt::format("no rebind name has the id 0x{:016x}. Give the mapping or its action one.", rebindName));
        within(slot, "slot", 0, static_cast<double>(slots - 1));
        if (key == 0)
            next.own.rebinds.erase({rebindName, slot});
        else
            next.own.rebinds[{rebindName, slot}] = next.bundle->key(key);
    });
}

StirrupResult stirrupUseRebinds(StirrupPlayer* player, StirrupId rebinds, StirrupError* error) {
    return redefine(player, error, [&](StirrupPlayer& next) {
        if (rebinds != 0)
            next.bundle->asset(rebinds, Rebinds::typeName);
        next.own.profile = rebinds;
    });
}

StirrupResult stirrupSetOption(StirrupPlayer* player, StirrupId action, int32_t device, const StirrupOption* option,
                               StirrupError* error) {
    return redefine(player, error, [&](StirrupPlayer& next) {
        const Catalog::Entry* named = &next.bundle->asset(action, InputAction::typeName);
        within(device, "device", STIRRUP_ANY_DEVICE, STIRRUP_GYRO);
        PlayerOption own{.device = static_cast<OptionDevice>(device)};
        std::erase_if(next.own.options, [&](const std::pair<NameId, PlayerOption>& other) {
            return next.bundle->find(other.first, {}) == named && other.second.device == own.device;
        });
        if (!option)
            return;
        within(option->activation, "activation", STIRRUP_AS_AUTHORED, STIRRUP_TOGGLE);
        if (option->activation != STIRRUP_AS_AUTHORED)
            own.activation = option->activation == STIRRUP_HOLD ? Activation::hold : Activation::toggle;
        own.sensitivity = within(option->sensitivity, "sensitivity", 0, 1000);
        own.verticalSensitivity = within(option->verticalSensitivity, "verticalSensitivity", 0, 1000);
        own.invertX = option->invertX != 0;
        own.invertY = option->invertY != 0;
        next.own.options.emplace_back(action, own);
    });
}

StirrupResult stirrupSetKey(StirrupPlayer* player, StirrupId key, double x, double y, StirrupError* error) {
    return guarded(error, [&] {
        const Key found = given(player, "player").bundle->key(key);
        player->state.input.keys.set(found, {within(x, "x"), within(y, "y"), 0});
    });
}

StirrupResult stirrupFeedAction(StirrupPlayer* player, StirrupId action, StirrupVector value, StirrupError* error) {
    return guarded(error, [&] {
        const int index = given(player, "player").indexOf(action, InputAction::typeName);
        feedAction(player->state.input, index, within(value, "value"));
    });
}

StirrupResult stirrupSetView(StirrupPlayer* player, double yaw, double pitch, double fieldOfView, StirrupError* error) {
    return guarded(error, [&] {
        TickCommands& view = given(player, "player").state.controller.pending;
        std::tie(view.yaw, view.pitch, player->fieldOfView) =
            std::tuple(math::wrapAngle(within(yaw, "yaw")), within(pitch, "pitch", -90, 90),
                       within(fieldOfView, "fieldOfView", 1, 179));
    });
}

StirrupResult stirrupTick(StirrupPlayer* player, double dt, int isPaused, StirrupCommands* commands,
                          StirrupError* error) {
    return guarded(error, [&] {
        Player& state = given(player, "player").state;
        takeCommands(state, player->definitions,
                     {tickLength(dt), isPaused != 0, state.controller.pending.yaw, player->fieldOfView});
        if (commands)
            *commands = toC(state.commands, player->definitions.rules->montages);
    });
}

StirrupResult stirrupReadCue(const StirrupPlayer* player, StirrupCue* cue, StirrupError* error) {
    return guarded(error, [&] {
        const TickCommands& commands = given(player, "player").state.commands;
        const Rules& rules = *player->definitions.rules;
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
        const TickCommands& commands = given(player, "player").state.commands;
        const bool isAsked = commands.asks(Command::equip) && commands.weapon >= 0;
        given(weapon, "weapon") = isAsked ? player->definitions.rules->weapons[commands.weapon].name.c_str() : "";
    });
}

StirrupResult stirrupReadAction(const StirrupPlayer* player, StirrupId action, StirrupAction* state,
                                StirrupError* error) {
    return guarded(error, [&] {
        const int index = given(player, "player").indexOf(action, InputAction::typeName);
        const ActionState& found = player->state.input.actions[index];
        given(state, "state") = {static_cast<int32_t>(found.state), found.events.bits, toC(found.value),
                                 found.elapsedTime, found.triggeredTime};
    });
}
