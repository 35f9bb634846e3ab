#pragma once

#include "core/gameplay/abilities/tuning.h"
#include "core/gameplay/abilities/window.h"

namespace stirrup {

struct OverrideWindow : WindowSpan {
    static constexpr std::string_view typeName = "override";
    static constexpr std::string_view help = "Replaces values of the character, such as its gravity or its camera";

    std::map<std::string, Json> values;

    std::vector<Tuning> tunings;

    void check(Checker& checker) const {
        WindowSpan::check(checker);
        readTunings(values, checker.inside("values"));
    }

    void link(AbilityBook&) {
        Diagnostics ignored;
        tunings = readTunings(values, Checker(ignored, ""));
    }

    void tune(const WindowRun& run) const { applyTo(run.tuned()); }

    void applyTo(Character& character) const {
        for (const Tuning& tuning : tunings)
            tuning.tunable->set(character, tuning.value);
    }

    static constexpr auto fields = FieldList{
        WindowSpan::fields,
        field("values", &OverrideWindow::values,
              "The character's fields and their values. The window that opened last wins")
            .names("tunable"),
    };
};

} // namespace stirrup
