#include "core/sim/project_settings.h"

#include <fmt/core.h>

namespace stirrup {

void Binding::check(Checker& checker) const {
    const std::string_view name = choicesOf(command)[static_cast<size_t>(command)].name;
    if ((command == Command::addContext || command == Command::removeContext) && context.name.empty())
        checker.error("context", "missing-field", fmt::format("{} needs a context. Choose one.", name));
    if (command == Command::playMontage && montage.name.empty())
        checker.warning("montage", "missing-field", "playMontage has no montage, so it does nothing. Choose one.");
    if (!isSimulated(command))
        checker.info(
            "command", "not-simulated",
            fmt::format("this release does not simulate {}. The binding is kept, and does nothing in play.", name));
}

} // namespace stirrup
