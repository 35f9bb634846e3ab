#pragma once

#include "core/animation/animator.h"
#include "core/assets/engine_fields.h"
#include "core/gameplay/abilities/windows.h"

namespace stirrup {

struct SectionWithWindows : MontageSection {
    std::vector<Window> windows;

    static constexpr auto fields = FieldList{
        MontageSection::fields,
        field("windows", &SectionWithWindows::windows,
              "What happens while it plays, whoever plays it, in its own time after the play rate")
            .mostItems(mostWindows),
    };
};

struct Montage {
    static constexpr std::string_view typeName = "montage";
    static constexpr std::string_view help =
        "Named sections of animation clips, for abilities, tables and bindings to play";

    std::string description;
    std::vector<SectionWithWindows> sections;
    double blendOutTime = 0.25;
    double blendInTime = Playing::usualBlendTime;
    std::string enginePath;
    std::string engineFingerprint;
    std::string importFingerprint;

    void check(Checker& checker) const;

    static constexpr auto fields = FieldList{
        field("sections", &Montage::sections, "Each is a span of a clip"),
        field("blendOutTime", &Montage::blendOutTime, "How long a section takes to give way to walking or standing")
            .seconds()
            .between(0, 10)
            .startsGroup("Montage"),
        field("blendInTime", &Montage::blendInTime,
              "How long a section that a binding plays takes to blend in. Abilities and rows have their own")
            .seconds()
            .between(0, 10),
        field("enginePath", &Montage::enginePath,
              "The engine's asset that it stands for, such as /Game/Anims/AM_Dismount")
            .forTheTeam(),
        field("engineFingerprint", &Montage::engineFingerprint, engineFingerprintHelp).recorded(),
        field("importFingerprint", &Montage::importFingerprint, importFingerprintHelp).recorded(),
        descriptionField(&Montage::description),
    };
};

} // namespace stirrup
