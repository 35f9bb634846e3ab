#pragma once

#include "core/gameplay/abilities/window.h"

namespace stirrup {

struct ContextWindow : WindowSpan {
    static constexpr std::string_view typeName = "context";
    static constexpr std::string_view help = "Adds a mapping context from the next tick, as for a menu";

    AssetRef context;
    std::optional<int> priority;

    void check(Checker& checker) const {
        WindowSpan::check(checker);
        needField(checker, "context", !context.name.empty());
    }

    static constexpr auto fields = FieldList{
        WindowSpan::fields,
        field("context", &ContextWindow::context, "The context. One that is active already is left as it is")
            .refersTo("mappingContext"),
        field("priority", &ContextWindow::priority, "A higher context is evaluated first. Without it, above all others")
            .whenUnset("Above all"),
    };
};

} // namespace stirrup
