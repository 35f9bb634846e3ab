#include "core/exchange/formats/formats.h"

#include "core/exchange/runtime/runtime_formats.h"
#include "core/exchange/sheets/sheet_format.h"
#include "core/exchange/unreal/unreal_format.h"

#include <algorithm>

namespace stirrup {

namespace {

constexpr std::array formats{&runtimeFormat, &unrealFormat, &sheetFormat, &schemasFormat};

} // namespace

const Format& formatOf(ExportKind kind) {
    return **std::ranges::find(formats, kind, &Format::kind);
}

ImportSources findSources(const std::filesystem::path& source, const ImportProgress& goesOn) {
    ImportSources sources;
    for (const Format* format : formats) {
        if (!format->readInput)
            continue;
        if (FoundFiles found = format->find(source, goesOn); !found.files.empty()) {
            sources = {format, std::move(found)};
            break;
        }
    }
    std::error_code ignored;
    if (FoundFiles& game = sources.ofEngine; !game.gameFolder.empty()) {
        for (const std::filesystem::path& sheet : sheetFormat.find(game.gameFolder, goesOn).files)
            game.leaveOut(sheet, "a sheet in a game's project is seldom a condition table");
    } else if (!sources.engine || is_directory(source, ignored)) {
        sources.sheets = sheetFormat.find(source, goesOn).files;
    }
    return sources;
}

} // namespace stirrup
