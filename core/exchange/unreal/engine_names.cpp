#include "core/exchange/unreal/engine_names.h"
#include "core/assets/ascii.h"

#include <algorithm>
#include <array>

namespace stirrup {

namespace {

struct RenamedProperty {
    std::string_view owner;
    std::string_view property;
    std::string_view field;
};

constexpr auto renamedProperties = std::to_array<RenamedProperty>({
    {"InputModifierDeadZone", "Type", "shape"},
    {"InputTriggerChordAction", "ChordAction", "action"},
    {"InputTriggerRepeatedTap", "NumberOfTapsWhichTriggerRepeat", "taps"},
    {"InputTriggerCombo", "ComboActions", "steps"},
    {"InputTriggerCombo", "InputCancelActions", "cancelActions"},
    {"InputComboStepData", "ComboStepAction", "action"},
    {"InputComboStepData", "ComboStepCompletionStates", "events"},
    {"InputCancelAction", "CancelAction", "action"},
    {"InputCancelAction", "CancellationStates", "events"},
    {"InputAction", "AccumulationBehavior", "accumulation"},
    {"InputAction", "ActionDescription", "description"},
    {"InputMappingContext", "ContextDescription", "description"},
    {"InputMappingContext", "RegistrationTrackingMode", "registration"},
    {"InputMappingContext", "InputModeFilterOptions", "inputModeFilter"},
    {"InputMappingContext", "MappingProfileOverrides", "profileOverrides"},
    {"InputModifierResponseCurveUser", "ResponseX", "x"},
    {"InputModifierResponseCurveUser", "ResponseY", "y"},
    {"InputModifierResponseCurveUser", "ResponseZ", "z"},
});

struct Renamed {
    std::string_view theirs;
    std::string_view ours;
};

constexpr auto renamedChoices = std::to_array<Renamed>({
    {"CountRegistrations", "counted"},
    {"TakeHighestAbsoluteValue", "highestAbsolute"},
});

constexpr auto irregularClasses = std::to_array<Renamed>({
    {"InputAction", "inputAction"},
    {"InputMappingContext", "mappingContext"},
    {"EnhancedActionKeyMapping", "mappings"},
    {"InputMappingContextMappingData", "profileOverrides"},
    {"InputComboStepData", "steps"},
    {"InputCancelAction", "cancelActions"},
    {"InputModifierFOVScaling", "fovScaling"},
    {"", "cameraRelative"},
    {"", "clamp"},
    {"", "lookAcceleration"},
    {"", "flickStick"},
    {"", "toggle"},
});

constexpr std::string_view modifierPrefix = "InputModifier";
constexpr std::string_view triggerPrefix = "InputTrigger";

/// From the lowest bit up.
constexpr std::array<std::string_view, 5> eventBits{"triggered", "started", "ongoing", "canceled", "completed"};

char toUpper(char c) {
    return isLower(c) ? static_cast<char>(c - 'a' + 'A') : c;
}

std::string snakeCase(std::string_view name) {
    std::string snake;
    for (size_t i = 0; i < name.size(); ++i) {
        const bool endsOneLetter =
            i > 0 && isUpper(name[i - 1]) && i + 1 < name.size() && isLower(name[i + 1]); // As in JumpZVelocity.
        if (i > 0 && isUpper(name[i]) && (isLower(name[i - 1]) || endsOneLetter))
            snake += '_';
        snake += isUpper(name[i]) ? static_cast<char>(name[i] - 'A' + 'a') : name[i];
    }
    return snake;
}

} // namespace

std::string fieldForProperty(std::string_view property) {
    for (const RenamedProperty& renamed : renamedProperties)
        if (renamed.property == property)
            return std::string(renamed.field);
    return std::string(property.substr(property.starts_with('b') ? 1 : 0));
}

std::string pythonNameOfField(std::string_view owner, std::string_view field) {
    for (const RenamedProperty& renamed : renamedProperties)
        if (renamed.owner == owner && renamed.field == field)
            return snakeCase(renamed.property);
    return snakeCase(field);
}

std::string pythonNameOfProperty(std::string_view property) {
    return snakeCase(property.substr(property.starts_with('b') ? 1 : 0));
}

std::string upperFirst(std::string_view name) {
    return name.empty() ? std::string() : toUpper(name.front()) + std::string(name.substr(1));
}

std::string choiceForEnumerator(std::string_view enumerator) {
    const std::string_view name = enumerator.substr(enumerator.rfind(':') + 1);
    const auto renamed = std::ranges::find(renamedChoices, name, &Renamed::theirs);
    std::string choice(renamed != renamedChoices.end() ? renamed->ours : name);
    std::erase(choice, '_');
    return choice;
}

std::string pythonNameOfChoice(std::string_view choice) {
    const auto renamed = std::ranges::find(renamedChoices, choice, &Renamed::ours);
    std::string name = snakeCase(renamed != renamedChoices.end() ? renamed->theirs : choice);
    std::ranges::transform(name, name.begin(), toUpper);
    return name;
}

std::string_view typeForClass(std::string_view className) {
    for (const std::string_view prefix : {modifierPrefix, triggerPrefix})
        if (className.starts_with(prefix))
            return className.substr(prefix.size());
    return className;
}

std::string classForType(std::string_view type, std::string_view list) {
    const auto irregular = std::ranges::find(irregularClasses, type.empty() ? list : type, &Renamed::ours);
    if (irregular != irregularClasses.end())
        return std::string(irregular->theirs);
    if (type.empty())
        return {};
    return std::string(list == "modifiers" ? modifierPrefix : triggerPrefix) + upperFirst(type);
}

Json eventsInMask(double mask) {
    Json::Array events;
    for (size_t bit = 0; bit < eventBits.size(); ++bit)
        if (mask >= 0 && mask < 256 && (static_cast<unsigned>(mask) >> bit & 1) != 0)
            events.emplace_back(eventBits[bit]);
    return events;
}

int maskOfEvents(const Json& events) {
    int mask = 0;
    for (size_t bit = 0; bit < eventBits.size(); ++bit)
        if (std::ranges::count(events.items(), Json(eventBits[bit])) > 0)
            mask |= 1 << bit;
    return mask;
}

} // namespace stirrup
