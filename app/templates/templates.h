#pragma once

#include "core/assets/embedded_file.h"
#include "core/assets/fields.h"

#include <filesystem>
#include <span>

namespace stirrup {

/// The first is the default.
inline constexpr auto projectTemplates = std::to_array<Choice>({
    {"starter", "A character that moves, looks and jumps in a gym"},
    {"empty", "No actions and no bindings"},
    {"frontier", "The sample: a gym, horses, weapons and air drops"},
    {"duel", "Melee: combos, a roll and a parry"},
    {"ascent", "Platforming: dash, glide, wall run, vault"},
});

/// Built into the program, so that nothing is looked for in a checkout.
std::span<const EmbeddedFile> templateFiles();

/// Makes a project in a new or existing folder. Throws FileError, having written nothing, if a file is in the way.
void createProject(const std::filesystem::path& folder, std::string_view templateName);

} // namespace stirrup
