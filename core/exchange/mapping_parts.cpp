#include "core/exchange/mapping_parts.h"

namespace stirrup {

Json negateModifier() {
    return Json::Object{{"type", "negate"}};
}

Json scalarModifier(const Vec3& factors) {
    return Json::Object{{"type", "scalar"}, {"scalar", Json::Array{factors.x, factors.y, factors.z}}};
}

Json clampModifier(double least, double most) {
    return Json::Object{{"type", "clamp"}, {"min", least}, {"max", most}};
}

Json deadZoneModifier(std::string_view shape, double lower, double upper) {
    return Json::Object{{"type", "deadZone"}, {"shape", shape}, {"lowerThreshold", lower}, {"upperThreshold", upper}};
}

Json::Array sameAtAnyTickRate() {
    return {Json::Object{{"type", "scaleByDeltaTime"}}, scalarModifier({60, 60, 1})};
}

Json::Array halfOfAxis(double sign) {
    Json::Array modifiers;
    if (sign < 0)
        modifiers.push_back(negateModifier());
    modifiers.push_back(clampModifier(0, 1));
    return modifiers;
}

void pointAlong(int axis, double sign, Json::Array& modifiers) {
    if (sign < 0)
        modifiers.push_back(negateModifier());
    if (axis > 0)
        modifiers.emplace_back(Json::Object{{"type", "swizzleAxis"}, {"order", axis == 1 ? "YXZ" : "ZYX"}});
}

Json HeldKeys::chordOn(const std::vector<std::string>& keys, int context, Json::Array& mappings) {
    const auto [known, isNew] = actions_.try_emplace(keys);
    if (isNew) {
        const bool isEitherSide =
            keys.size() == 2 && keys[0].starts_with("Left") && keys[1] == "Right" + keys[0].substr(4);
        known->second = input_.claimName((isEitherSide ? keys[0].substr(4) : keys.at(0)) + "Held");
        input_.assets.push_back({.name = known->second,
                                 .tree = Json::Object{{"type", "inputAction"}, {"consumeInput", false}},
                                 .source = file_,
                                 .isPartOfAnother = true});
    }
    if (mapped_.emplace(known->second, context).second)
        for (const std::string& key : keys)
            mappings.emplace_back(Json::Object{{"key", key}, {"action", known->second}});
    return Json::Object{{"type", "chordAction"}, {"action", known->second}};
}

} // namespace stirrup
