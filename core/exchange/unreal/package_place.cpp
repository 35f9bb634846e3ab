#include "core/exchange/unreal/package_place.h"

#include "core/assets/files.h"
#include "core/assets/names.h"

#include <algorithm>
#include <optional>

namespace stirrup {

namespace {

/// By the descriptor beside a Content folder. Empty if there is none.
std::string mountOfContent(const std::filesystem::path& content) {
    std::error_code error;
    std::string mount;
    for (std::filesystem::directory_iterator entry(content.parent_path(), error);
         !error && entry != std::filesystem::directory_iterator(); entry.increment(error)) {
        const std::string extension = foldName(toUtf8(entry->path().extension()));
        if (extension == ".uproject")
            return "/Game";
        if (extension == ".uplugin")
            mount = '/' + toUtf8(entry->path().stem());
    }
    return mount;
}

} // namespace

PackagePlace placeOfPackage(const std::filesystem::path& file, const std::string& statedPath) {
    const std::string statedMount = statedPath.substr(0, statedPath.size() - withinMount(statedPath).size());
    std::string inner = '/' + toUtf8(file.stem());
    std::optional<PackagePlace> likeliest;
    // A game can have a folder of its own that is named Content.
    for (auto folder = normalPath(absolutePath(file)).parent_path(); folder.has_relative_path();
         folder = folder.parent_path()) {
        if (sameName(toUtf8(folder.filename()), "Content")) {
            if (const std::string mount = mountOfContent(folder); !mount.empty())
                return {mount + inner, PackagePlace::Sure::whole, statedPath};
            if (!likeliest || inner == withinMount(statedPath))
                likeliest = {(statedMount.empty() ? "/Game" : statedMount) + inner, PackagePlace::Sure::withinMount,
                             statedPath};
        }
        inner.insert(0, '/' + toUtf8(folder.filename()));
    }
    if (likeliest)
        return *likeliest;
    return {statedPath.empty() ? "/Game/" + toUtf8(file.stem()) : statedPath, PackagePlace::Sure::nothing, statedPath};
}

std::string_view withinMount(std::string_view package) {
    return package.substr(std::min(package.find('/', 1), package.size()));
}

} // namespace stirrup
