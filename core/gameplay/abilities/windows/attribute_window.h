#pragma once

#include "core/gameplay/abilities/window.h"

namespace stirrup {

struct AttributeWindow : WindowSpan {
    static constexpr std::string_view typeName = "attribute";
    static constexpr std::string_view help = "Adds to an attribute or to health, once or steadily";

    NameRef attribute;
    double amount = 0;
    double perSecond = 0;

    void check(Checker& checker) const {
        WindowSpan::check(checker);
        needField(checker, "attribute", !attribute.name.empty());
    }

    void open(const WindowRun& run) const { run.addTo(attribute.name, amount); }
    void tick(const WindowRun& run) const { run.addTo(attribute.name, perSecond * run.dt); }

    static constexpr auto fields = FieldList{
        WindowSpan::fields,
        field("attribute", &AttributeWindow::attribute, "Which one").names("attribute"),
        field("amount", &AttributeWindow::amount, "Added when it opens. Negative takes away").step(0.5),
        field("perSecond", &AttributeWindow::perSecond, "Added for each second that it is open").step(0.5),
    };
};

} // namespace stirrup
