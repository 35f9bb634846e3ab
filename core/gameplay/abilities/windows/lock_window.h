#pragma once

#include "core/gameplay/abilities/window.h"

namespace stirrup {

enum class Lockable {
    move,
    jump,
    dodge,
    climb,
    crouch,
    sprint,
    toggleFly,
    startFire,
    reload,
    interact,
    playMontage,
    equip
};

constexpr auto choicesOf(Lockable) {
    return std::to_array<Choice>({
        {"move", "Movement input"},
        {"jump", "Jumping"},
        {"dodge", "The built-in dodge"},
        {"climb", "Climbing onto a ledge"},
        {"crouch", "Crouching and standing up"},
        {"sprint", "Sprinting"},
        {"toggleFly", "Starting or ending flight"},
        {"startFire", "Firing"},
        {"reload", "Reloading"},
        {"interact", "Mounting, dismounting, and taking a box"},
        {"playMontage", "A binding that plays a montage"},
        {"equip", "Switching weapons"},
    });
}

struct LockWindow : WindowSpan {
    static constexpr std::string_view typeName = "lock";
    static constexpr std::string_view help = "Ignores movement input, jumps and the other built-in moves";

    std::vector<Lockable> commands;
    double turnRate = 0;

    CommandSet locked;

    void link(AbilityBook&) {
        constexpr auto all = choicesOf(Lockable{});
        for (size_t index = 0; index < all.size(); ++index)
            if (commands.empty() || std::ranges::count(commands, static_cast<Lockable>(index)) > 0)
                locked.set(commandNamed(all[index].name).value());
    }

    void tick(const WindowRun& run) const {
        run.guidance.locked.bits |= locked.bits;
        if (locked.has(Command::move))
            run.guidance.turnRate = std::min(run.guidance.turnRate, turnRate);
    }

    static constexpr auto fields = FieldList{
        WindowSpan::fields,
        field("commands", &LockWindow::commands, "What it ignores. With none listed, all of these")
            .whenUnset("With none ticked, all are locked"),
        field("turnRate", &LockWindow::turnRate, "How fast the body can still be steered, or follows a locked-on enemy")
            .in("°/s")
            .atLeast(0),
    };
};

} // namespace stirrup
