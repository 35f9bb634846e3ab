#pragma once

#include "core/assets/engine_fields.h"
#include "core/input/keys.h"
#include "core/input/modifier.h"
#include "core/input/trigger.h"

#include <map>

namespace stirrup {

inline constexpr std::string_view displayNameHelp = "What your game's key settings call it. It needs a rebind name";
inline constexpr std::string_view displayCategoryHelp = "The group that your game's key settings list it in";

/// The rebind name of a mapping that players cannot change, whatever its action's: Unreal's Ignore Settings.
inline constexpr std::string_view noRebindName = "None";

/// Of a modifier or a trigger.
template <class Entry>
std::string_view typeNameOf(const Entry& entry) {
    return std::visit(
        []<class Type>(const Type&) -> std::string_view {
            if constexpr (std::is_same_v<Type, std::variant_alternative_t<0, Entry>>)
                return "custom";
            else
                return Type::typeName;
        },
        entry);
}

enum class Accumulation { highestAbsolute, cumulative };

constexpr auto choicesOf(Accumulation) {
    return std::to_array<Choice>({
        {"highestAbsolute", "On each axis the largest value wins, so opposite keys do not cancel"},
        {"cumulative", "Values add up, so opposite keys cancel"},
    });
}

struct InputAction {
    static constexpr std::string_view typeName = "inputAction";
    static constexpr std::string_view help =
        "Something that a player can do, such as Jump or Move, apart from its keys";

    std::string description;
    ValueType valueType = ValueType::boolean;
    Accumulation accumulation = Accumulation::highestAbsolute;
    bool consumeInput = true;
    bool triggerWhenPaused = false;
    std::string rebindName;
    std::vector<Modifier> modifiers;
    std::vector<Trigger> triggers;
    std::vector<std::string> waive;
    std::string enginePath;
    std::string engineFingerprint;
    std::string importFingerprint;
    std::string displayName;
    std::string displayCategory;
    bool reserveAllMappings = false;

    static constexpr auto fields = FieldList{
        descriptionField(&InputAction::description),
        field("valueType", &InputAction::valueType, "How many axes the value has"),
        field("accumulation", &InputAction::accumulation, "How the values of several keys merge"),
        field("consumeInput", &InputAction::consumeInput, "Its keys are hidden from contexts of lower priority"),
        field("triggerWhenPaused", &InputAction::triggerWhenPaused, "It works while the game is paused"),
        field("rebindName", &InputAction::rebindName,
              "The name under which players rebind its mappings, with a slot for each"),
        field("modifiers", &InputAction::modifiers, "Change the merged value of all its keys, in order"),
        field("triggers", &InputAction::triggers, "Decide when it fires, on any key. With none, its mappings decide"),
        waiveField(&InputAction::waive),
        field("enginePath", &InputAction::enginePath, enginePathHelp).forTheTeam().startsGroup("In the engine"),
        field("displayName", &InputAction::displayName, displayNameHelp),
        field("displayCategory", &InputAction::displayCategory, displayCategoryHelp),
        field("reserveAllMappings", &InputAction::reserveAllMappings,
              "Unreal tells a player who rebinds that this action's keys are reserved. It changes nothing in play"),
        field("engineFingerprint", &InputAction::engineFingerprint, engineFingerprintHelp).recorded(),
        field("importFingerprint", &InputAction::importFingerprint, importFingerprintHelp).recorded(),
    };
};

struct Mapping {
    Key key = Key::None;
    AssetRef action;
    std::string rebindName;
    std::vector<Modifier> modifiers;
    std::vector<Trigger> triggers;
    std::vector<std::string> waive;
    std::string displayName;
    std::string displayCategory;

    static constexpr auto fields = FieldList{
        field("key", &Mapping::key, "The key, button or axis").headline(),
        field("action", &Mapping::action, "The action that it drives").refersTo("inputAction").required().headline(),
        field("rebindName", &Mapping::rebindName,
              "The name under which players rebind this key. Without it, its action's. With None, they cannot"),
        field("modifiers", &Mapping::modifiers, "Change this key's value, in order"),
        field("triggers", &Mapping::triggers,
              "Decide when this key fires. With none, it fires while its value is not zero"),
        field("displayName", &Mapping::displayName, displayNameHelp).seldomSet(),
        field("displayCategory", &Mapping::displayCategory, displayCategoryHelp).seldomSet(),
        waiveField(&Mapping::waive),
    };
};

enum class Registration { untracked, counted };

constexpr auto choicesOf(Registration) {
    return std::to_array<Choice>({
        {"untracked", "One removal removes it"},
        {"counted", "It stays until it has been removed as often as it was added"},
    });
}

enum class InputModeFilter { useProjectDefaultQuery, useCustomQuery, doNotFilter };

constexpr auto choicesOf(InputModeFilter) {
    return std::to_array<Choice>({
        {"useProjectDefaultQuery", "In the input modes that the Unreal project's settings name"},
        {"useCustomQuery", "In those that its own query names, which you edit in Unreal"},
        {"doNotFilter", "In every input mode"},
    });
}

struct ProfileOverride {
    std::string profile;
    AssetRef context;

