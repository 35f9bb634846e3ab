#include "core/exchange/runtime/game_files.h"

#include "core/assets/files.h"
#include "core/assets/places.h"
#include "core/project/bundle.h"
#include "core/project/take.h"

#include <algorithm>
#include <fmt/format.h>

namespace stirrup {

namespace {

/// What the preview does without is missing from the game too, which whoever receives it should know.
void reportLeftOut(const Project& project, Diagnostics& report) {
    constexpr std::array<std::string_view, 5> codes{"bad-mesh", "bad-rider", "missing-clip", "unknown-type",
                                                    "unknown-key"};
    for (Diagnostic& diagnostic : project.diagnostics())
        if (const Asset* asset = project.atPath(diagnostic.file);
            std::ranges::count(codes, diagnostic.code) > 0 && !(asset && asset->isOfType(Take::typeName)))
            report.push_back(std::move(diagnostic));
}

void addToLibraries(Export& made, const std::filesystem::path& file, std::string_view name) {
    try {
        made.files[made.libraryFolder + std::string(name)] = readFile(file, SIZE_MAX);
    } catch (const FileError& cause) {
        made.report.push_back({Severity::error, "unreadable", toUtf8(file), {}, 0, cause.what()});
    }
}

} // namespace

bool isInBundle(std::string_view type) {
    return type != Take::typeName;
}

void addBundle(Export& made, const Project& project, const std::string& path) {
    made.files[path] = writeBundle(project);
    reportLeftOut(project, made.report);
    const auto count = std::ranges::count_if(project.assets(), [](const auto& entry) {
        return entry.second.isReadable() && !entry.second.isOfType(Take::typeName);
    });
    made.report.push_back({Severity::info,
                           "exact",
                           path,
                           {},
                           0,
                           fmt::format("exact: {} asset{}, with collision triangles and clips. Takes, notes, unknown "
                                       "fields and what is only drawn (riders' skins and HUD images) are left out.",
                                       count, count == 1 ? "" : "s")});
}

bool addLibraries(Export& made, std::initializer_list<LibraryFile> files) {
    bool hasAny = false;
    for (const LibraryFile& library : files) {
        for (const char* folder : {"../lib", "../" STIRRUP_LIBRARY_FOLDER, "."}) {
            if (const std::filesystem::path file = programPath().parent_path() / folder / library.installed;
                stampOf(file)) {
                addToLibraries(made, file, library.exported);
                hasAny = true;
                break;
            }
        }
    }
    return hasAny;
}

void addRuntimeLibrary(Export& made, std::string_view onLinux, std::string_view onWindows) {
    // The notices that must ship with the library and, in the portable folder, the libraries that it loads.
    std::error_code error;
    for (std::filesystem::directory_iterator entry(programPath().parent_path() / "../share/stirrup/runtime", error);
         !error && entry != std::filesystem::directory_iterator(); entry.increment(error))
        addToLibraries(made, entry->path(), toUtf8(entry->path().filename()));
    if (!addLibraries(made, {{"libstirrup.so.1", onLinux}, {"libstirrup.dll", onWindows}}))
        made.report.push_back({Severity::warning,
                               "no-library",
                               made.libraryFolder,
                               {},
                               0,
                               "the runtime library is not installed beside this program, so it is left out. Install "
                               "Stirrup again, or copy the library there."});
}

} // namespace stirrup
