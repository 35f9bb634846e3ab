// Bindings that an option, a wheel or the list of weapons keeps from doing what they seem to.
#include "core/analysis/advice/findings.h"
#include "core/assets/pointer.h"
#include "core/gameplay/abilities/book.h"

#include <fmt/format.h>

namespace stirrup {

namespace {

void checkToggleOptions(Findings& f, int index) {
    const Binding& binding = f.bindings[index];
    const CommandInfo& command = infoOf(binding.command);
    if (binding.event != TriggerEvent::triggered ||
        (command.kind != CommandKind::once && command.kind != CommandKind::toggle))
        return;
    for (const Named<Rebinds>& profile : f.input.profiles)
        for (int place = 0; place < std::ssize(profile->options); ++place)
            if (const PlayerOption& option = profile->options[place];
                option.action.index == binding.action.index && option.activation == Activation::toggle)
                f.add("toggle-repeats",
                      std::array{Site{f.project.catalog().find(profile.name)->file, "", nullptr}, f.binding(index)},
                      pointer::child("/options", place),
                      fmt::format("as a toggle, {} stays triggered, so it gives {} on every tick until the next press. "
                                  "Remove this option, or bind the action's started event.",
                                  binding.action.name, command.name));
}

void checkWheels(Findings& f, int index) {
    const Binding& binding = f.bindings[index];
    const AbilityBook* book = f.project.definitions().rules->book.get();
    const auto isFedByIt = [&](const WheelWindow& wheel) { return wheel.action.index == binding.action.index; };
    if (binding.command == Command::look && book && std::ranges::any_of(book->wheels, isFedByIt))
        f.add("wheel-on-look", std::array{f.binding(index)}, "/action",
              fmt::format("a wheel is fed by {}, which also looks. Its Y points down, so the wheel is upside down, and "
                          "choosing turns the view. Give the wheel an action of its own, whose Y is up.",
                          binding.action.name));
}

bool canBeCarried(int weapon, const Definitions& definitions) {
    const auto isIt = [&](const AssetRef& named) { return named.index == weapon; };
    const auto givesIt = [&](const Named<AirDrop>& drop) {
        return std::ranges::any_of(drop->supplies, isIt, &Supply::weapon);
    };
    return weapon == definitions.weaponIndex() || std::ranges::any_of(definitions.settings->weapons, isIt) ||
           std::ranges::any_of(definitions.rules->airDrops, givesIt);
}

void checkEquip(Findings& f, int index) {
    const Binding& binding = f.bindings[index];
    if (binding.command == Command::equip && binding.weapon.index >= 0 &&
        !canBeCarried(binding.weapon.index, f.project.definitions()))
        f.add("never-carried", std::array{f.binding(index)}, "/weapon",
              fmt::format("the player never carries {}, so this binding does nothing. Add it to the project's "
                          "weapons, or have a supply give it.",
                          binding.weapon.name));
}

} // namespace

void checkBindingUses(Findings& findings) {
    for (int index = 0; index < std::ssize(findings.bindings); ++index) {
        if (findings.bindings[index].action.index < 0)
            continue;
        checkToggleOptions(findings, index);
        checkWheels(findings, index);
        checkEquip(findings, index);
    }
}

} // namespace stirrup
