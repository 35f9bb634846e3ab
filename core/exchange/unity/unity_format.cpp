#include "core/exchange/unity/unity_format.h"

#include "core/assets/embedded_file.h"
#include "core/assets/files.h"
#include "core/assets/json_reader.h"
#include "core/assets/names.h"
#include "core/exchange/runtime/game_files.h"
#include "core/exchange/unity/unity_input.h"
#include "core/project/bundle.h"

#include <algorithm>

namespace stirrup {

std::span<const EmbeddedFile> unityFiles();

namespace {

Export exportToUnity(const Project& project) {
    Export made{.libraryFolder = "Plugins/x86_64/"};
    addBundle(made, project, std::string(bundleFileName));
    for (const EmbeddedFile& file : unityFiles())
        made.files[std::string(file.path)] = file.bytes;
    addRuntimeLibrary(made, "libstirrup.so", "stirrup.dll");
    return made;
}

bool isInputActions(const std::filesystem::path& file) {
    return sameName(toUtf8(file.extension()), ".inputactions");
}

/// Of a whole project only Assets is searched: its packages have actions of their own.
FoundFiles findUnityActions(const std::filesystem::path& source, const ImportProgress& goesOn) {
    namespace fs = std::filesystem;
    std::error_code error;
    if (!is_directory(source, error))
        return isInputActions(source) ? FoundFiles{{source}} : FoundFiles{};
    const bool isProject = is_directory(source / "Assets", error);
    FoundFiles found{.folder = source, .isWholeGame = isProject || source.filename() == "Assets"};
    for (fs::recursive_directory_iterator entry(isProject ? source / "Assets" : source,
                                                fs::directory_options::skip_permission_denied, error);
         !error && entry != fs::recursive_directory_iterator() && (!goesOn || goesOn(found.files.size()));
         entry.increment(error)) {
        if (toUtf8(entry->path().filename()).starts_with('.'))
            entry.disable_recursion_pending();
        else if (isInputActions(entry->path()))
            found.files.push_back(entry->path());
    }
    std::ranges::sort(found.files);
    return found;
}

ImportedInput readUnityActions(const FoundFiles& found, const ImportProgress&) {
    ImportedInput input = unityInput();
    for (const std::filesystem::path& file : found.files) {
        try {
            addUnityActions(readFile(file, mostBytesInFile), toUtf8(file), input);
        } catch (const FileError& error) {
            input.report.push_back({Severity::error, "unreadable", toUtf8(file), {}, 0, error.what()});
        }
    }
    input.report.insert(input.report.end(), found.leftOut.begin(), found.leftOut.end());
    return input;
}

} // namespace

const Format unityFormat{
    .kind = ExportKind::unity,
    .holds = isInBundle,
    .holdsWhatIsNamed = true,
    .write = exportToUnity,
    .markFile = bundleFileName,
    .find = findUnityActions,
    .readInput = readUnityActions,
};

} // namespace stirrup
