#include "core/exchange/unreal/enhanced_input.h"

#include "core/assets/json_reader.h"
#include "core/assets/names.h"
#include "core/exchange/unreal/input_converter.h"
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
bool mayHoldInput(const fs::path& file) {
    std::string start;
    try {
        start = readStart(file, size_t{256} << 10);
    } catch (const FileError&) {
        return true;
    }
    const auto has = [&](std::string_view name) { return start.find(std::string(name) + '\0') != std::string::npos; };
    return has(enhancedInputPackage) && (has("InputAction") || has("InputMappingContext")) &&
           !has("/Script/BlueprintGraph");
}

void readFileInto(std::vector<UnrealObject>& objects, const fs::path& file) {
    constexpr std::array<std::string_view, 2> wanted{enhancedInputPackage, "ObjectRedirector"};
    const Package package = readPackage([&](size_t count) { return readStart(file, count); }, wanted);
    std::string bytes;
    for (int reference = 1; reference <= std::ssize(package.exports); ++reference) {
        const Package::Export& entry = package.exportAt(reference);
        const std::string type = package.nameOf(entry.type);
        const bool isRedirector = type == "ObjectRedirector";
        if (!isRedirector && !(entry.isAsset && (type == "InputAction" || type == "InputMappingContext") &&
                               package.packageOf(entry.type) == enhancedInputPackage))
            continue;
        if (bytes.empty())
            bytes = readFile(file, mostBytesInFile);
        objects.push_back({entry.name, placeOfPackage(file, package.path), type, toUtf8(file),
                           (isRedirector ? readRedirection : readObject)(package, bytes, reference)});
    }
}

} // namespace

ImportedInput importEnhancedInput(std::span<const fs::path> files, const std::function<bool(size_t)>& goesOn) {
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
            if (mayHoldInput(files[i]))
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
             fmt::format("it names no input, and is skipped{}. Its tables cannot be read: {}",
                         names.size() > 1 ? fmt::format(" with {} more like it", names.size() - 1) : "", cause)});
    convertInput(std::move(objects), input);
    return input;
}

} // namespace stirrup
