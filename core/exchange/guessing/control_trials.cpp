#include "core/exchange/guessing/control_trials.h"

#include "core/math/functions.h"
#include "core/project/asset_file.h"
#include "core/world/world.h"

#include <algorithm>
#include <array>
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace stirrup {

namespace {

struct UsualControl {
    std::string_view claim;
    std::string_view denial;
    Command command;
    Key key;
    Key pairKey = Key::None; ///< The 2D key that it is part of.
};

constexpr auto usualControls = std::to_array<UsualControl>({
    {"W walks forward", "W does not walk forward", Command::move, Key::W},
    {"Space jumps", "Space does not jump", Command::jump, Key::SpaceBar},
    {"the mouse looks", "the mouse does not look", Command::look, Key::MouseX, Key::Mouse2D},
    {"the left stick walks", "the left stick does not walk forward", Command::move, Key::Gamepad_LeftY,
     Key::Gamepad_Left2D},
    {"the right stick looks", "the right stick does not look", Command::look, Key::Gamepad_RightX,
     Key::Gamepad_Right2D},
});

constexpr int trialTickRate = 60;
constexpr double trialMouseCounts = 10;

/// A world in which one key is played.
struct KeyPlay {
    const Definitions& definitions;
    World world = makeWorld(definitions, trialTickRate);
    double turned = 0;
    bool hasJumped = false;

    Player& player() { return world.players.front(); }

    void run(Key key, double value, int ticks) {
        for (int i = 0; i < ticks; ++i) {
            const double yaw = player().commands.yaw;
            player().input.keys.set(key, {value, 0, 0});
            tick(world, definitions);
            turned += math::wrapAngle(player().commands.yaw - yaw);
            hasJumped |= std::ranges::count(world.events, EventType::jumped, &Event::type) > 0;
        }
    }
};

// Each of these gives what goes wrong. Nothing if all is well, and empty if nothing happens at all.

std::optional<std::string> tryWalking(KeyPlay& play, Key key) {
    const Vec3 start = play.player().character.position;
    play.run(key, 1, trialTickRate * 3 / 2);
    const Vec3 way = play.player().character.position - start;
    if (way.x > 20 && std::abs(way.y) < way.x / 4)
        return std::nullopt;
    if (std::abs(way.x) + std::abs(way.y) < 1)
        return "";
    return fmt::format("goes {:.0f} cm forward and {:.0f} cm to the right in 1.5 s", way.x, way.y);
}

/// Two taps, and then a long hold.
std::optional<std::string> tryJumping(KeyPlay& play, Key key) {
    for (const int ticks : {3, 3, 2 * trialTickRate}) {
        play.run(key, 1, ticks);
        play.run(key, 0, 3);
        if (play.hasJumped)
            return std::nullopt;
    }
    return "";
}

std::optional<std::string> tryLooking(KeyPlay& play, Key key) {
    const bool isMouse = deviceOf(key) == Device::mouse;
    play.run(key, isMouse ? trialMouseCounts : 1, trialTickRate);
    if (play.turned >= (isMouse ? 5 : 15) && play.turned <= 1000)
        return std::nullopt;
    if (std::abs(play.turned) < 0.01)
        return "";
    return fmt::format("turns the view {:.1f}° to the {} in a second", std::abs(play.turned),
                       play.turned > 0 ? "right" : "left");
}

bool givesUsualCommand(const Binding& binding, Command wanted) {
    const bool moves = binding.command == Command::moveForward || binding.command == Command::moveWorld;
    return binding.command == wanted || (wanted == Command::move && moves);
}

/// Finds why a control fails, from the mapping that comes nearest to working.
class FailureFinder {
public:
    FailureFinder(const UsualControl& control, const Definitions& definitions, const InputInstance& played)
        : control_(control), input_(*definitions.input), played_(played), isBound_(input_.actions.size()) {
        for (const Binding& binding : definitions.settings->bindings)
            if (binding.action.index >= 0 && givesUsualCommand(binding, control.command))
                isBound_[binding.action.index] = true;
    }

    std::string causeOf(const std::string& outcome, ControlTrial& trial) const {
        const int mapping = nearestMapping();
        trial.isMapped = mapping >= 0;
        if (mapping < 0)
            return "no context maps it.";
        const MappingSlot& slot = input_.mappingSlots[mapping];
        const std::string& action = input_.actions[slot.action].name;
        const std::string& context = input_.contexts[slot.context].name;
        if (!isBound_[slot.action])
            return fmt::format("{} maps it to {}, which is not bound to {}. If it should be, add that binding in the "
                               "project's settings.",
                               context, action, infoOf(control_.command).name);
        if (std::ranges::count(played_.contexts, slot.context, &ActiveContext::context) == 0)
            return fmt::format("{} maps it to {}, but is not active at the start. Add it in the project's settings.",
                               context, action);
        if (const MappingSlot* taker = played_.mappings[mapping].isListed ? nullptr : firstListedOn(slot.key)) {
            trial.hiddenContext = slot.context;
            return fmt::format("{} takes it for {} before {} can give it to {}. Change their priorities in the "
                               "project's settings.",
                               input_.contexts[taker->context].name, input_.actions[taker->action].name, context,
                               action);
        }
        if (!slot.chords.empty() && slot.chords.front() >= 0)
            return fmt::format("it drives {} only while {} is held too.", action,
                               input_.actions[slot.chords.front()].name);
        return fmt::format("it drives {}, which {}. Check its modifiers and triggers, those in {}, and its binding.",
                           action, outcome.empty() ? "does nothing" : outcome, context);
    }

private:
    int nearestMapping() const {
        int nearest = -1;
        std::pair<bool, bool> best;
        for (int mapping = 0; mapping < std::ssize(input_.mappingSlots); ++mapping) {
            const MappingSlot& slot = input_.mappingSlots[mapping];
            if (slot.action < 0 || slot.key == Key::None || (slot.key != control_.key && slot.key != control_.pairKey))
                continue;
            const std::pair<bool, bool> nearness{isBound_[slot.action], played_.mappings[mapping].isListed};
            if (nearest < 0 || nearness > best) {
                nearest = mapping;
                best = nearness;
            }
        }
        return nearest;
    }

    const MappingSlot* firstListedOn(Key key) const {
        for (const int mapping : played_.list)
            if (const MappingSlot& slot = input_.mappingSlots[mapping];
                slot.key == key && slot.chords.empty() && input_.actions[slot.action]->consumeInput)
                return &slot;
        return nullptr;
    }

    const UsualControl& control_;
    const InputDefinitions& input_;
    const InputInstance& played_;
    std::vector<bool> isBound_;
};

ControlTrial tryControl(const UsualControl& control, const Definitions& definitions) {
    KeyPlay play{definitions};
    play.run(control.key, 0, 2);
    std::optional<std::string> outcome;
    if (control.command == Command::move)
        outcome = tryWalking(play, control.key);
    else if (control.command == Command::jump)
        outcome = tryJumping(play, control.key);
    else
        outcome = tryLooking(play, control.key);
    ControlTrial trial{control.claim, !outcome};
    if (outcome)
        trial.failure = fmt::format("{}: {}", control.denial,
                                    FailureFinder(control, definitions, play.player().input).causeOf(*outcome, trial));
    return trial;
}

} // namespace

std::vector<ControlTrial> tryControls(const Definitions& definitions) {
    Definitions onFloor = definitions;
    onFloor.stage = Definitions().stage;
    std::vector<ControlTrial> trials;
    trials.reserve(usualControls.size());
    for (const UsualControl& control : usualControls)
        trials.push_back(tryControl(control, onFloor));
    return trials;
}

Diagnostics describeTrials(std::span<const ControlTrial> trials) {
    const std::string file(projectFileName);
    Diagnostics report;
    std::vector<std::string_view> working;
    for (const ControlTrial& trial : trials) {
        if (trial.holds)
            working.push_back(trial.claim);
        else
            report.push_back(
                {trial.isMapped ? Severity::warning : Severity::info, "control-fails", file, {}, 0, trial.failure});
    }
    if (!working.empty())
        report.push_back({Severity::info,
                          "controls-work",
                          file,
                          {},
                          0,
                          fmt::format("tried in the simulation: {}.", fmt::join(working, ", "))});
    return report;
}

} // namespace stirrup
