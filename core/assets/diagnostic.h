#pragma once

#include "core/assets/json.h"

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace stirrup {

enum class Severity { info, warning, error };

/// One thing to tell a designer about a file. The message gives the cause and the remedy.
struct Diagnostic {
    Severity severity = Severity::error;
    std::string code;    ///< Stable, for scripts.
    std::string file;    ///< Relative to the project, with forward slashes.
    std::string pointer; ///< The field, as a JSON Pointer.
    int line = 0;
    std::string message;
    Json::Object details; ///< Further fields for scripts, such as the example of a gap.

    bool operator==(const Diagnostic&) const = default;
};

using Diagnostics = std::vector<Diagnostic>;

std::string_view nameOf(Severity severity);
bool hasErrors(std::span<const Diagnostic> diagnostics);

/// "file:line: severity: message"
std::string toText(const Diagnostic& diagnostic);

} // namespace stirrup
