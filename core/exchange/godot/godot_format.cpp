#include "core/exchange/godot/godot_format.h"

#include "core/assets/embedded_file.h"
#include "core/assets/files.h"
#include "core/assets/json_reader.h"
#include "core/assets/names.h"
#include "core/exchange/godot/godot_input.h"
#include "core/exchange/runtime/game_files.h"

namespace stirrup {

/// resources/godot, and the runtime's headers.
std::span<const EmbeddedFile> godotFiles();

namespace {

constexpr std::string_view addOnFolder = "addons/stirrup/";
constexpr std::string_view godotProjectFile = "project.godot";

Export exportToGodot(const Project& project) {
    const std::string addOn(addOnFolder);
    Export made{.libraryFolder = addOn + "bin/", .startsWithout = std::string(godotProjectFile)};
    addBundle(made, project, addOn + "project.bundle.json");
    for (const EmbeddedFile& file : godotFiles()) {
        const std::string path(file.path);
        if (file.folder == "include")
            made.files[(addOn + "source/include/").append(path)] = file.bytes;
        else
            (path.starts_with(addOn) ? made.files : made.starters)[path] = file.bytes;
    }
    made.files[addOn + "source/.gdignore"] = "";
    addRuntimeLibrary(made, "libstirrup.so.1", "libstirrup.dll");
    if (!addLibraries(made, {{"libstirrup_godot.so"}, {"libstirrup_godot.dll"}}))
        made.report.push_back({Severity::warning,
                               "no-extension",
                               made.libraryFolder,
                               {},
                               0,
                               "this Stirrup was built without Godot, so the add-on's extension must be built once. "
                               "In addons/stirrup/source, run: cmake -B build && cmake --build build"});
    return made;
}

FoundFiles findGodotProject(const std::filesystem::path& source, const ImportProgress&) {
    if (std::error_code error; !is_directory(source, error))
        return sameName(toUtf8(source.extension()), ".godot") ? FoundFiles{{source}} : FoundFiles{};
    if (!stampOf(source / godotProjectFile))
        return {};
    return {.files = {source / godotProjectFile}, .folder = source, .isWholeGame = true};
}

ImportedInput readGodotProject(const FoundFiles& found, const ImportProgress&) {
    const std::string file = toUtf8(found.files.front());
    try {
        ImportedInput input = importGodotInput(readFile(found.files.front(), mostBytesInFile), file);
        input.report.insert(input.report.end(), found.leftOut.begin(), found.leftOut.end());
        return input;
    } catch (const FileError& error) {
        ImportedInput nothing = importGodotInput({}, file);
        nothing.report = {{Severity::error, "unreadable", file, {}, 0, error.what()}};
        return nothing;
    }
}

} // namespace

const Format godotFormat{
    .kind = ExportKind::godot,
    .holds = isInBundle,
    .holdsWhatIsNamed = true,
    .write = exportToGodot,
    .markFile = "addons/stirrup/project.bundle.json",
    .find = findGodotProject,
    .readInput = readGodotProject,
};

} // namespace stirrup