    static constexpr auto fields = FieldList{
        field("profile", &ProfileOverride::profile, "The keyProfile of a player's rebinds")
            .names("new")
            .required()
            .headline(),
        field("context", &ProfileOverride::context, "The context whose mappings that player gets instead")
            .refersTo("mappingContext")
            .required()
            .headline(),
    };
};

struct MappingContext {
    static constexpr std::string_view typeName = "mappingContext";
    static constexpr std::string_view help = "A set of keys mapped to actions, which the game can switch on and off";

    std::string description;
    Registration registration = Registration::untracked;
    std::vector<Mapping> mappings;
    std::vector<std::string> waive;
    std::string enginePath;
    std::string engineFingerprint;
    std::string importFingerprint;
    std::vector<ProfileOverride> profileOverrides;
    InputModeFilter inputModeFilter = InputModeFilter::useProjectDefaultQuery;

    static constexpr auto fields = FieldList{
        descriptionField(&MappingContext::description),
        field("registration", &MappingContext::registration, "What removing it does when it was added more than once"),
        field("mappings", &MappingContext::mappings, "Keys and the actions that they drive"),
        waiveField(&MappingContext::waive),
        field("enginePath", &MappingContext::enginePath, enginePathHelp).forTheTeam().startsGroup("In the engine"),
        field("inputModeFilter", &MappingContext::inputModeFilter,
              "When Unreal uses it. The preview has no input modes, and uses it whenever it is active"),
        field("profileOverrides", &MappingContext::profileOverrides,
              "Other mappings for players who have chosen a key profile, such as a left-handed one")
            .mostItems(100),
        field("engineFingerprint", &MappingContext::engineFingerprint, engineFingerprintHelp).recorded(),
        field("importFingerprint", &MappingContext::importFingerprint, importFingerprintHelp).recorded(),
    };
};

enum class OptionDevice { any, keyboardAndMouse, gamepad, gyro };

constexpr auto choicesOf(OptionDevice) {
    return std::to_array<Choice>({
        {"any", "All of the action's keys"},
        {"keyboardAndMouse", "Its keys on the keyboard and the mouse"},
        {"gamepad", "Its buttons, sticks and triggers"},
        {"gyro", "Its gyro keys"},
    });
}

enum class Activation { hold, toggle };

constexpr auto choicesOf(Activation) {
    return std::to_array<Choice>({
        {"hold", "It lasts while its key is down, whatever toggle it has"},
        {"toggle", "One press switches it on, and the next switches it off"},
    });
}

/// What a game's options screen sets for one action.
struct PlayerOption {
    AssetRef action;
    OptionDevice device = OptionDevice::any;
    std::optional<Activation> activation;
    double sensitivity = 1;
    double verticalSensitivity = 1;
    bool invertX = false;
    bool invertY = false;

    static constexpr auto fields = FieldList{
        field("action", &PlayerOption::action, "The action that it is for")
            .refersTo("inputAction")
            .required()
            .headline(),
        field("device", &PlayerOption::device, "Which of its keys it is for").headline(),
        field("activation", &PlayerOption::activation, "Hold or toggle").whenUnset("As the action has it"),
        field("sensitivity", &PlayerOption::sensitivity, "Multiplies its value, after all modifiers and triggers")
            .between(0, 1000)
            .step(0.01),
        field("verticalSensitivity", &PlayerOption::verticalSensitivity, "Multiplies Y once more")
            .between(0, 1000)
            .step(0.01),
        field("invertX", &PlayerOption::invertX, "Swaps left and right"),
        field("invertY", &PlayerOption::invertY, "Swaps up and down"),
    };
};

struct Rebinds {
    static constexpr std::string_view typeName = "rebinds";
    static constexpr std::string_view help = "One player's own keys and options, which never change a shared asset";

    std::string description;
    std::map<std::string, std::vector<std::optional<Key>>> keys;
    std::vector<PlayerOption> options;
    std::string keyProfile;

    static constexpr auto fields = FieldList{
        descriptionField(&Rebinds::description),
        field("keyProfile", &Rebinds::keyProfile, "Contexts that have an override for this profile use its mappings"),
        field("keys", &Rebinds::keys,
              "From a rebind name to its new key, or to a list with a key for each slot, where null keeps the default")
            .oneOrMany(),
        field("options", &Rebinds::options, "Hold or toggle, sensitivity and inversion. Several for one key multiply")
            .mostItems(1000),
    };
};

} // namespace stirrup
