#include "core/exchange/unity/unity_action.h"

#include "core/assets/names.h"
#include "core/exchange/unity/unity_controls.h"
#include "core/exchange/unity/unity_lists.h"

#include <algorithm>
#include <fmt/format.h>
#include <utility>

namespace stirrup {

namespace {

void appendAll(Json::Array& to, const Json::Array& more) {
    to.insert(to.end(), more.begin(), more.end());
}

/// 0 for a button, or for no type.
int axesOfControlType(const std::string& type) {
    static const std::map<std::string, int> axes{{"axis", 1},    {"analog", 1},    {"integer", 1}, {"double", 1},
                                                 {"vector2", 2}, {"stick", 2},     {"dpad", 2},    {"delta", 2},
                                                 {"vector3", 3}, {"quaternion", 3}};
    const auto found = axes.find(foldName(type));
    return found != axes.end() ? found->second : 0;
}

/// The axis and the sign that a composite's part stands for.
std::optional<std::pair<int, double>> wayOfPart(const std::string& name) {
    static const std::map<std::string, std::pair<int, double>> ways{
        {"positive", {0, 1}}, {"negative", {0, -1}}, {"right", {0, 1}},   {"left", {0, -1}},
        {"up", {1, 1}},       {"down", {1, -1}},     {"forward", {2, 1}}, {"backward", {2, -1}}};
    const auto found = ways.find(foldName(name));
    return found != ways.end() ? std::optional(found->second) : std::nullopt;
}

class ActionConverter {
public:
    ActionConverter(const Json& action, HeldKeys& held, int context, Json::Array& mappings)
        : action_(action), held_(held), context_(context), contextMappings_(mappings),
          axes_(axesOfControlType(action["expectedControlType"].text())),
          isButton_(axes_ == 0 && (sameName(action["type"].text(), "Button") ||
                                   sameName(action["expectedControlType"].text(), "Button"))) {}

    ConvertedAction run(const std::vector<UnityBinding>& bindings) {
        for (const UnityBinding& binding : bindings) {
            const Json& own = *binding.own;
            const Layer layer{processorsOf(own), own["interactions"].text()};
            if (own["isComposite"].boolean())
                addComposite(binding, layer);
            else
                addControl(own["path"].text(), isButton_, layer);
        }
        finish();
        return std::move(result_);
    }

private:
    /// What comes after a control's own value.
    struct Layer {
        Json::Array modifiers;
        std::string interactions;
        Json::Array chords;
    };

    Json::Array processorsOf(const Json& owner) {
        Json::Array modifiers = modifiersOfProcessors(owner["processors"].text(), result_.differences);
        const auto scales = [](const Json& modifier) { return modifier["type"].text() == "scalar"; };
        isUnbounded_ = isUnbounded_ || (&owner != &action_ && std::ranges::any_of(modifiers, scales));
        return modifiers;
    }

    void addControl(const std::string& path, bool asButton, const Layer& layer) {
        if (trim(path).empty())
            return;
        UnityControl control = controlAt(path, asButton);
        if (control.keys.empty()) // In brackets it is known for a key that the preview cannot press.
            control.keys.push_back({path.starts_with('<') ? path : "<>" + path});
        axes_ = std::max(axes_, control.axes);
        addsUp_ = addsUp_ || control.isOfButtons;
        isNormalised_ = isNormalised_ || (control.isOfButtons && control.axes == 2);
        isUnbounded_ = isUnbounded_ || control.isUnbounded;
        for (UnityKey& key : control.keys) {
            appendAll(key.modifiers, layer.modifiers);
            result_.mappings.emplace_back(
                Json::Object{{"key", key.key}, {"modifiers", std::move(key.modifiers)}, {"triggers", layer.chords}});
            interactions_.push_back(layer.interactions);
        }
    }

    void addPart(const Json& part, bool asButton, const Json::Array& placing, Layer layer) {
        Json::Array modifiers = processorsOf(part);
        appendAll(modifiers, placing);
        appendAll(modifiers, std::exchange(layer.modifiers, {}));
        layer.modifiers = std::move(modifiers);
        addControl(part["path"].text(), asButton, layer);
    }

    void addDirections(const UnityBinding& binding, const UnityCall& kind, int axes, const Layer& layer) {
        const double mode = kind.number("mode", 0);
        const bool isAnalog = axes == 1 || (axes == 2 ? mode == 2 : mode == 0);
        axes_ = std::max(axes_, axes);
        addsUp_ = true;
        isNormalised_ =
            isNormalised_ || (axes == 2 ? mode == 0 && kind.number("normalize", 1) != 0 : axes == 3 && mode == 1);
        if (kind.number("whichSideWins", 0) != 0)
            result_.differences.emplace_back("opposite keys cancel here, where in Unity one side wins");
        if (kind.number("minValue", -1) != -kind.number("maxValue", 1))
            result_.differences.emplace_back("it rests at 0 here, and in Unity halfway between its least and its most");
        for (const Json* part : binding.parts) {
            const auto way = wayOfPart((*part)["name"].text());
            if (!way)
                continue;
            if (!ways_.insert(*way).second)
                result_.differences.emplace_back(
                    "two keys for one direction add up here, where Unity takes the stronger");
            const double end = way->second > 0 ? kind.number("maxValue", 1) : kind.number("minValue", -1);
            Json::Array placing;
            if (std::abs(end) != 1)
                placing.push_back(scalarModifier(Vec3(std::abs(end))));
            isUnbounded_ = isUnbounded_ || std::abs(end) > 1;
            pointAlong(way->first, end, placing);
            addPart(*part, !isAnalog, placing, layer);
        }
    }

