#include "core/exchange/guessing/playable_settings.h"

#include "core/assets/pointer.h"
#include "core/exchange/guessing/binding_guesses.h"
#include "core/exchange/guessing/control_trials.h"

#include <algorithm>
#include <array>
#include <set>
#include <tuple>

namespace stirrup {

namespace {

class SettingsGuesser {
public:
    SettingsGuesser(std::span<const Newcomer> newcomers, const Json& settings, Project& project)
        : settings_(settings), project_(project), input_(project.definitions().input) {
        const std::set<std::string> active = namesListed("contexts", "context");
        const std::set<std::string> bound = namesListed("bindings", "action");
        std::vector<ActionRole> roles(input_->actions.size());
        for (const Newcomer& newcomer : newcomers) {
            if (const int action = findByName(input_->actions, newcomer.name); action >= 0) {
                roles[action] = roleByName(newcomer.engineName, input_->actions[action]->valueType);
                if (!bound.contains(newcomer.name))
                    actions_.push_back(
                        {action, roles[action], isNamedForOtherUse(newcomer.engineName), newcomer.isLegacy});
            }
        }
        std::vector<std::pair<Merit, int>> ranked;
        for (const Newcomer& newcomer : newcomers)
            if (const int context = findByName(input_->contexts, newcomer.name);
                context >= 0 && !active.contains(newcomer.name))
                ranked.emplace_back(meritOf(newcomer, context, roles), context);
        std::ranges::stable_sort(ranked, std::greater{}, &std::pair<Merit, int>::first);
        for (const auto& [merit, context] : ranked)
            order_.push_back(context);
    }

    PlayableSettings run() {
        if (order_.empty() && actions_.empty())
            return {};
        Attempt best = attempt(order_);
        for (size_t control = 0; control < best.trials.size(); ++control) {
            std::vector<int> order = best.order;
            const auto hidden = std::ranges::find(order, best.trials[control].hiddenContext);
            if (hidden == order.end())
                continue;
            std::rotate(order.begin(), hidden, hidden + 1);
            if (Attempt other = attempt(std::move(order)); other.improvesOn(best))
                best = std::move(other);
        }
        return {std::move(best.contexts), std::move(best.guessed.bindings), std::move(best.guessed.notes)};
    }

private:
    /// A context with more comes first.
    using Merit = std::tuple<bool, size_t, bool, bool>;

    struct Attempt {
        std::vector<int> order;
        Json::Array contexts;
        GuessedBindings guessed;
        std::vector<ControlTrial> trials;

        bool improvesOn(const Attempt& other) const {
            return std::ranges::count(trials, true, &ControlTrial::holds) >
                       std::ranges::count(other.trials, true, &ControlTrial::holds) &&
                   std::ranges::includes(guessed.reachable, other.guessed.reachable);
        }
    };

    std::set<std::string> namesListed(std::string_view list, std::string_view field) const {
        std::set<std::string> names;
        for (const Json& entry : settings_[list].items())
            names.insert(entry[field].text());
        return names;
    }

    Merit meritOf(const Newcomer& newcomer, int context, const std::vector<ActionRole>& roles) const {
        std::set<ActionRole> served;
        for (const Mapping& mapping : input_->contexts[context]->mappings)
            if (mapping.action.index >= 0 && mapping.key != Key::None)
                served.insert(roles[mapping.action.index]);
        served.erase(ActionRole::none);
        // A game that has both kinds of input for its character has moved on to the newer.
        const bool isPreferred = !served.empty() && !newcomer.isLegacy && !isNamedForOtherUse(newcomer.engineName);
        return {isPreferred, served.size(), !isNamedForOtherUse(newcomer.engineName),
                isNamedAsUsual(newcomer.engineName)};
    }

    /// Each has a lower priority than those before it with which it shares a key.
    Json::Array contextsIn(const std::vector<int>& order) const {
        std::array<int, keyCount> nextPriority{};
        Json::Array contexts;
        for (const int context : order) {
            const std::vector<Mapping>& mappings = input_->contexts[context]->mappings;
            int priority = 0;
            for (const Mapping& mapping : mappings)
                priority = std::min(priority, nextPriority[indexOf(mapping.key)]);
            for (const Mapping& mapping : mappings)
                if (mapping.key != Key::None)
                    nextPriority[indexOf(mapping.key)] = priority - 1;
            Json& entry = contexts.emplace_back(Json::Object{{"context", input_->contexts[context].name}});
            if (priority != 0)
                entry.set("priority", priority);
        }
        return contexts;
    }

    const Definitions& definitionsWith(const Json::Array& contexts, const Json::Array& bindings) {
        project_.put(assetFileFromTree(std::string(projectFileName), withEntries(settings_, contexts, bindings)));
        project_.compile();
        return project_.definitions();
    }

    Attempt attempt(std::vector<int> order) {
        Attempt made{std::move(order)};
        made.contexts = contextsIn(made.order);
        made.guessed = guessBindings(actions_, definitionsWith(made.contexts, {}));
        if (made.order.size() > 1) // Or there is no other order to try.
            made.trials = tryControls(definitionsWith(made.contexts, made.guessed.bindings));
        return made;
    }

    const Json& settings_;
    Project& project_;
    std::shared_ptr<const InputDefinitions> input_;
    std::vector<UnboundAction> actions_;
    std::vector<int> order_; ///< Of the contexts that are not active yet, the likeliest to be the character's first.
};

} // namespace

PlayableSettings guessSettings(std::span<const Newcomer> newcomers, const Json& settings, Project& project) {
    return SettingsGuesser(newcomers, settings, project).run();
}

Json withEntries(Json settings, const Json::Array& contexts, const Json::Array& bindings) {
    std::ranges::copy(contexts, std::back_inserter(pointer::make(settings, "/contexts").editItems()));
    std::ranges::copy(bindings, std::back_inserter(pointer::make(settings, "/bindings").editItems()));
    return settings;
}

} // namespace stirrup
