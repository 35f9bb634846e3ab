#include "core/exchange/formats/formats.h"

#include "core/exchange/godot/godot_format.h"
#include "core/exchange/runtime/runtime_formats.h"
#include "core/exchange/sheets/sheet_format.h"
#include "core/exchange/unity/unity_format.h"
#include "core/exchange/unreal/unreal_format.h"

#include <algorithm>
#include <utility>

namespace stirrup {

namespace {

constexpr std::array formats{&runtimeFormat, &godotFormat, &unrealFormat, &unityFormat, &sheetFormat, &schemasFormat};

} // namespace

const Format& formatOf(ExportKind kind) {
    return **std::ranges::find(formats, kind, &Format::kind);
}

ImportSources findSources(const std::filesystem::path& source, const ImportProgress& goesOn) {
    ImportSources sources;
    std::filesystem::path folder; // An engine's project file stands for its folder.
    for (const Format* format : formats) {
        FoundFiles found = format->readInput && !sources.engine ? format->find(source, goesOn) : FoundFiles();
        if (!found.folder.empty())
            folder = found.folder;
        if (!found.files.empty())
            sources = {format, std::move(found)};
    }
    if (sources.engine && folder.empty())
        return sources;
    sources.sheets = sheetFormat.find(folder.empty() ? source : folder, goesOn).files;
    if (sources.ofEngine.isWholeGame)
        for (const std::filesystem::path& sheet : std::exchange(sources.sheets, {}))
            sources.ofEngine.leaveOut(sheet, "a sheet in a game's project is seldom a condition table");
    return sources;
}

} // namespace stirrup
