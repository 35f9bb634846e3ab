// Mistakes that make the view turn at a speed that depends on the tick rate.
#include "core/analysis/advice/findings.h"
#include "core/assets/pointer.h"

#include <algorithm>
#include <fmt/format.h>
#include <set>

namespace stirrup {

namespace {

/// A fix keeps the speed that the designer felt at this rate.
constexpr double usualTickRate = 60;

template <class... Types>
bool isModifierOf(const Modifier& modifier) {
    return (std::holds_alternative<Types>(modifier) || ...);
}

Json scalarOf(double factor) {
    return Json::Object{{"type", Scalar::typeName}, {"scalar", Json::Array{factor, factor, factor}}};
}

/// It gives how far it went in a tick, where a stick or a held key gives how fast to go.
bool givesTravel(Key key) {
    return deviceOf(key) == Device::mouse &&
           (kindOf(key) != KeyKind::button || key == Key::MouseScrollUp || key == Key::MouseScrollDown);
}

void warnOfScaledMouse(Findings& f, int mapping) {
    const Mapping& own = f.mappingAt(mapping);
    const std::string start =
        fmt::format("{} already gives its travel in one tick, so scaling it by delta time makes {} weaker at a higher "
                    "tick rate.",
                    nameOf(own.key), f.actionNameOf(mapping));
    const auto scaling = std::ranges::find_if(own.modifiers, isModifierOf<ScaleByDeltaTime>);
    if (scaling == own.modifiers.end())
        return f.add("mouse-delta-time", {mapping}, "/action",
                     start + " Move the action's Scale By Delta Time to the mappings of its sticks.");
    const std::string place = pointer::child("/modifiers", static_cast<int>(scaling - own.modifiers.begin()));
    f.add("mouse-delta-time", {mapping}, place,
          start + " Remove its Scale By Delta Time, and set its speed with a Scalar.",
          Fix{"Use a Scalar instead"}.set(f.mapping(mapping), place, scalarOf(0.0167)));
}

void warnOfUnscaledLook(Findings& f, int mapping) {
    const Mapping& own = f.mappingAt(mapping);
    const InputAction& action = f.actionOf(mapping);
    Fix fix{"Scale it by delta time"};
    // A dead zone, a curve or a trigger that came after the scaling would see another value at each rate.
    if (ownTriggers(own.triggers).empty() && ownTriggers(action.triggers).empty() &&
        std::ranges::all_of(action.modifiers, isModifierOf<Negate, Scalar, SwizzleAxis, FovScaling, Smooth>)) {
        Json::Array stack = f.treeAt(f.mapping(mapping), "/modifiers").items();
        stack.push_back(scalarOf(isGyro(own.key) ? 1 / degreesPerLookUnit : usualTickRate));
        stack.emplace_back(Json::Object{{"type", ScaleByDeltaTime::typeName}});
        fix.set(f.mapping(mapping), "/modifiers", stack);
    }
    f.add("look-rate", {mapping}, "/modifiers",
          fmt::format("{} turns the view by the same angle on every tick, so {} is twice as fast at 120 Hz as at 60. "
                      "Add a Scalar of {} and a Scale By Delta Time, unless your game's code scales it.",
                      nameOf(own.key), f.actionNameOf(mapping), isGyro(own.key) ? "0.4" : "60"),
          fix, warningUnless(f.isImported(f.slot(mapping).action)));
}

void checkRate(Findings& f, int mapping, bool turnsTheView) {
    const Mapping& own = f.mappingAt(mapping);
    const InputAction& action = f.actionOf(mapping);
    const auto countOf = [&](bool (*isOne)(const Modifier&)) {
        return std::ranges::count_if(own.modifiers, isOne) + std::ranges::count_if(action.modifiers, isOne);
    };
    const auto scalings = countOf(isModifierOf<ScaleByDeltaTime>);
    if (givesTravel(own.key) || countOf(isModifierOf<FlickStick>) > 0) {
        if (scalings > 0)
            warnOfScaledMouse(f, mapping);
        return;
    }
    // A snap turn fires once, at any rate.
    const bool isHeld = deviceOf(own.key) == Device::gamepad || deviceOf(own.key) == Device::keyboard;
    if (!turnsTheView || !isHeld || !timingOf(f.input, mapping).isSteady)
        return;
    if (scalings == 0 && countOf(isModifierOf<UnknownModifier>) == 0)
        warnOfUnscaledLook(f, mapping);
    else if (scalings > 1)
        f.add("look-rate", {mapping}, "/modifiers",
              fmt::format("{} is scaled by delta time more than once, so {} is slower at a higher tick rate. Keep one "
                          "Scale By Delta Time, on the mapping or on the action.",
                          nameOf(own.key), f.actionNameOf(mapping)));
}

} // namespace

void checkRates(Findings& findings) {
    std::set<int> turning;
    for (const Binding& binding : findings.bindings)
        if ((binding.command == Command::look || binding.command == Command::lookUp) &&
            binding.event == TriggerEvent::triggered)
            turning.insert(binding.action.index);
    for (int action = 0; action < std::ssize(findings.input.actions); ++action) {
        if (findings.input.actions[action]->valueType == ValueType::boolean) // Scaling leaves its value alone.
            continue;
        for (const int mapping : findings.mappingsOf[action])
            checkRate(findings, mapping, turning.contains(action));
    }
}

} // namespace stirrup
