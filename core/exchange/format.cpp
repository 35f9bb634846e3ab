#include "core/exchange/format.h"

#include "core/assets/files.h"

#include <fmt/format.h>

namespace stirrup {

void FoundFiles::leaveOut(const std::filesystem::path& file, std::string_view reason) {
    leftOut.push_back({Severity::info,
                       "left-out",
                       toUtf8(file),
                       {},
                       0,
                       fmt::format("it is left out, since {}. To have it, import this file by itself.", reason)});
}

std::string_view nameOf(ExportKind kind) {
    return choicesOf(ExportKind{})[static_cast<size_t>(kind)].name;
}

} // namespace stirrup
