#include "core/exchange/godot/godot_vectors.h"

#include "core/assets/names.h"
#include "core/exchange/guessing/action_roles.h"
#include "core/exchange/mapping_parts.h"

#include <algorithm>
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace stirrup {

namespace {

enum Way { toRight, toLeft, toFront, toBack, toTop, toBottom, wayCount };

using Ways = std::array<std::optional<size_t>, wayCount>;

std::optional<Way> wayNamed(std::string_view word) {
    static const std::map<std::string_view, Way> ways{
        {"right", toRight},    {"east", toRight},     {"left", toLeft},   {"west", toLeft},   {"forward", toFront},
        {"forwards", toFront}, {"fwd", toFront},      {"front", toFront}, {"north", toFront}, {"back", toBack},
        {"backward", toBack},  {"backwards", toBack}, {"south", toBack},  {"up", toTop},      {"down", toBottom}};
    const auto found = ways.find(word);
    return found != ways.end() ? std::optional(found->second) : std::nullopt;
}

/// By the rest of their names.
std::map<std::string, Ways> groupByStem(const std::vector<GodotAction>& actions) {
    std::map<std::string, Ways> groups;
    for (size_t index = 0; index < actions.size(); ++index) {
        std::vector<std::string> words = wordsOfName(actions[index].name, Digits::kept);
        const auto word = std::ranges::find_if(words.rbegin(), words.rend(),
                                               [](const std::string& one) { return wayNamed(one).has_value(); });
        if (word == words.rend() || isNamedForOtherUse(actions[index].name))
            continue;
        const Way way = wayNamed(*word).value_or(toRight);
        words.erase(std::next(word).base());
        groups[fmt::format("{}", fmt::join(words, "_"))][way] = index;
    }
    return groups;
}

std::optional<GodotVector> vectorOf(const std::string& name, const Ways& ways) {
    const auto front = ways[toFront] ? ways[toFront] : ways[toTop];
    const auto back = ways[toBack] ? ways[toBack] : ways[toBottom];
    const auto right = ways[toRight];
    const auto left = ways[toLeft];
    if (!right || !left || !front || !back || std::set{*right, *left, *front, *back}.size() < 4)
        return std::nullopt;
    return GodotVector{name.empty() ? "move" : name, {*right, *left, *front, *back}};
}

std::optional<size_t> actionOnKey(Key key, const std::vector<GodotAction>& actions) {
    for (size_t index = 0; index < actions.size(); ++index)
        if (std::ranges::count(actions[index].bindings, GodotBinding{key}) > 0 &&
            !isNamedForOtherUse(actions[index].name))
            return index;
    return std::nullopt;
}

/// Godot's own template for a character moves with these.
Ways menuWaysIn(const std::vector<GodotAction>& actions) {
    Ways ways;
    for (size_t index = 0; index < actions.size(); ++index)
        if (const std::string_view name = actions[index].name; name.starts_with("ui_"))
            if (const std::optional<Way> way = wayNamed(name.substr(3)))
                ways[*way] = index;
    return ways;
}

} // namespace

std::vector<GodotVector> proposeVectors(const std::vector<GodotAction>& actions) {
    std::vector<GodotVector> vectors;
    for (const auto& [stem, ways] : groupByStem(actions))
        if (std::optional<GodotVector> vector = vectorOf(stem, ways))
            vectors.push_back(std::move(*vector));
    const Ways byKeys{actionOnKey(Key::D, actions), actionOnKey(Key::A, actions), actionOnKey(Key::W, actions),
                      actionOnKey(Key::S, actions)};
    const auto moves = [&](const GodotVector& vector) {
        return roleByName(vector.name, ValueType::axis2d) == ActionRole::move ||
               vector.halves[toFront] == byKeys[toFront];
    };
    if (std::optional<GodotVector> vector = std::ranges::none_of(vectors, moves) ? vectorOf({}, byKeys) : std::nullopt)
        vectors.push_back(std::move(*vector));
    if (std::optional<GodotVector> vector =
            std::ranges::none_of(vectors, moves) ? vectorOf({}, menuWaysIn(actions)) : std::nullopt)
        vectors.push_back(std::move(*vector));
    return vectors;
}

Json::Array mappingsOfVector(const GodotVector& vector, const std::vector<GodotAction>& actions) {
    Json::Array mappings;
    for (size_t half = 0; half < vector.halves.size(); ++half) {
        const double side = half % 2 == 0 ? 1 : -1;
        const std::vector<GodotBinding>& opposite = actions[vector.halves[half ^ 1]].bindings;
        for (const GodotBinding& binding : actions[vector.halves[half]].bindings) {
            const bool isAxis = kindOf(binding.key) == KeyKind::axis1d;
            const bool isWholeAxis =
                isAxis && std::ranges::count(opposite, GodotBinding{binding.key, -binding.sign}) > 0;
            if (!binding.held.empty() || (isWholeAxis && side < 0))
                continue;
            Json::Array modifiers = isAxis && !isWholeAxis ? halfOfAxis(binding.sign) : Json::Array{};
            pointAlong(static_cast<int>(half / 2), isWholeAxis ? binding.sign : side, modifiers);
            mappings.emplace_back(Json::Object{{"key", nameOf(binding.key)}, {"modifiers", std::move(modifiers)}});
        }
    }
    return mappings;
}

} // namespace stirrup
