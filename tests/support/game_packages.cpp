#include "tests/support/game_packages.h"

#include <bit>

namespace stirrup::test {

namespace {

const std::string engineModule = "/Script/Engine";

int addBlueprint(PackageWriter& out, const std::string& name, const std::string& parent) {
    const size_t dot = parent.find('.');
    out.add(out.refer(engineModule, "Blueprint"), name,
            out.object("ParentClass", out.refer(parent.substr(0, dot), parent.substr(dot + 1))), true);
    return out.add(out.refer(engineModule, "BlueprintGeneratedClass"), name + "_C", "");
}

} // namespace

std::string characterPackage(int version, const std::string& name, const BlueprintParts& parts, unsigned flags) {
    PackageWriter out(version, "/Game/" + name);
    const auto stored = [&](const BlueprintParts::Properties& write) { return write ? write(out) : ""; };
    const int generated = addBlueprint(out, name, parts.parent);
    out.enter(out.add(generated, "Default__" + name + "_C", stored(parts.pawn)));
    out.add(out.refer(engineModule, "CharacterMovementComponent"), "CharMoveComp", stored(parts.movement));
    if (parts.arm) {
        out.enter(generated);
        out.add(out.refer(engineModule, "SpringArmComponent"), "Boom_GEN_VARIABLE", stored(parts.arm));
    }
    return out.bytes(flags);
}

std::string gameModePackage(const std::string& pawnName) {
    PackageWriter out(1013, "/Game/GM");
    const int generated = addBlueprint(out, "GM", "/Script/Engine.GameModeBase");
    out.add(generated, "Default__GM_C",
            out.object("DefaultPawnClass", out.refer("/Game/" + pawnName, pawnName + "_C")));
    return out.bytes();
}

std::string montagePackage(int version, float stepTime) {
    PackageWriter out(version, "/Game/AM_Combo");
    const auto section = [&](const char* name, const char* next, float time) {
        return out.named("SectionName", "NameProperty", name) + out.named("NextSectionName", "NameProperty", next) +
               out.number("LinkValue", time) + out.object("LinkedMontage", 1);
    };
    const auto segment = [&](const std::string& clip, float place, float rate) {
        return out.object("AnimReference", out.refer("/Game/" + clip, clip)) + out.number("StartPos", place) +
               out.number("AnimEndTime", 2) + out.number("AnimPlayRate", rate);
    };
    const std::string segments =
        out.structures("AnimSegments", "AnimSegment", {segment("AS_Swing", 0, 2), segment("AS_Spin", 1, -1)});
    const std::string combo =
        out.named("NotifyName", "NameProperty", "Combo") + out.number("LinkValue", 0.5) + out.number("Duration", 1);
    const std::string step = out.named("NotifyName", "NameProperty", "Step") +
                             out.named("LinkMethod", "EnumProperty", "EAnimLinkMethod::Proportional") +
                             out.number("SegmentBeginTime", 1) + out.number("SegmentLength", 2) +
                             out.number("LinkValue", (stepTime - 1) / 2);
    out.add(
        out.refer(engineModule, "AnimMontage"), "AM_Combo",
        out.structures("CompositeSections", "CompositeSection", {section("Two", "Two", 1), section("One", "Two", 0)}) +
            out.structures("SlotAnimTracks", "SlotAnimationTrack",
                           {out.structure("AnimTrack", "AnimTrack", segments)}) +
            out.structures("Notifies", "AnimNotifyEvent", {combo, step}) +
            out.structure("BlendIn", "AlphaBlend", out.number("BlendTime", 0.1F)) + out.number("SequenceLength", 3),
        true);
    return out.bytes();
}

std::string curvePackage(int version) {
    PackageWriter out(version, "/Game/C_Ease");
    std::string keys;
    for (const float place : {0.0F, 1.0F}) {
        const std::string number = PackageWriter::int32(std::bit_cast<int>(place));
        keys.append("\2\0\0", 3).append(number).append(number).append(16, '\0');
    }
    out.add(out.refer(engineModule, "CurveFloat"), "C_Ease",
            out.structure("FloatCurve", "RichCurve", out.rawItems("Keys", "RichCurveKey", 2, keys)), true);
    return out.bytes();
}

std::string curvedActionPackage(int version) {
    PackageWriter out(version, "/Game/IA_Look");
    const int modifier = out.add(out.refer("/Script/EnhancedInput", "InputModifierResponseCurveUser"), "Curve",
                                 out.object("ResponseX", out.refer("/Game/C_Ease", "C_Ease")));
    out.add(out.refer("/Script/EnhancedInput", "InputAction"), "IA_Look", out.objects("Modifiers", {modifier}), true);
    return out.bytes();
}

} // namespace stirrup::test
