#include "core/exchange/unity/unity_lists.h"

#include "core/assets/fields.h"
#include "core/assets/names.h"
#include "core/exchange/mapping_parts.h"

#include <algorithm>
#include <fmt/format.h>

namespace stirrup {

namespace {

constexpr size_t mostUnityParameters = 32;

/// Takes it off `rest`, with the sign that ends it.
std::string_view takeUntil(std::string_view& rest, std::string_view ends) {
    const std::string_view taken = rest.substr(0, rest.find_first_of(ends));
    rest.remove_prefix(std::min(taken.size() + 1, rest.size()));
    return trim(taken);
}

Json parameterOf(std::string_view text) {
    if (sameName(text, "true") || sameName(text, "false"))
        return sameName(text, "true");
    const std::optional<double> number = parseNumber(text);
    return number ? Json(std::clamp(*number, -largestNumber, largestNumber)) : Json(text);
}

Json keptAsCustom(const UnityCall& call, std::string_view effect, std::vector<std::string>& differences) {
    differences.push_back(fmt::format("Stirrup has nothing like {}. It is kept, and {}", inQuotes(call.name), effect));
    return Json::Object{{"type", "custom"}, {"class", call.name}, {"properties", call.parameters}};
}

Json modifierOfProcessor(const UnityCall& call, std::vector<std::string>& differences) {
    if (call.is("invert"))
        return negateModifier();
    if (call.is("invertVector2") || call.is("invertVector3"))
        return Json::Object{{"type", "negate"},
                            {"x", call.number("invertX", 1) != 0},
                            {"y", call.number("invertY", 1) != 0},
                            {"z", call.number("invertZ", 1) != 0}};
    if (call.is("scale"))
        return scalarModifier(Vec3(call.number("factor", 1)));
    if (call.is("scaleVector2") || call.is("scaleVector3"))
        return scalarModifier({call.number("x", 1), call.number("y", 1), call.number("z", 1)});
    if (call.is("clamp"))
        return clampModifier(call.number("min", 0), std::max(call.number("min", 0), call.number("max", 0)));
    if (call.is("stickDeadzone") || call.is("axisDeadzone")) {
        const double lower = call.positive("min", 0.125);
        return deadZoneModifier(call.is("axisDeadzone") ? "axial" : "radial", lower,
                                std::max(call.positive("max", 0.925), lower + 0.001));
    }
    if (call.is("normalizeVector2") || call.is("normalizeVector3"))
        return deadZoneModifier("radial", 0, 0.001);
    return keptAsCustom(call, "passes its value on", differences);
}

void addTriggers(const UnityCall& call, Json::Array& triggers, std::vector<std::string>& differences) {
    const auto add = [&](std::string_view type, Json::Object fields) {
        fields.insert(fields.begin(), {{"type", type}, {"actuationThreshold", call.positive("pressPoint", 0.5)}});
        triggers.emplace_back(std::move(fields));
    };
    if (call.is("press")) {
        const double behaviour = call.number("behavior", 0);
        if (behaviour != 1)
            add("pressed", {});
        if (behaviour != 0)
            add("released", {});
    } else if (call.is("hold")) {
        add("hold", {{"holdTimeThreshold", call.positive("duration", 0.4)}, {"isOneShot", true}});
    } else if (call.is("tap")) {
        add("tap", {{"tapReleaseTimeThreshold", call.positive("duration", 0.2)}});
    } else if (call.is("slowTap")) {
        add("holdAndRelease", {{"holdTimeThreshold", call.positive("duration", 0.5)}});
    } else if (call.is("multiTap")) {
        add("repeatedTap", {{"taps", std::round(call.positive("tapCount", 2))},
                            {"repeatDelay", call.positive("tapDelay", 0.75)},
                            {"tapReleaseTimeThreshold", call.positive("tapTime", 0.2)}});
        differences.emplace_back("Unity's delay between taps ends at the next press, and here at that tap's release");
    } else {
        triggers.push_back(keptAsCustom(call, "acts as Down", differences));
    }
}

} // namespace

bool UnityCall::is(std::string_view wanted) const {
    const std::string own = foldName(name);
    const std::string stem = foldName(wanted);
    return own == stem || own == stem + "processor" || own == stem + "interaction" || own == stem + "composite";
}

double UnityCall::number(std::string_view parameter, double fallback) const {
    const int place = indexOfName(parameters.members(), parameter, &Json::Member::name);
    if (place < 0)
        return fallback;
    const Json& value = parameters.members()[place].value;
    if (value.isBool())
        return value.boolean() ? 1 : 0;
    return value.isNumber() ? value.number() : fallback;
}

double UnityCall::positive(std::string_view parameter, double fallback) const {
    const double given = number(parameter, 0);
    return given > 0 ? given : fallback;
}

std::vector<UnityCall> parseUnityList(std::string_view list) {
    std::vector<UnityCall> calls;
    while (!list.empty()) {
        const size_t end = list.find_first_of(",;(");
        const bool hasParameters = end != std::string_view::npos && list[end] == '(';
        UnityCall call{std::string(takeUntil(list, ",;("))};
        for (std::string_view inside = hasParameters ? takeUntil(list, ")") : "";
             !inside.empty() && call.parameters.members().size() < mostUnityParameters;) {
            std::string_view pair = takeUntil(inside, ",;");
            const std::string_view name = takeUntil(pair, "=");
            call.parameters.set(name, pair.empty() ? Json(true) : parameterOf(trim(pair)));
        }
        if (!call.name.empty())
            calls.push_back(std::move(call));
    }
    return calls;
}

Json::Array modifiersOfProcessors(std::string_view list, std::vector<std::string>& differences) {
    Json::Array modifiers;
    for (const UnityCall& call : parseUnityList(list))
        modifiers.push_back(modifierOfProcessor(call, differences));
    return modifiers;
}

Json::Array triggersOfInteractions(std::string_view list, std::vector<std::string>& differences) {
    const std::vector<UnityCall> calls = parseUnityList(list);
    Json::Array triggers;
    for (const UnityCall& call : calls)
        addTriggers(call, triggers, differences);
    if (calls.size() > 1)
        differences.emplace_back("Unity tries its interactions in order, and here any of them can fire");
    return triggers;
}

} // namespace stirrup
