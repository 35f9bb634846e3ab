#include "core/exchange/unity/unity_input.h"

#include "core/assets/json_reader.h"
#include "core/assets/names.h"
#include "core/assets/pointer.h"
#include "core/exchange/guessing/action_roles.h"
#include "core/exchange/named_link.h"
#include "core/exchange/unity/unity_action.h"

#include <algorithm>
#include <fmt/format.h>
#include <utility>

namespace stirrup {

namespace {

/// Each part of a composite repeats its lists, so long ones would make a small file very large.
constexpr size_t longestUnityList = 1000;

class UnityReader {
public:
    UnityReader(ImportedInput& input, const std::string& file) : input_(input), file_(file), held_(input, file) {}

    void read(std::string_view bytes) {
        ParsedJson parsed = parseJson(bytes);
        for (Diagnostic& problem : parsed.diagnostics) {
            problem.file = file_;
            input_.report.push_back(problem);
        }
        if (!parsed.tree || hasErrors(parsed.diagnostics))
            return;
        const Json& maps = (*parsed.tree)["maps"];
        if (!maps.isArray())
            return note(Severity::error, *parsed.tree, "no-mappings",
                        "it has no list of maps, so it is no Input Actions asset. Save it again in Unity.");
        if (!isWithinLimits(maps))
            return;
        for (const Json& map : maps.items())
            for (const Json& action : map["actions"].items())
                ++uses_[foldName(action["name"].text())];
        for (int index = 0; index < std::ssize(maps.items()); ++index)
            readMap(maps.items()[index], index);
        if (const Json& schemes = (*parsed.tree)["controlSchemes"]; schemes.items().size() > 1)
            note(Severity::info, schemes, "approximated",
                 "the bindings of all control schemes are active at once here.");
    }

private:
    void note(Severity severity, const Json& at, std::string code, std::string message) {
        input_.report.push_back({severity, std::move(code), file_, {}, at.line, std::move(message)});
    }

    bool isWithinLimits(const Json& maps) {
        size_t actions = maps.items().size();
        size_t bindings = 0;
        const auto isLong = [](const Json& owner) {
            return owner["processors"].text().size() + owner["interactions"].text().size() > longestUnityList;
        };
        for (const Json& map : maps.items()) {
            actions += map["actions"].items().size();
            bindings += map["bindings"].items().size();
            if (actions > mostImportedActions || bindings > mostImportedBindings ||
                std::ranges::any_of(map["actions"].items(), isLong) ||
                std::ranges::any_of(map["bindings"].items(), isLong)) {
                note(Severity::error, map, "too-many",
                     fmt::format(
                         "it has more than {} actions or {} bindings, or processors and interactions of more than "
                         "{} characters, which are the limits. Split it.",
                         mostImportedActions, mostImportedBindings, longestUnityList));
                return false;
            }
        }
        return true;
    }

    /// For each of the map's actions. A binding names one by its name or its id.
    std::vector<std::vector<UnityBinding>> bindingsOf(const Json& map) {
        const Json::Array& actions = map["actions"].items();
        std::map<std::string, size_t> places;
        for (size_t place = 0; place < actions.size(); ++place)
            for (const std::string& name :
                 {actions[place]["name"].text(), map["name"].text() + '/' + actions[place]["name"].text(),
                  actions[place]["id"].text(), '{' + actions[place]["id"].text() + '}'})
                places.try_emplace(foldName(name), place);
        std::vector<std::vector<UnityBinding>> bindings(actions.size());
        std::vector<UnityBinding>* composite = nullptr;
        for (const Json& binding : map["bindings"].items()) {
            if (binding["isPartOfComposite"].boolean() && composite) {
                composite->back().parts.push_back(&binding);
                continue;
            }
            const auto place = places.find(foldName(binding["action"].text()));
            composite = nullptr;
            if (place == places.end() || binding["action"].text().empty() || binding["isPartOfComposite"].boolean()) {
                note(
                    Severity::warning, binding, "left-out",
                    fmt::format("the binding of {} is left out, since it belongs to no action or composite of its map.",
                                inQuotes(binding["path"].text())));
                continue;
            }
            bindings[place->second].push_back({&binding});
            composite = binding["isComposite"].boolean() ? &bindings[place->second] : nullptr;
        }
        return bindings;
    }

