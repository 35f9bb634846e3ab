#include "core/exchange/unreal/package_import.h"

#include "core/assets/names.h"
#include "core/exchange/unreal/character_converter.h"
#include "core/exchange/unreal/engine_names.h"
#include "core/exchange/unreal/input_converter.h"
#include "core/exchange/unreal/montage_converter.h"
#include "core/exchange/unreal/package_place.h"
#include "core/exchange/unreal/properties.h"
#include "core/exchange/unreal/unreal_format.h"
#include <algorithm>
#include <array>
#include <fmt/format.h>
#include <fstream>
#include <map>

namespace stirrup {

namespace fs = std::filesystem;

namespace {

/// A Blueprint holds its graphs too.
constexpr size_t mostBytesInPackage = size_t{256} << 20;

std::string readStart(const fs::path& file, size_t count) {
    std::ifstream in(file, std::ios::binary);
    if (!in)
        throw FileError("it cannot be read. Check its permissions.");
    std::string bytes(count, '\0');
    in.read(bytes.data(), static_cast<std::streamsize>(count));
    bytes.resize(in.gcount());
    return bytes;
}

/// For a package whose tables cannot be read. In every layout its names come early, and as plain text.
bool mayMatter(const fs::path& file) {
    std::string start;
    try {
        start = readStart(file, size_t{256} << 10);
    } catch (const FileError&) {
        return true;
    }
    const auto has = [&](std::string_view name) { return start.find(std::string(name) + '\0') != std::string::npos; };
    if (has("CharMoveComp") || has("CompositeSections") || (has("AnimMontage") && has("SlotAnimTracks")))
        return true;
    return has(enhancedInputPackage) && (has("InputAction") || has("InputMappingContext")) &&
           !has("/Script/BlueprintGraph");
}

std::optional<UnrealObject::Kind> kindOfExport(const Package& package, int reference) {
    using enum UnrealObject::Kind;
    const Package::Export& entry = package.exportAt(reference);
    const std::string type = package.nameOf(entry.type);
    if (type == "ObjectRedirector")
        return redirector;
    if (!entry.isAsset)
        return std::nullopt;
    if (type == "AnimMontage")
        return montage;
    if (type == "Blueprint")
        return kindOfBlueprint(package, reference);
    if ((type == "InputAction" || type == "InputMappingContext") &&
        package.packageOf(entry.type) == enhancedInputPackage)
        return type == "InputAction" ? action : context;
    return std::nullopt;
}

Json readExport(UnrealObject::Kind kind, const Package& package, std::string_view bytes, int reference) {
    using enum UnrealObject::Kind;
    switch (kind) {
    case redirector: return readRedirection(package, bytes, reference);
    case montage: return readOwnProperties(package, bytes, reference);
    case character:
    case gameMode: return readBlueprint(package, bytes, reference);
    default: return readObject(package, bytes, reference);
    }
}

void readFileInto(std::vector<UnrealObject>& objects, const fs::path& file) {
    constexpr std::array<std::string_view, 6> wanted{
        enhancedInputPackage, "ObjectRedirector",           "AnimMontage",
        "CharMoveComp",       "CharacterMovementComponent", "DefaultPawnClass"};
    const Package package = readPackage([&](size_t count) { return readStart(file, count); }, wanted);
    std::string bytes;
    bool hasAsset = false;
    for (int reference = 1; reference <= std::ssize(package.exports); ++reference) {
        const Package::Export& entry = package.exportAt(reference);
        // A package has one asset. Taking each export for one would cost the square of their number.
        if (entry.isAsset && package.nameOf(entry.type) == "Blueprint" && std::exchange(hasAsset, true))
            continue;
        const auto kind = kindOfExport(package, reference);
        if (!kind)
            continue;
        if (bytes.empty())
            bytes = readFile(file, mostBytesInPackage);
        objects.push_back({entry.name, placeOfPackage(file, package.path), *kind, toUtf8(file),
                           readExport(*kind, package, bytes, reference)});
    }
}

void convertObjects(UnrealObjects objects, CurveFiles curves, ImportedInput& input) {
    std::vector<Json> trees(objects.size());
    convertInput(objects, curves, trees, input);
    convertCharacters(objects, trees, input);
    for (size_t index = 0; index < objects.size(); ++index)
        if (objects[index].kind == UnrealObject::Kind::montage)
            trees[index] = convertMontage(objects[index], input.report);
    objects.addAssets(std::move(trees), input);
}

} // namespace

ImportedInput importPackages(std::span<const fs::path> files, const std::function<bool(size_t)>& goesOn) {
    ImportedInput input;
    input.link = &unrealLink;
    std::vector<UnrealObject> objects;
    std::map<std::string, std::vector<std::string>> skipped; // By cause.
    for (size_t i = 0; i < files.size(); ++i) {
        const auto refuse = [&](const FileError& error) {
            input.report.push_back({Severity::error, "bad-package", toUtf8(files[i]), {}, 0, error.what()});
        };
        try {
            readFileInto(objects, files[i]);
        } catch (const OldPackage& error) {
            if (files.size() == 1)
                input.report.push_back({Severity::info, "skipped", toUtf8(files[i]), {}, 0, error.what()});
        } catch (const ForeignPackage& error) {
            if (mayMatter(files[i]))
                refuse(error);
            else
                skipped[error.what()].push_back(toUtf8(files[i]));
        } catch (const FileError& error) {
            refuse(error);
        }
        if (goesOn && !goesOn(i + 1))
            break;
    }
    for (const auto& [cause, names] : skipped)
        input.report.push_back(
            {Severity::info,
             "skipped",
             names.front(),
             {},
             0,
             fmt::format("it names no input, character or montage, and is skipped{}. Its tables cannot be read: {}",
                         names.size() > 1 ? fmt::format(" with {} more like it", names.size() - 1) : "", cause)});
    convertObjects(UnrealObjects(std::move(objects), input), CurveFiles(files), input);
    return input;
}

} // namespace stirrup
