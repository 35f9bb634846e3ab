#include "core/assets/diagnostic.h"

#include <fmt/format.h>

#include <algorithm>

namespace stirrup {

std::string_view nameOf(Severity severity) {
    return severity == Severity::error ? "error" : severity == Severity::warning ? "warning" : "info";
}

bool hasErrors(std::span<const Diagnostic> diagnostics) {
    return std::ranges::any_of(diagnostics, [](const Diagnostic& d) { return d.severity == Severity::error; });
}

std::string toText(const Diagnostic& diagnostic) {
    return fmt::format("{}:{}: {}: {}", diagnostic.file, std::max(diagnostic.line, 1), nameOf(diagnostic.severity),
                       diagnostic.message);
}

} // namespace stirrup
