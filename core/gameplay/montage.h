#pragma once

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
    std::string enginePath;

    void check(Checker& checker) const;

    static constexpr auto fields = FieldList{
        field("sections", &Montage::sections, "Each is a span of a clip"),
        field("blendOutTime", &Montage::blendOutTime, "How long a section takes to give way to walking or standing")
            .seconds()
            .between(0, 10)
            .startsGroup("Montage"),
        field("enginePath", &Montage::enginePath,
              "The engine's asset that it stands for, such as /Game/Anims/AM_Dismount")
            .forTheTeam(),
        descriptionField(&Montage::description),
    };
};

} // namespace stirrup
