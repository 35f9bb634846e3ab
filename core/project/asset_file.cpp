#include "core/project/asset_file.h"

#include "core/assets/canonical.h"
#include "core/assets/files.h"
#include "core/assets/json_reader.h"
#include "core/assets/json_writer.h"
#include "core/assets/names.h"
#include "core/world/project_settings.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace stirrup {
namespace fs = std::filesystem;
namespace {

void report(AssetFile& file, Severity severity, std::string code, std::string pointer, int line, std::string message) {
    file.diagnostics.push_back({severity, std::move(code), file.path, std::move(pointer), line, std::move(message)});
}

bool isExport(const Json& tree, std::string_view type) {
    const bool isSchema = tree.find("$schema") && (type == "object" || type == "array" || tree.find("properties"));
    return isSchema || sameName(type, "bundle");
}

bool hasKnownVersion(AssetFile& file) {
    const Json* given = findMember(file.tree, "version");
    if (!given || given->isNull())
        return true;
    const double version = given->isNumber() ? given->number() : parseNumber(given->text()).value_or(0);
    if (version > formatVersion)
        report(
            file, Severity::error, "newer-version", "/version", given->line,
            fmt::format("the file has version {}, but this release reads up to version {}. Update Stirrup to open it.",
                        writeNumber(version), formatVersion));
    else if (version < 1 || version != std::floor(version))
        report(file, Severity::error, "bad-version", "/version", given->line,
               fmt::format("the version is {}, which has never existed. Set it to {}.",
                           writeJsonLine(*given).substr(0, 40), formatVersion));
    return !hasErrors(file.diagnostics);
}

/// Sets the file's type if it is an asset that can be used, and otherwise says why not.
void identify(AssetFile& file) {
    file.formerNames = formerNamesOf(file.tree);
    const bool isProjectFile = file.path == projectFileName;
    const Json* named = findMember(file.tree, "type");
    const AssetType* type = named ? findAssetType(named->text()) : nullptr;
    const bool isProject = type && type->name() == ProjectSettings::typeName;
    const int line = named ? named->line : 1;

    if (isProjectFile && !isProject) {
        report(file, Severity::error, "not-a-project", "/type", line,
               R"(this file must be a JSON object with "type": "project". Add or correct that field.)");
    } else if (!named || (!type && isExport(file.tree, named->text()))) {
        file.diagnostics.clear();
    } else if (!type) {
        std::vector<std::string_view> known;
        for (const AssetType& other : assetTypes())
            known.push_back(other.name());
        report(file, Severity::warning, "unknown-type", "/type", line,
               fmt::format("{} is not a type of asset that this release knows, so the file is left alone.{}",
                           named->isText() ? inQuotes(named->text()) : "its type", didYouMean(named->text(), known)));
    } else if (isProject && !isProjectFile) {
        report(file, Severity::warning, "second-project", "/type", line,
               "only the project.json at the top of the folder counts, so this one is left alone. Move it out.");
    } else if (!hasErrors(file.diagnostics) && hasKnownVersion(file)) {
        file.type = type;
    }
}

bool isAmongTakes(const std::string& path) {
    const size_t slash = path.find('/');
    return slash != std::string::npos && sameName(path.substr(0, slash), "takes");
}

/// Another tool's JSON is skipped in silence, but not where it would be taken for a test.
void reportIfAmongTakes(AssetFile& file) {
    if (file.type || hasErrors(file.diagnostics) || !isAmongTakes(file.path))
        return;
    if (findMember(file.tree, "expect") || findMember(file.tree, "events")) {
        file.diagnostics.clear();
        report(file, Severity::warning, "untyped-take", "/type", 1,
               R"(the file looks like a take, but is never played or tested. Give it "type": "take".)");
    } else if (file.diagnostics.empty()) {
        report(
            file, Severity::warning, "not-an-asset", "/type", 1,
            R"(the file is no asset, so it is never played or tested. Give it "type": "take", or move it out of takes/.)");
    }
}

void reportIfSkippedTake(FolderListing& listing, const std::string& path, std::string message) {
    if (isAmongTakes(path))
        listing.diagnostics.push_back({Severity::warning, "not-an-asset", path, {}, 0, std::move(message)});
}

bool mayBeAsset(const std::string& fileName) {
    const std::string folded = foldName(fileName);
    return folded.ends_with(".json") && !folded.ends_with(".bundle.json") && !folded.ends_with(".schema.json");
}

void listInto(FolderListing& listing, const fs::path& root, const std::string& folder) {
    std::error_code error;
    fs::directory_iterator entry(root / toPath(folder), error);
    for (; !error && entry != fs::directory_iterator() && listing.files.size() <= mostAssets; entry.increment(error)) {
        const std::string name = toUtf8(entry->path().filename());
        const std::string path = folder.empty() ? name : fmt::format("{}/{}", folder, name);
        std::error_code ignored;
        if (name.starts_with('.'))
            continue;
        if (!entry->is_directory(ignored)) {
            if (mayBeAsset(name))
                listing.files.push_back(path);
            else
                reportIfSkippedTake(listing, path,
                                    "the file is no asset, so it is never played or tested. A take's name ends in a "
                                    "plain .json: rename it, or move it out of takes/.");
        } else if (!isLink(entry->path())) { // A linked folder could lead back here.
            listing.folders.push_back(path);
            listInto(listing, root, path);
        } else {
            reportIfSkippedTake(listing, path + '/',
                                "a linked folder is not read, so its takes are never played or tested. Copy them in.");
        }
    }
    if (error)
        listing.diagnostics.push_back(
            {Severity::error,
             "unreadable",
             folder.empty() ? "." : folder,
             {},
             0,
             fmt::format("the folder cannot be read ({}). Check its name and permissions.", error.message())});
}

} // namespace

