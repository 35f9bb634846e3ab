#include "core/exchange/import_sources.h"

#include "core/assets/files.h"
#include "core/assets/json_reader.h"
#include "core/assets/names.h"
#include "core/exchange/unreal/enhanced_input.h"
#include "core/exchange/unreal/legacy_input.h"

#include <algorithm>
#include <fmt/core.h>

namespace stirrup {

namespace fs = std::filesystem;

namespace {

std::string extensionOf(const fs::path& file) {
    return foldName(toUtf8(file.extension()));
}

bool isInContent(const fs::path& path) {
    return std::ranges::any_of(path, [](const fs::path& part) { return sameName(toUtf8(part), "Content"); });
}

/// Inside Content, a folder of such a name is the game's own.
bool holdsBuildProducts(const fs::path& entry, const fs::path& source) {
    const std::string name = toUtf8(entry.filename());
    return (name == "Saved" || name == "Intermediate" || name == "DerivedDataCache") &&
           !isInContent(entry.lexically_relative(source.parent_path()));
}

void leaveOutSource(ImportSources& found, const fs::path& file, std::string_view reason) {
    found.leftOut.push_back({Severity::info,
                             "left-out",
                             toUtf8(file),
                             {},
                             0,
                             fmt::format("it is left out, since {}. To have it, import this file by itself.", reason)});
}

/// The game's own lies highest, above those of its plugins and platforms.
void chooseIni(ImportSources& found, std::vector<std::pair<int, fs::path>> byDepth) {
    std::ranges::sort(byDepth);
    for (const auto& [depth, file] : byDepth) {
        if (found.ini.empty())
            found.ini = file;
        else
            leaveOutSource(found, file, toUtf8(found.ini) + " is read");
    }
}

} // namespace

bool isSheet(const fs::path& file) {
    return extensionOf(file) == ".csv" || extensionOf(file) == ".tsv";
}

ImportSources findSources(const fs::path& source, const ImportProgress& goesOn) {
    ImportSources found;
    std::error_code error;
    if (extensionOf(source) == ".ini")
        return {{}, {}, source};
    if (extensionOf(source) == ".uasset")
        return {{}, {source}};
    if (extensionOf(source) != ".uproject" && !is_directory(source, error))
        return {{source}};
    const fs::path folder = is_directory(source, error) ? source : absolute(source, error).parent_path();
    std::vector<std::pair<int, fs::path>> inis;
    bool isGame = false;
    for (fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied, error);
         !error && entry != fs::recursive_directory_iterator() && (!goesOn || goesOn(found.packages.size()));
         entry.increment(error)) {
        const std::string name = toUtf8(entry->path().filename());
        if (name.starts_with('.') || holdsBuildProducts(entry->path(), folder))
            entry.disable_recursion_pending();
        else if (extensionOf(entry->path()) == ".uasset")
            found.packages.push_back(entry->path());
        else if (sameName(name, "DefaultInput.ini"))
            inis.emplace_back(entry.depth(), entry->path());
        else if (extensionOf(entry->path()) == ".uproject" || extensionOf(entry->path()) == ".uplugin" ||
                 name == "Content")
            isGame = isGame || entry.depth() == 0;
        else if (isSheet(entry->path()) && entry.depth() == 0)
            found.sheets.push_back(entry->path());
    }
    std::ranges::sort(found.sheets);
    std::ranges::sort(found.packages);
    chooseIni(found, std::move(inis));
    if (found.areUnreals() && (isGame || isInContent(folder.filename()))) {
        for (const fs::path& sheet : found.sheets)
            leaveOutSource(found, sheet, "a sheet in an Unreal project is seldom a condition table");
        found.sheets.clear();
    }
    return found;
}

ImportedInput readUnrealInput(const ImportSources& sources, const ImportProgress& goesOn) {
    ImportedInput input = importEnhancedInput(sources.packages, goesOn);
    input.report.insert(input.report.end(), sources.leftOut.begin(), sources.leftOut.end());
    if (sources.ini.empty())
        return input;
    std::string bytes;
    try {
        bytes = readFile(sources.ini, mostBytesInFile);
    } catch (const FileError& error) {
        input.report.push_back({Severity::error, "unreadable", toUtf8(sources.ini), {}, 0, error.what()});
        return input;
    }
    return importLegacyInput(bytes, toUtf8(sources.ini), std::move(input));
}

} // namespace stirrup
