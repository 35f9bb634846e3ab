#pragma once

#include "core/gameplay/abilities/window.h"

namespace stirrup {

struct CancelWindow : WindowSpan {
    static constexpr std::string_view typeName = "cancel";
    static constexpr std::string_view help = "Lets a request end this ability early, and start another: a combo";

    AssetRef on;
    AssetRef into;

    /// If `on` is no ability.
    std::optional<Command> command;

    /// -1 if it only lets a built-in command through.
    int leadsTo() const { return into.index >= 0 ? into.index : on.index; }

    void link(AbilityBook& book);

    void check(Checker& checker) const {
        WindowSpan::check(checker);
        needField(checker, "on", !on.name.empty());
        if (const auto named = commandNamed(on.name); named && on.index < 0 && namesAnAbility(*named))
            checker.warning(
                "on", "missing-field",
                "this command names no ability here, so the window does nothing. Choose the ability itself.");
    }

    static constexpr auto fields = FieldList{
        WindowSpan::fields,
        abilityField("on", &CancelWindow::on, "The ability or the built-in command that is asked for")
            .orElse(commandChoices),
        abilityField("into", &CancelWindow::into, "What starts then").whenUnset("What was asked for"),
    };
};

} // namespace stirrup