std::string AssetFile::name() const {
    const std::string_view fileName = std::string_view(path).substr(path.rfind('/') + 1);
    return std::string(trim(fileName.substr(0, fileName.rfind('.'))));
}

AssetFilePtr assetFileFromBytes(std::string path, std::string bytes) {
    ParsedJson parsed = parseJson(bytes);
    auto file = std::make_shared<AssetFile>(AssetFile{std::move(path), std::move(bytes), parsed.hadComments});
    file->diagnostics = std::move(parsed.diagnostics);
    for (Diagnostic& diagnostic : file->diagnostics)
        diagnostic.file = file->path;
    if (parsed.tree) {
        file->tree = std::move(*parsed.tree);
        identify(*file);
        reportIfAmongTakes(*file);
    }
    if (!file->type)
        file->tree = {};
    return file;
}

AssetFilePtr assetFileFromTree(std::string path, Json tree) {
    auto file = std::make_shared<AssetFile>(AssetFile{.path = std::move(path), .tree = std::move(tree)});
    identify(*file);
    return file;
}

AssetFilePtr readAssetFile(const fs::path& root, std::string path) {
    std::string bytes;
    try {
        bytes = readFile(root / toPath(path), mostBytesInFile);
    } catch (const FileError& error) {
        auto file = std::make_shared<AssetFile>(AssetFile{std::move(path)});
        report(*file, Severity::error, "unreadable", {}, 0, error.what());
        return file;
    }
    return assetFileFromBytes(std::move(path), std::move(bytes));
}

std::optional<fs::path> projectFolderAt(const fs::path& path) {
    std::error_code ignored;
    if (is_directory(path, ignored))
        return path;
    if (path.filename() == projectFileName && exists(path, ignored))
        return absolutePath(path).parent_path();
    return std::nullopt;
}

FolderListing listProjectFolder(const fs::path& root) {
    FolderListing listing;
    listInto(listing, root, {});
    if (listing.files.size() > mostAssets) {
        listing.files = {std::string(projectFileName)};
        listing.diagnostics.push_back({Severity::error,
                                       "too-many-assets",
                                       std::string(projectFileName),
                                       {},
                                       0,
                                       "the folder holds more than 100,000 JSON files, the limit. Move other data out "
                                       "of the project, or into a folder whose name starts with a dot."});
    }
    std::ranges::sort(listing.files);
    std::ranges::stable_sort(listing.diagnostics, {}, &Diagnostic::file);
    return listing;
}

std::string placeForOriginal(const fs::path& root, const AssetFile& file) {
    std::string copy = ".stirrup/originals/" + file.path;
    for (int number = 2; stampOf(root / toPath(copy)); ++number)
        copy = fmt::format(".stirrup/originals/{}.{}", file.path, number);
    return copy;
}

bool losesOriginal(const AssetFile* onDisk, const std::optional<std::string>& text) {
    if (!onDisk || !onDisk->bytes || onDisk->bytes == text)
        return false;
    return onDisk->hadComments || std::ranges::count(onDisk->diagnostics, "encoding", &Diagnostic::code) > 0;
}

} // namespace stirrup
