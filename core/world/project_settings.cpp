#include "core/world/project_settings.h"

#include <fmt/format.h>

namespace stirrup {

void Binding::check(Checker& checker) const {
    const std::string_view name = choicesOf(command)[static_cast<size_t>(command)].name;
    if ((command == Command::addContext || command == Command::removeContext) && context.name.empty())
        checker.error("context", "missing-field", fmt::format("{} needs a context. Choose one.", name));
    if (namesAnAbility(command) && ability.name.empty())
        checker.warning("ability", "missing-field",
                        fmt::format("{} has no ability, so it does nothing. Choose one.", name));
    if (command == Command::equip && weapon.name.empty())
        checker.warning("weapon", "missing-field", "equip has no weapon, so it does nothing. Choose one.");
    if (command == Command::playMontage && montage.name.empty())
        checker.warning("montage", "missing-field", "playMontage has no montage, so it does nothing. Choose one.");
}

} // namespace stirrup
