#include "core/assets/openable.h"

#include "core/assets/json_reader.h"

namespace stirrup {

std::optional<std::string> whyUnopenable(std::string_view text) {
    for (const Diagnostic& problem : parseJson(text).diagnostics)
        if (problem.severity == Severity::error)
            return problem.message;
    return std::nullopt;
}

} // namespace stirrup
