#include "tests/support/input_packages.h"

#include "tests/support/package_writer.h"

namespace stirrup::test {

namespace {

const std::string enhanced = "/Script/EnhancedInput";

} // namespace

std::string actionPackage(int version, float holdTime) {
    PackageWriter out(version, "/Game/In/IA_Move");
    const int hold = out.add(out.refer(enhanced, "InputTriggerHold"), "Hold_0",
                             out.number("HoldTimeThreshold", holdTime) + out.flag("bIsOneShot", true));
    out.add(out.refer(enhanced, "InputAction"), "IA_Move",
            out.named("ValueType", "EnumProperty", "EInputActionValueType::Axis2D") + out.flag("bConsumeInput", false) +
                out.objects("Triggers", {0, hold}),
            true);
    return out.bytes();
}

std::string contextPackage(int version, const std::string& action) {
    PackageWriter out(version, "/Game/In/IMC_Foot");
    const int negate = out.add(out.refer(enhanced, "InputModifierNegate"), "Negate_0", out.flag("bX", false));
    const int own = out.add(out.refer("/Script/MyGame", "InputModifierNegate"), "Own_0", out.number("Strength", 2.5F));
    const std::string key = out.structure("Key", "Key", out.named("KeyName", "NameProperty", "W"));
    const std::string mappings = out.structures(
        "Mappings", "EnhancedActionKeyMapping",
        {out.object("Action", out.refer("/Game/In/" + action, action)) + key + out.objects("Modifiers", {negate, own}),
         out.object("Action", 0) + key});
    out.add(out.refer(enhanced, "InputMappingContext"), "IMC_Foot",
            version >= 1017 ? out.structure("DefaultKeyMappings", "InputMappingContextMappingData", mappings)
                            : mappings,
            true);
    return out.bytes();
}

} // namespace stirrup::test
