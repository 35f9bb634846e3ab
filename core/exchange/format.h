// All that the shared part of importing and exporting knows about a format. formats/ lists them.
#pragma once

#include "core/exchange/export.h"
#include "core/exchange/imported_input.h"
#include "core/project/project.h"

#include <filesystem>
#include <functional>

namespace stirrup {

/// Is told how many files have been found or read so far, and returns whether to go on.
using ImportProgress = std::function<bool(size_t count)>;

struct FoundFiles {
    std::vector<std::filesystem::path> files;
    /// Those that were found and are not to be read, each with the reason.
    Diagnostics leftOut;
    std::filesystem::path folder; ///< The one that was searched, if any.
    bool isWholeGame = false;     ///< Then a sheet in that folder is seldom a condition table.

    void leaveOut(const std::filesystem::path& file, std::string_view reason);
};

/// Any of its functions may be left out.
struct Format {
    // Exporting.
    std::optional<ExportKind> kind;
    /// Whether its export holds the assets of a type, which must then have no errors.
    bool (*holds)(std::string_view type) = nullptr;
    /// It also holds every asset that those name.
    bool holdsWhatIsNamed = false;
    Export (*write)(const Project&) = nullptr;
    /// The generated file by which a folder is known to hold such an export. None if designers edit its files.
    std::string_view markFile;
    /// The other files that may lie beside a mark file of this text.
    std::vector<std::string> (*filesNamedIn)(std::string_view markFile) = nullptr;
    /// For files that designers edit and import again: whether the one that is `there` would be exported as `own`.
    bool (*saysTheSame)(const std::string& path, const std::string& there, const std::string& own,
                        const Project&) = nullptr;
    /// What to paste into the engine's console, to apply the export in this folder.
    std::string (*commandToApply)(const std::filesystem::path& folder) = nullptr;

    // Importing.
    /// Its files in a folder, or the one file if that is of this format.
    FoundFiles (*find)(const std::filesystem::path& source, const ImportProgress&) = nullptr;
    ImportedInput (*readInput)(const FoundFiles&, const ImportProgress&) = nullptr;
};

std::string_view nameOf(ExportKind kind);

} // namespace stirrup
