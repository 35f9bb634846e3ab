#include "core/exchange/import_sources.h"

#include "core/assets/files.h"
#include "core/assets/json_reader.h"
#include "core/assets/names.h"
#include "core/exchange/unreal/enhanced_input.h"
#include "core/exchange/unreal/legacy_input.h"

#include <algorithm>

namespace stirrup {

namespace fs = std::filesystem;

namespace {

std::string extensionOf(const fs::path& file) {
    return foldName(toUtf8(file.extension()));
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
    for (fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied, error);
         !error && entry != fs::recursive_directory_iterator() && (!goesOn || goesOn(found.packages.size()));
         entry.increment(error)) {
        const std::string name = toUtf8(entry->path().filename());
        if (name.starts_with('.') || name == "Saved" || name == "Intermediate" || name == "DerivedDataCache")
            entry.disable_recursion_pending();
        else if (extensionOf(entry->path()) == ".uasset")
            found.packages.push_back(entry->path());
        else if (sameName(name, "DefaultInput.ini") && entry.depth() <= 1)
            found.ini = entry->path();
        else if (isSheet(entry->path()) && entry.depth() == 0)
            found.sheets.push_back(entry->path());
    }
    std::ranges::sort(found.sheets);
    std::ranges::sort(found.packages);
    return found;
}

ImportedInput readUnrealInput(const ImportSources& sources, const ImportProgress& goesOn) {
    ImportedInput input = importEnhancedInput(sources.packages, goesOn);
    if (sources.ini.empty() || !input.assets.empty())
        return input;
    try {
        ImportedInput legacy = importLegacyInput(readFile(sources.ini, mostBytesInFile), toUtf8(sources.ini));
        legacy.report.insert(legacy.report.end(), input.report.begin(), input.report.end());
        return legacy;
    } catch (const FileError& error) {
        input.report.push_back({Severity::error, "unreadable", toUtf8(sources.ini), {}, 0, error.what()});
        return input;
    }
}

} // namespace stirrup
