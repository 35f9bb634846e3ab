#include "core/exchange/unreal/enhanced_input.h"

#include "core/assets/json_reader.h"
#include "core/assets/names.h"
#include "core/exchange/unreal/input_converter.h"
#include "core/exchange/unreal/properties.h"
#include <algorithm>
#include <fmt/format.h>
#include <fstream>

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

/// For a file that does not say. Content beside a plugin's descriptor is mounted under the plugin's name.
std::string packagePathOf(const fs::path& file) {
    std::error_code error;
    std::string path = toUtf8(file.stem());
    for (fs::path folder = absolute(file, error).parent_path(); folder.has_relative_path();
         folder = folder.parent_path()) {
        if (folder.filename() != "Content") {
            path.insert(0, toUtf8(folder.filename()) + '/');
            continue;
        }
        for (fs::directory_iterator entry(folder.parent_path(), error); !error && entry != fs::directory_iterator();
             entry.increment(error))
            if (entry->path().extension() == ".uplugin")
                return fmt::format("/{}/{}", toUtf8(entry->path().stem()), path);
        return "/Game/" + path;
    }
    return "/Game/" + toUtf8(file.stem());
}

void readFileInto(std::vector<UnrealObject>& objects, const fs::path& file) {
    const Package package = readPackage([&](size_t count) { return readStart(file, count); });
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
        objects.push_back({entry.name, package.path.empty() ? packagePathOf(file) : package.path, package.path.empty(),
                           type, toUtf8(file),
                           (isRedirector ? readRedirection : readObject)(package, bytes, reference)});
    }
}

} // namespace

ImportedInput importEnhancedInput(std::span<const fs::path> files, const std::function<bool(size_t)>& goesOn) {
    ImportedInput input;
    std::vector<UnrealObject> objects;
    for (size_t i = 0; i < files.size(); ++i) {
        try {
            readFileInto(objects, files[i]);
        } catch (const OldPackage& error) {
            if (files.size() == 1)
                input.report.push_back({Severity::error, "bad-package", toUtf8(files[i]), {}, 0, error.what()});
        } catch (const FileError& error) {
            input.report.push_back({Severity::error, "bad-package", toUtf8(files[i]), {}, 0, error.what()});
        }
        if (goesOn && !goesOn(i + 1))
            break;
    }
    convertInput(std::move(objects), input);
    return input;
}

} // namespace stirrup