    void reportDifferences(const ConvertedAction& converted, const std::string& name, const Json& action) {
        for (const std::string& difference : std::set(converted.differences.begin(), converted.differences.end()))
            note(Severity::warning, action, "approximated", fmt::format("{}: {}.", name, difference));
        if (converted.hasChords && !std::exchange(hasToldOfChords_, true))
            note(Severity::warning, action, "approximated",
                 "a binding with a modifier, such as this action's, blocks the plain key here. By default Unity fires "
                 "both.");
    }

    /// A Unity game scales a stick by time, and the mouse not, in its scripts. Returns whether it has proposed two.
    bool splitLook(const ConvertedAction& converted, const std::string& name, const Json& action,
                   Json::Array& mappings) {
        const auto isOn = [](std::string_view start) {
            return [start](const Json& mapping) { return mapping["key"].text().starts_with(start); };
        };
        if (converted.tree["valueType"].text() != "axis2d" || roleByName(name, ValueType::axis2d) != ActionRole::look ||
            std::ranges::none_of(converted.mappings, isOn("Mouse")) ||
            std::ranges::none_of(converted.mappings, isOn("Gamepad")))
            return false;
        for (const bool isStick : {false, true}) {
            const std::string own = input_.claimName(name + (isStick ? "_Stick" : "_Mouse"));
            Json tree = converted.tree;
            if (isStick)
                std::ranges::copy(sameAtAnyTickRate(),
                                  std::back_inserter(pointer::make(tree, "/modifiers").editItems()));
            for (const Json& mapping : converted.mappings)
                if (isOn(isStick ? "Gamepad" : "Mouse")(mapping))
                    mappings.emplace_back(mapping).set("action", own);
            input_.assets.push_back({own, std::move(tree), file_});
        }
        note(
            Severity::info, action, "proposed",
            fmt::format("{} has the mouse and a stick, which need their own speeds, so an action is proposed for each.",
                        name));
        return true;
    }

    void readMap(const Json& map, int number) {
        const std::string& mapName = map["name"].text();
        const auto bindings = bindingsOf(map);
        Json::Array mappings;
        for (size_t place = 0; place < bindings.size(); ++place) {
            const Json& action = map["actions"].items()[place];
            const std::string& own = action["name"].text();
            const std::string name =
                input_.claimName(uses_[foldName(own)] > 1 ? fmt::format("{}_{}", mapName, own) : own);
            ConvertedAction converted = convertUnityAction(action, bindings[place], held_, number, mappings);
            reportDifferences(converted, name, action);
            if (name != own)
                converted.tree.set("description", fmt::format("{}/{}", mapName, own));
            const bool isUnbound = isNamedForOtherUse(mapName) || splitLook(converted, name, action, mappings);
            for (Json& mapping : converted.mappings)
                mappings.emplace_back(std::move(mapping)).set("action", name);
            input_.assets.push_back(
                {.name = name, .tree = std::move(converted.tree), .source = file_, .isPartOfAnother = isUnbound});
        }
        input_.assets.push_back({input_.claimName("IMC_" + mapName),
                                 Json::Object{{"type", "mappingContext"}, {"mappings", std::move(mappings)}}, file_});
    }

    ImportedInput& input_;
    const std::string& file_;
    HeldKeys held_;
    std::map<std::string, int> uses_; ///< Of each action's name.
    bool hasToldOfChords_ = false;
};

} // namespace

ImportedInput unityInput() {
    static const EngineLink link = linkByName("Unity");
    ImportedInput input;
    input.link = &link;
    return input;
}

void addUnityActions(std::string_view bytes, const std::string& file, ImportedInput& input) {
    UnityReader(input, file).read(bytes);
}

} // namespace stirrup
