#pragma once

#include "core/gameplay/abilities/window.h"

namespace stirrup {

struct CommandWindow : WindowSpan {
    static constexpr std::string_view typeName = "command";
    static constexpr std::string_view help = "Gives a built-in command once, whatever a lock ignores";

    Command command = Command::jump;
    AssetRef weapon;

    void check(Checker& checker) const {
        WindowSpan::check(checker);
        if (command == Command::equip)
            needField(checker, "weapon", !weapon.name.empty());
        else
            needPlainCommand(checker, command);
    }

    void open(const WindowRun& run) const {
        if (command == Command::equip)
            run.equip(weapon.index);
        else
            run.give(command);
    }

    static constexpr auto fields = FieldList{
        WindowSpan::fields,
        field("command", &CommandWindow::command, "What the game does"),
        field("weapon", &CommandWindow::weapon, "The weapon to take out")
            .refersTo("weapon")
            .onlyWhen("command", "equip"),
    };
};

} // namespace stirrup