    void addChorded(const UnityBinding& binding, Layer layer) {
        std::map<std::string, std::vector<std::string>> modifiers; // Any of a part's keys will do.
        std::vector<const Json*> pressed;
        for (const Json* part : binding.parts) {
            const std::string name = foldName((*part)["name"].text());
            if (!name.starts_with("modifier")) {
                pressed.push_back(part);
                continue;
            }
            std::vector<std::string>& keys = modifiers[name];
            for (const UnityKey& key : controlAt((*part)["path"].text(), true).keys)
                keys.push_back(key.key);
        }
        for (const auto& [name, keys] : modifiers) {
            if (keys.empty()) {
                result_.differences.emplace_back("a binding is left out, since Stirrup has no key for its modifier");
                return;
            }
        }
        for (const auto& [name, keys] : modifiers)
            layer.chords.push_back(held_.chordOn(keys, context_, contextMappings_));
        result_.hasChords = true;
        for (const Json* part : pressed)
            addPart(*part, isButton_, {}, layer);
    }

    void addComposite(const UnityBinding& binding, const Layer& layer) {
        const std::vector<UnityCall> calls = parseUnityList((*binding.own)["path"].text());
        const UnityCall kind = calls.empty() ? UnityCall{} : calls.front();
        if (kind.is("1DAxis") || kind.is("Axis"))
            addDirections(binding, kind, 1, layer);
        else if (kind.is("2DVector") || kind.is("Dpad") || kind.is("Vector2"))
            addDirections(binding, kind, 2, layer);
        else if (kind.is("3DVector") || kind.is("Vector3"))
            addDirections(binding, kind, 3, layer);
        else if (kind.is("OneModifier") || kind.is("TwoModifiers") || kind.is("ButtonWithOneModifier") ||
                 kind.is("ButtonWithTwoModifiers"))
            addChorded(binding, layer);
        else
            keepUnknown(binding, kind, layer);
    }

    void keepUnknown(const UnityBinding& binding, const UnityCall& kind, const Layer& layer) {
        result_.differences.push_back(fmt::format("Stirrup has no composite like {}, so each of its parts drives the "
                                                  "action alone",
                                                  inQuotes(kind.name)));
        for (const Json* part : binding.parts)
            addPart(*part, isButton_, {}, layer);
    }

    /// Unity appends an action's interactions to each binding's.
    Json::Array placeTriggers() {
        const std::string& shared = action_["interactions"].text();
        if (std::ranges::all_of(interactions_, &std::string::empty)) {
            Json::Array triggers = triggersOfInteractions(shared, result_.differences);
            if (triggers.empty() && isButton_ && axes_ > 0 && sameName(action_["type"].text(), "Button"))
                triggers.emplace_back(Json::Object{{"type", "down"}});
            return triggers;
        }
        for (size_t index = 0; index < interactions_.size(); ++index) {
            Json::Array triggers = result_.mappings[index]["triggers"].items();
            appendAll(triggers, triggersOfInteractions(interactions_[index] + ',' + shared, result_.differences));
            result_.mappings[index].set("triggers", std::move(triggers));
        }
        return {};
    }

    void finish() {
        constexpr std::array valueTypes{"boolean", "axis1d", "axis2d", "axis3d"};
        Json::Array modifiers;
        if (addsUp_ && !isUnbounded_ && (isNormalised_ || static_cast<int>(result_.mappings.size()) > 2 * axes_))
            modifiers.push_back(isNormalised_ ? deadZoneModifier("unscaledRadial", 0, 1) : clampModifier(-1, 1));
        else if (isNormalised_)
            result_.differences.emplace_back("two keys give a longer diagonal here than in Unity, since its other "
                                             "bindings can pass 1");
        appendAll(modifiers, processorsOf(action_));
        result_.tree = Json::Object{{"type", "inputAction"},
                                    {"valueType", valueTypes[axes_]},
                                    {"accumulation", addsUp_ ? "cumulative" : "highestAbsolute"},
                                    {"consumeInput", false},
                                    {"modifiers", std::move(modifiers)},
                                    {"triggers", placeTriggers()}};
    }

    const Json& action_;
    HeldKeys& held_;
    int context_;
    Json::Array& contextMappings_;
    int axes_;
    bool isButton_;
    bool addsUp_ = false;
    bool isNormalised_ = false;
    bool isUnbounded_ = false;
    std::vector<std::string> interactions_; ///< Of each mapping's binding.
    std::set<std::pair<int, double>> ways_;
    ConvertedAction result_;
};

} // namespace

ConvertedAction convertUnityAction(const Json& action, const std::vector<UnityBinding>& bindings, HeldKeys& held,
                                   int context, Json::Array& mappings) {
    return ActionConverter(action, held, context, mappings).run(bindings);
}

} // namespace stirrup
