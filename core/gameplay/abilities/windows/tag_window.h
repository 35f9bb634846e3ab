#pragma once

#include "core/gameplay/abilities/window.h"

namespace stirrup {

struct TagWindow : WindowSpan {
    static constexpr std::string_view typeName = "tag";
    static constexpr std::string_view help = "Grants a tag, such as Invulnerable";

    NameRef tag;

    void check(Checker& checker) const {
        WindowSpan::check(checker);
        needField(checker, "tag", !tag.name.empty());
    }

    static constexpr auto fields =
        FieldList{WindowSpan::fields, field("tag", &TagWindow::tag, "A dotted name").names("grantedTag")};
};

} // namespace stirrup
