#include "core/exchange/unreal/unreal_format.h"

#include "core/assets/files.h"
#include "core/assets/json_reader.h"
#include "core/assets/names.h"
#include "core/exchange/counterparts.h"
#include "core/exchange/named_link.h"
#include "core/exchange/unreal/character_links.h"
#include "core/exchange/unreal/engine_form.h"
#include "core/exchange/unreal/fingerprint.h"
#include "core/exchange/unreal/legacy_input.h"
#include "core/exchange/unreal/montage_converter.h"
#include "core/exchange/unreal/package_import.h"
#include "core/exchange/unreal/package_place.h"
#include "core/exchange/unreal/placement.h"
#include "core/exchange/unreal/response_curves.h"
#include "core/exchange/unreal/unreal_export.h"
#include "core/gameplay/montage.h"

#include <algorithm>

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

/// The game's own lies highest, above those of its plugins and platforms. It goes after the packages.
void chooseIni(FoundFiles& found, std::vector<std::pair<int, fs::path>> byDepth) {
    if (byDepth.empty())
        return;
    std::ranges::sort(byDepth);
    found.files.push_back(byDepth.front().second);
    for (const auto& [depth, file] : std::span(byDepth).subspan(1))
        found.leaveOut(file, toUtf8(found.files.back()) + " is read");
}

FoundFiles findUnrealFiles(const fs::path& source, const ImportProgress& goesOn) {
    std::error_code error;
    if (extensionOf(source) == ".ini" || extensionOf(source) == ".uasset")
        return {{source}};
    if (extensionOf(source) != ".uproject" && !is_directory(source, error))
        return {};
    const fs::path folder = is_directory(source, error) ? source : absolutePath(source).parent_path();
    FoundFiles found;
    std::vector<std::pair<int, fs::path>> inis;
    bool isGame = isInContent(folder.filename());
    for (fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied, error);
         !error && entry != fs::recursive_directory_iterator() && (!goesOn || goesOn(found.files.size()));
         entry.increment(error)) {
        const std::string name = toUtf8(entry->path().filename());
        const std::string extension = extensionOf(entry->path());
        if (name.starts_with('.') || holdsBuildProducts(entry->path(), folder))
            entry.disable_recursion_pending();
        else if (extension == ".uasset")
            found.files.push_back(entry->path());
        else if (sameName(name, "DefaultInput.ini"))
            inis.emplace_back(entry.depth(), entry->path());
        else if (extension == ".uproject" || extension == ".uplugin" || name == "Content")
            isGame = isGame || entry.depth() == 0;
    }
    std::ranges::sort(found.files);
    chooseIni(found, std::move(inis));
    found.folder = folder;
    found.isWholeGame = isGame;
    return found;
}

ImportedInput readUnrealInput(const FoundFiles& found, const ImportProgress& goesOn) {
    const bool hasIni = !found.files.empty() && extensionOf(found.files.back()) == ".ini";
    ImportedInput input = importPackages(std::span(found.files).first(found.files.size() - (hasIni ? 1 : 0)), goesOn);
    input.report.insert(input.report.end(), found.leftOut.begin(), found.leftOut.end());
    if (!hasIni)
        return input;
    const fs::path& ini = found.files.back();
    std::string bytes;
    try {
        bytes = readFile(ini, mostBytesInFile);
    } catch (const FileError& error) {
        input.report.push_back({Severity::error, "unreadable", toUtf8(ini), {}, 0, error.what()});
        return input;
    }
    return importLegacyInput(bytes, toUtf8(ini), std::move(input));
}

std::string lastingIdOf(const Asset& asset, const Project& project) {
    const std::string id = exchangeIdOf(asset, project);
    return id.starts_with('/') ? std::string(withinMount(id)) : id;
}

Json sharedPartOfAsset(const Asset& asset) {
    const Json& content = asset.canonical.tree;
    if (asset.isOfType(Character::typeName))
        return sharedPartOfCharacter(content);
    if (asset.isOfType(Montage::typeName))
        return sharedPartOfMontage(content);
    return sharedPartOfInput(asset);
}

Json updatedAsset(const Asset& existing, Json incoming) {
    if (existing.isOfType(Character::typeName))
        return updatedCharacter(existing.canonical.tree, incoming);
    if (existing.isOfType(Montage::typeName))
        return updatedMontage(existing.canonical.tree, incoming);
    return updatedInput(existing, std::move(incoming));
}

Json mergedAsset(const Asset& existing, const Json& incoming) {
    return existing.isOfType(Character::typeName) ? mergedCharacter(existing.canonical.tree, incoming) : Json();
}

std::string fingerprintInEngine(const Asset& asset, const Project& project) {
    const std::string ofInput = exchangeFingerprint(asset, project);
    return ofInput.empty() ? contentFingerprint(asset, project, unrealLink) : ofInput;
}

std::string commandToApply(const fs::path& folder) {
    return "py \"" + toUtf8(normalPath(absolutePath(folder) / "import_stirrup.py")) + '"';
}

} // namespace

const Format unrealFormat{
    .kind = ExportKind::unreal,
    .holds = isExportedToUnreal,
    .write = exportToUnreal,
    .markFile = unrealDataFileName,
    .filesNamedIn = tableFilesIn,
    .commandToApply = commandToApply,
    .find = findUnrealFiles,
    .readInput = readUnrealInput,
};

const EngineLink unrealLink{
    .engine = "Unreal",
    .placeOf = ownEnginePath,
    .lastingPart = withinMount,
    .idOf = lastingIdOf,
    .fingerprintOf = fingerprintInEngine,
    .sharedPartOf = sharedPartOfAsset,
    .updated = updatedAsset,
    .merged = mergedAsset,
    .hasOtherNews = haveCurvesChanged,
};

} // namespace stirrup
