#pragma once

#include "core/gameplay/abilities/window.h"

namespace stirrup {

struct CommandWindow : WindowSpan {
    static constexpr std::string_view typeName = "command";
    static constexpr std::string_view help = "Gives a built-in command once, whatever a lock ignores";

    Command command = Command::jump;

    void check(Checker& checker) const {
        WindowSpan::check(checker);
        needPlainCommand(checker, command);
    }

    void open(const WindowRun& run) const { run.give(command); }

    static constexpr auto fields =
        FieldList{WindowSpan::fields, field("command", &CommandWindow::command, "What the game does")};
};

} // namespace stirrup
