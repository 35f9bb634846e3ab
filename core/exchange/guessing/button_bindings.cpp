#include "core/exchange/guessing/button_bindings.h"

#include "core/commands/command.h"
#include "core/input/input_instance.h"

#include <algorithm>
#include <array>

namespace stirrup {

namespace {

constexpr int ticksOfTrialPress = 12;

/// One key for one action, with only these triggers. Chords are left out, as if they were met.
InputDefinitions aloneWithTriggers(std::span<const Trigger> ofMapping, std::span<const Trigger> ofAction) {
    const auto withoutChords = [](std::span<const Trigger> stack) {
        std::vector<Trigger> kept(stack.begin(), stack.end());
        std::erase_if(kept, [](const Trigger& trigger) { return std::holds_alternative<ChordAction>(trigger); });
        return kept;
    };
    const Mapping mapping{.key = Key::Gamepad_LeftX, .action = {{}, 0}, .triggers = withoutChords(ofMapping)};
    InputDefinitions alone{{{.asset = std::make_shared<InputAction>(InputAction{.triggers = withoutChords(ofAction)})}},
                           {{.asset = std::make_shared<MappingContext>(MappingContext{.mappings = {mapping}})}}};
    layOut(alone);
    return alone;
}

/// Returns whether the action lasted.
bool pressFor(double seconds, const InputDefinitions& alone, PressResponse& response) {
    InputInstance input = makeInputInstance(alone);
    addContext(input, alone, 0, 0);
    int firings = 0;
    bool lasts = false;
    for (int tick = 0; tick < ticksOfTrialPress + 2; ++tick) {
        const bool isDown = tick < ticksOfTrialPress;
        input.keys.set(Key::Gamepad_LeftX, {isDown ? largestNumber : 0, 0, 0}); // Past any actuation threshold.
        evaluate(input, alone, {seconds / ticksOfTrialPress});
        const ActionState& action = input.actions[0];
        const bool fires = action.state == TriggerState::triggered;
        if (isDown)
            lasts = firings > 0 && action.state != TriggerState::none;
        firings += fires ? 1 : 0;
        response.waits |= action.events.has(TriggerEvent::started) && !fires;
        response.firesOnRelease |= fires && !isDown;
    }
    response.repeats |= firings > 1;
    return lasts;
}

void addResponse(std::span<const Trigger> ofMapping, std::span<const Trigger> ofAction, PressResponse& response) {
    response.hasTriggers |= !ofMapping.empty() || !ofAction.empty();
    if (runsWithoutKey(ofMapping) || runsWithoutKey(ofAction)) { // Several presses, and then one tick.
        response.waits = response.isBrief = true;
        return;
    }
    double shortest = 0.1;
    double longest = 1;
    for (const std::span<const Trigger> stack : {ofMapping, ofAction}) {
        for (const Trigger& trigger : stack) {
            response.pulses |= std::holds_alternative<Pulse>(trigger);
            if (const auto progress = progressOf(trigger, {}); progress && progress->needed > 0) {
                shortest = std::min(shortest, progress->needed / 2);
                longest = std::max(longest, progress->needed * 3);
            }
        }
    }
    const InputDefinitions alone = aloneWithTriggers(ofMapping, ofAction);
    pressFor(shortest, alone, response);
    (pressFor(longest, alone, response) ? response.lasts : response.isBrief) = true;
}

struct RoleCommand {
    ActionRole role;
    Command command;
};

constexpr auto roleCommands = std::to_array<RoleCommand>({
    {ActionRole::jump, Command::jump},
    {ActionRole::sprint, Command::sprint},
    {ActionRole::crouch, Command::crouch},
    {ActionRole::aim, Command::startAim},
    {ActionRole::fire, Command::startFire},
    {ActionRole::toggleCrouch, Command::toggleCrouch},
    {ActionRole::toggleView, Command::toggleView},
    {ActionRole::reload, Command::reload},
    {ActionRole::interact, Command::interact},
    {ActionRole::dodge, Command::dodge},
    {ActionRole::climb, Command::climb},
});

/// For a command that is given once a press.
std::string_view eventForOnce(Command command, const PressResponse& response) {
    if (!response.repeats || response.pulses)
        return "triggered";
    if (!response.waits)
        return "started";
    // No event marks only the first tick of a hold, and a toggle would flip on each of them.
    return infoOf(command).kind == CommandKind::toggle ? "completed" : "triggered";
}

} // namespace

PressResponse responseOf(const InputDefinitions& input, int action, std::span<const int> mappings) {
    PressResponse response;
    const std::span<const Trigger> own = input.actionSlots[action].stacks.triggers;
    for (const int mapping : mappings)
        addResponse(input.mappingSlots[mapping].stacks.triggers, own, response);
    if (mappings.empty())
        addResponse({}, own, response);
    return response;
}

Json::Array buttonBindings(const std::string& action, ActionRole role, const PressResponse& response) {
    if (!response.lasts && (role == ActionRole::sprint || role == ActionRole::aim))
        return {};
    if (!response.lasts && role == ActionRole::crouch)
        role = ActionRole::toggleCrouch;
    const Command start = std::ranges::find(roleCommands, role, &RoleCommand::role)->command;
    const std::optional<Command> stop = stopOf(start);
    const auto binding = [&](std::string_view event, Command command) -> Json {
        return Json::Object{{"action", action}, {"event", event}, {"command", infoOf(command).name}};
    };
    Json::Array bindings;
    if (!stop) {
        bindings.push_back(binding(eventForOnce(start, response), start));
        return bindings;
    }
    bindings.push_back(binding(response.waits ? "triggered" : "started", start));
    if (response.waits && response.firesOnRelease && !response.isBrief)
        bindings.back().set("ignoreRelease", true);
    bindings.push_back(binding("completed", *stop));
    if (response.hasTriggers)
        bindings.push_back(binding("canceled", *stop));
    return bindings;
}

} // namespace stirrup
