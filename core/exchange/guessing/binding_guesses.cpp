#include "core/exchange/guessing/binding_guesses.h"

#include "core/exchange/guessing/axis_bindings.h"
#include "core/exchange/guessing/button_bindings.h"
#include "core/project/asset_file.h"
#include "core/world/players/bindings.h"

#include <algorithm>
#include <fmt/format.h>
#include <map>
#include <tuple>

namespace stirrup {

namespace {

/// Commands that would add up, or undo each other, if one key gave both.
Command familyOfCommand(Command command) {
    const CommandInfo& info = infoOf(command);
    return info.kind == CommandKind::axis && command != Command::ascend ? Command::move : info.subject;
}

class BindingGuesser {
public:
    explicit BindingGuesser(const Definitions& definitions)
        : input_(*definitions.input), start_(startingInput(definitions)), mappingsOf_(input_.actions.size()) {
        evaluate(start_, input_, {});
        for (int mapping = 0; mapping < std::ssize(input_.mappingSlots); ++mapping)
            if (const MappingSlot& slot = input_.mappingSlots[mapping];
                slot.action >= 0 && slot.context >= 0 && (slot.key != Key::None || slot.runsWithoutKey))
                mappingsOf_[slot.action].push_back(mapping);
        for (const Binding& binding : definitions.settings->bindings)
            if (binding.action.index >= 0)
                claimKeys(binding.action.index, binding.command);
    }

    GuessedBindings run(std::span<const UnboundAction> actions) {
        const AxisReadings readings(input_, start_);
        std::vector<Candidate> candidates;
        for (const UnboundAction& action : actions)
            if (Candidate candidate = candidateFor(action, readings); !candidate.bindings.empty())
                candidates.push_back(std::move(candidate));
        std::ranges::stable_sort(candidates, {}, &Candidate::doubts);
        std::erase_if(candidates, [&](const Candidate& candidate) { return isPassedOver(candidate); });
        for (Candidate& candidate : candidates) {
            if (!keysOf(candidate.action).empty())
                guessed_.reachable.push_back(candidate.action);
            std::ranges::move(candidate.bindings, std::back_inserter(guessed_.bindings));
        }
        std::ranges::sort(guessed_.reachable);
        return std::move(guessed_);
    }

private:
    struct Candidate {
        int action;
        Json::Array bindings;
        bool isLegacy = false;
        bool isByKeysAlone = false;
        bool isBrief = false;

        /// Of two on one key, the one with fewer is bound.
        std::tuple<bool, bool, bool> doubts() const { return {isByKeysAlone, isLegacy, isBrief}; }
    };

    Candidate candidateFor(const UnboundAction& action, const AxisReadings& readings) {
        Candidate candidate{.action = action.index, .isLegacy = action.isLegacy};
        const std::string& name = input_.actions[action.index].name;
        candidate.isByKeysAlone = action.role == ActionRole::none && !action.isForOtherUse;
        const ActionRole role = candidate.isByKeysAlone ? readings.roleByKeys(action.index) : action.role;
        if (role == ActionRole::none)
            return candidate;
        if (role < ActionRole::jump) {
            candidate.bindings.push_back(readings.bindingFor(action.index, role));
            return candidate;
        }
        const PressResponse response = responseOf(input_, action.index, mappingsOf_[action.index]);
        candidate.bindings = buttonBindings(name, role, response);
        candidate.isBrief = !response.lasts;
        if (candidate.bindings.empty())
            note(
                fmt::format("{} is not bound, since it fires for only one tick, and the preview {} only while a key is "
                            "held. Bind it in the project's settings, with another action to stop it.",
                            name, role == ActionRole::aim ? "aims" : "sprints"));
        return candidate;
    }

    /// Those that reach it by themselves. A mouse or a stick counts as its two axes.
    std::vector<Key> keysOf(int action) const {
        std::vector<Key> keys;
        for (const int mapping : mappingsOf_[action]) {
            const MappingSlot& slot = input_.mappingSlots[mapping];
            if (!start_.mappings[mapping].isListed || !slot.chords.empty() || slot.key == Key::None)
                continue;
            if (kindOf(slot.key) == KeyKind::axis2d)
                keys.insert(keys.end(), {keyAfter(slot.key, 1), keyAfter(slot.key, 2)});
            else
                keys.push_back(slot.key);
        }
        return keys;
    }

    void claimKeys(int action, Command command) {
        for (const Key key : keysOf(action))
            claims_.try_emplace({familyOfCommand(command), key}, action);
    }

    /// Claims its keys, unless another action has one of them for the same.
    bool isPassedOver(const Candidate& candidate) {
        const Command command = commandNamed(candidate.bindings.front()["command"].text()).value();
        for (const Key key : keysOf(candidate.action)) {
            const auto claim = claims_.find({familyOfCommand(command), key});
            if (claim == claims_.end())
                continue;
            if (!candidate.isByKeysAlone)
                note(fmt::format("{} is not bound, since its key {} already drives {}.",
                                 input_.actions[candidate.action].name, nameOf(key),
                                 input_.actions[claim->second].name));
            return true;
        }
        claimKeys(candidate.action, command);
        return false;
    }

    void note(std::string message) {
        guessed_.notes.push_back(
            {Severity::info, "not-bound", std::string(projectFileName), {}, 0, std::move(message)});
    }

    const InputDefinitions& input_;
    InputInstance start_;
    std::vector<std::vector<int>> mappingsOf_;
    std::map<std::pair<Command, Key>, int> claims_; ///< To the action.
    GuessedBindings guessed_;
};

} // namespace

GuessedBindings guessBindings(std::span<const UnboundAction> actions, const Definitions& definitions) {
    return BindingGuesser(definitions).run(actions);
}

} // namespace stirrup
