// Mistakes within one mapping and its action.
#include "core/analysis/advice/findings.h"
#include "core/assets/names.h"

#include <algorithm>
#include <fmt/format.h>

namespace stirrup {

namespace {

/// What a key of this kind can give, in each direction and near each end.
std::vector<Vec3> samplesOf(Key key) {
    if (kindOf(key) == KeyKind::button)
        return {{1, 0, 0}};
    std::vector<Vec3> samples;
    for (const double size :
         {1.0, -1.0, 0.6, -0.6, 0.25, -0.25, deviceOf(key) == Device::mouse || isGyro(key) ? 100.0 : 0.05}) {
        samples.emplace_back(size, 0, 0);
        if (kindOf(key) == KeyKind::axis2d)
            samples.insert(samples.end(), {{0, size, 0}, {size, size, 0}});
    }
    return samples;
}

void checkForZero(Findings& f, int mapping) {
    const Mapping& own = f.mappingAt(mapping);
    const InputAction& action = f.actionOf(mapping);
    if (own.key == Key::None || (own.modifiers.empty() && action.modifiers.empty()))
        return;
    std::vector<ModifierMemory> memory(own.modifiers.size() + action.modifiers.size());
    size_t latestLoss = 0; // The modifier after which no sample is left.
    for (const Vec3& sample : samplesOf(own.key)) {
        std::ranges::fill(memory, ModifierMemory{});
        const InputFrame frame{.cameraYaw = 30};
        const Vec3 value = runModifiers(own.modifiers, std::span(memory).first(own.modifiers.size()),
                                        narrow(sample, action.valueType), action.valueType, frame);
        if (!isZero(runModifiers(action.modifiers, std::span(memory).last(action.modifiers.size()), value,
                                 action.valueType, frame)))
            return;
        for (size_t index = 0; index < memory.size(); ++index)
            latestLoss = isZero(memory[index].input) ? latestLoss : std::max(latestLoss, index);
    }
    const bool isOwn = latestLoss < own.modifiers.size();
    const size_t index = isOwn ? latestLoss : latestLoss - own.modifiers.size();
    const Modifier& modifier = (isOwn ? own.modifiers : action.modifiers)[index];
    const std::string name = displayName(typeNameOf(modifier));
    const std::string place = fmt::format("/modifiers/{}", index);
    f.add("always-zero", {mapping}, isOwn ? place : "/action",
          fmt::format("{} always gives {} zero, because of {} {}{}.", nameOf(own.key), f.actionNameOf(mapping),
                      isOwn ? "its" : "the action's", name,
                      std::holds_alternative<SwizzleAxis>(modifier)
                          ? ", which moves the value to an axis that the action does not have. Remove it, or change "
                            "the action's valueType"
                          : ". Change or remove it"),
          isOwn ? Fix{"Remove the " + name}.set(f.mapping(mapping), place, {}) : Fix{});
}

void checkDeadZone(Findings& f, int mapping) {
    const Mapping& own = f.mappingAt(mapping);
    const InputAction& action = f.actionOf(mapping);
    const auto isDeadZone = [](const Modifier& modifier) {
        const auto* zone = std::get_if<DeadZone>(&modifier);
        return (zone && zone->lowerThreshold > 0) || std::holds_alternative<UnknownModifier>(modifier) ||
               std::holds_alternative<ResponseCurveUser>(modifier) || std::holds_alternative<FlickStick>(modifier);
    };
    const bool isStick = deviceOf(own.key) == Device::gamepad && kindOf(own.key) != KeyKind::button &&
                         !isGyro(own.key) && own.key != Key::Gamepad_LeftTriggerAxis &&
                         own.key != Key::Gamepad_RightTriggerAxis;
    const bool isBoolean = action.valueType == ValueType::boolean; // A dead zone leaves its value alone.
    const bool isToggle = f.slot(mapping).stacks.toggle || f.input.actionSlots[f.slot(mapping).action].stacks.toggle;
    if (!isStick || isToggle || !ownTriggers(own.triggers).empty() || !ownTriggers(action.triggers).empty() ||
        (!isBoolean &&
         (std::ranges::any_of(own.modifiers, isDeadZone) || std::ranges::any_of(action.modifiers, isDeadZone))))
        return;
    const std::string_view field = isBoolean ? "/triggers" : "/modifiers";
    Json::Array stack = f.treeAt(f.mapping(mapping), field).items();
    stack.insert(stack.begin(), Json::Object{{"type", isBoolean ? Down::typeName : DeadZone::typeName}});
    const char* remedy = isBoolean ? "Add a Down trigger" : "Add a dead zone";
    f.add("no-dead-zone", {mapping}, field,
          fmt::format("{} has no dead zone, so a stick that rests a little off centre keeps {} going. {}.",
                      nameOf(own.key), f.actionNameOf(mapping), remedy),
          Fix{remedy}.set(f.mapping(mapping), field, stack));
}

void checkTriggers(Findings& f, int mapping) {
    const InputAction& action = f.actionOf(mapping);
    const Site site = f.mapping(mapping);
    if (!ownTriggers(f.mappingAt(mapping).triggers).empty() && !ownTriggers(action.triggers).empty())
        f.add("triggers-on-both", {mapping}, "/triggers",
              fmt::format("both this mapping of {} and {} have triggers. Here both must be met on the same tick, and "
                          "versions of Unreal disagree. Keep them on one of the two.",
                          nameOf(f.slot(mapping).key), f.actionNameOf(mapping)),
              f.treeAt(site, "/triggers") == f.treeAt(f.action(f.slot(mapping).action), "/triggers")
                  ? Fix{"Remove the mapping's"}.set(site, "/triggers", {})
                  : Fix{});
    // The value only gets out when another mapping triggers the action.
    const auto lacksTheChord = [&](int other) { return f.slot(other).chords != f.slot(mapping).chords; };
    if (action.valueType != ValueType::boolean &&
        std::ranges::any_of(f.mappingsOf[f.slot(mapping).action], lacksTheChord) &&
        findIn<ChordAction>(f.slot(mapping).stacks.triggers))
        f.add("chord-leaks", {mapping}, "/triggers",
              fmt::format("{} adds to the value of {} even without its chord, which only decides the state. Give the "
                          "chord an action of its own, or a context that its key adds.",
                          nameOf(f.slot(mapping).key), f.actionNameOf(mapping)));
}

} // namespace

void checkStacks(Findings& findings) {
    for (const std::vector<int>& mappings : findings.mappingsOf) {
        for (const int mapping : mappings) {
            checkForZero(findings, mapping);
            checkDeadZone(findings, mapping);
            if (!findings.mappingAt(mapping).triggers.empty())
                checkTriggers(findings, mapping);
        }
    }
}

} // namespace stirrup
