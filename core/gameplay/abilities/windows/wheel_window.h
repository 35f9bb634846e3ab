#pragma once

#include "core/gameplay/abilities/window.h"

#include <cmath>

namespace stirrup {

struct WheelSector {
    std::string name;
    AssetRef ability;
    std::optional<Command> command;
    AssetRef weapon;

    void check(Checker& checker) const {
        if (command == Command::equip)
            needField(checker, "weapon", !weapon.name.empty());
        else if (command)
            needPlainCommand(checker, *command);
    }

    static constexpr auto fields = FieldList{
        field("name", &WheelSector::name, "What the wheel shows").names("new").headline(),
        field("weapon", &WheelSector::weapon, "A weapon to take out, if the player carries it").refersTo("weapon"),
        abilityField("ability", &WheelSector::ability, "An ability to start"),
        field("command", &WheelSector::command, "A built-in command to give").whenUnset("None"),
    };
};

/// It remembers the chosen sector, counted from 1, in `amount`.
struct WheelWindow : WindowSpan {
    static constexpr std::string_view typeName = "wheel";
    static constexpr std::string_view help = "An action's direction picks a sector, which acts when the window closes";

    AssetRef action;
    double threshold = 0.5;
    std::vector<WheelSector> sectors;

    int number = -1; ///< Among the project's wheels.

    void link(AbilityBook& book);

    void check(Checker& checker) const {
        WindowSpan::check(checker);
        needField(checker, "action", !action.name.empty());
        needField(checker, "sectors", !sectors.empty());
    }

    /// Counted from 1, or 0 for none.
    int sectorAt(const Vec3& value) const {
        if (sectors.empty() || length(horizontal(value)) < threshold)
            return 0;
        const auto count = static_cast<int>(sectors.size());
        return static_cast<int>(std::lround(math::atan2(value.x, value.y) / 360 * count) + count) % count + 1;
    }

    const WheelSector* chosenIn(const OpenWindow& memory) const {
        const bool isChosen = memory.amount >= 1 && memory.amount <= static_cast<double>(sectors.size());
        return isChosen ? &sectors[static_cast<size_t>(memory.amount) - 1] : nullptr;
    }

    void tick(const WindowRun& run) const {
        if (run.commands.sector > 0)
            run.memory.amount = run.commands.sector;
    }

    void close(const WindowRun& run) const {
        tick(run);
        const WheelSector* chosen = chosenIn(run.memory);
        if (!chosen)
            return;
        run.startLater(chosen->ability.index);
        run.equip(chosen->weapon.index);
        if (chosen->command)
            run.give(*chosen->command);
    }

    static constexpr auto fields = FieldList{
        WindowSpan::fields,
        field("action", &WheelWindow::action, "A 2D action. The latest direction that it pointed in counts")
            .refersTo("inputAction"),
        field("threshold", &WheelWindow::threshold, "How far it must be pushed").above(0).step(0.01),
        field("sectors", &WheelWindow::sectors, "Of equal size, clockwise from the top").mostItems(mostSectors),
    };
};

} // namespace stirrup
