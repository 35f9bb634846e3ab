#include "core/exchange/unreal/placement.h"

#include "core/assets/names.h"
#include "core/assets/utf8.h"
#include <fmt/format.h>
#include <utility>

namespace stirrup {

namespace {

constexpr std::string_view tableFolder = "/Game/Stirrup/Tables/";

std::string leafOf(const std::string& path) {
    return path.substr(path.rfind('/') + 1);
}

std::string folderOf(const std::string& path) {
    return path.substr(0, path.rfind('/') + 1);
}

std::string packageIn(const Asset& asset) {
    constexpr std::string_view forbidden = "\\:*?\"<>|' ,.&!~@#";
    std::string path(trim(asset.canonical.tree["enginePath"].text()));
    if (const size_t dot = path.rfind('.'); dot != std::string::npos && leafOf(path.substr(0, dot)) == &path[dot + 1])
        path.resize(dot);
    const bool isValid = path.starts_with('/') && !path.ends_with('/') && std::ranges::count(path, '/') >= 2 &&
                         path.find("//") == std::string::npos && path.find_first_of(forbidden) == std::string::npos &&
                         std::ranges::none_of(path, [](unsigned char c) { return c < ' '; });
    const std::string folded = foldName(path);
    return isValid && !folded.starts_with("/script/") && !folded.starts_with("/engine/") ? path : "";
}

std::string_view defaultFolderOf(const Asset& asset) {
    if (asset.isOfType("inputAction") || asset.isOfType("mappingContext"))
        return "/Game/Stirrup/Input/";
    return asset.isOfType("montage") ? "/Game/Stirrup/Animation/" : asset.isOfType("conditionTable") ? tableFolder : "";
}

class Placer {
public:
    Placer(const Project& project, Diagnostics& report) : project_(project), report_(report) {}

    Placements run(std::span<const SharedTable> sharedTables) {
        Placements placed;
        const auto placeShared = [&](bool thoseThatGiveWay) {
            for (const SharedTable& table : sharedTables)
                if (table.givesWay == thoseThatGiveWay)
                    placed.sharedTables[table.name].path = claimFree(std::string(tableFolder) + table.name);
        };
        placeShared(false);
        std::vector<const Asset*> assets;
        for (const auto& [file, asset] : project_.assets())
            if (!defaultFolderOf(asset).empty())
                assets.push_back(&asset);

        for (const Asset* asset : assets)
            placed.assets[asset->name].path = claimEnginePath(*asset);
        // A name that needs no change goes before one that would become the same.
        std::stable_partition(assets.begin(), assets.end(),
                              [](const Asset* one) { return toEngineName(one->name) == one->name; });
        for (const Asset* asset : assets)
            if (Placement& place = placed.assets[asset->name]; place.path.empty())
                place.path = claimDefaultPath(*asset);
        for (const Asset* asset : assets)
            if (!asset->isOfType("montage")) // The script does not own a montage, and so never moves one.
                followRenames(*asset, placed.assets[asset->name]);
        placeShared(true);
        return placed;
    }

private:
    void note(Severity severity, const Asset& asset, std::string code, std::string message) {
        report_.push_back({severity, std::move(code), asset.file->path, {}, 0, std::move(message)});
    }

    bool claim(const std::string& path) { return claimed_.insert(foldName(path)).second; }

    std::string claimFree(const std::string& wanted) {
        std::string path = wanted;
        for (int number = 2; !claim(path); ++number)
            path = fmt::format("{}_{}", wanted, number);
        return path;
    }

    std::string claimEnginePath(const Asset& asset) {
        if (asset.isOfType("montage")) // Several may stand for one of the engine's.
            if (std::string path = packageIn(asset); !path.empty())
                return path;
        std::string path = ownEnginePath(asset, project_);
        if (const std::string& given = asset.canonical.tree["enginePath"].text(); path.empty() && !given.empty())
            note(Severity::warning, asset, "bad-engine-path",
                 fmt::format("its enginePath {} is {}, and is ignored. Correct it or clear it.", inQuotes(given),
                             packageIn(asset).empty() ? "not a package such as /Game/Input/IA_Jump"
                                                      : "that of the asset that it was copied from"));
        if (!path.empty() && !claim(path))
            note(Severity::error, asset, "duplicate-engine-path",
                 fmt::format("another asset has the enginePath {} too. Clear one of them.", inQuotes(path)));
        return path;
    }

    std::string claimDefaultPath(const Asset& asset) {
        std::string path = claimFree(std::string(defaultFolderOf(asset)) + toEngineName(asset.name));
        if (leafOf(path) != asset.name)
            note(Severity::warning, asset, "renamed",
                 fmt::format("it is {} in Unreal, where its name is taken or cannot be an asset's.", path));
        return path;
    }

    void followRenames(const Asset& asset, Placement& place) {
        const std::vector<std::string> names = ownFormerNames(asset, project_);
        const std::string folder = folderOf(place.path);
        if (!ownEnginePath(asset, project_).empty() && leafOf(place.path) != asset.name) {
            // A package that never had the asset's name, as when an import had to number it, keeps its own.
            const std::string renamed = folder + toEngineName(asset.name);
            if (indexOfName(names, leafOf(place.path)) < 0 || !claim(renamed))
                return;
            place.formerPaths.push_back(std::exchange(place.path, renamed));
        }
        for (auto name = names.rbegin(); name != names.rend(); ++name)
            if (const std::string path = folder + toEngineName(*name); claim(path))
                place.formerPaths.push_back(path);
    }

    const Project& project_;
    Diagnostics& report_;
    std::set<std::string> claimed_;
};

} // namespace

std::string ownEnginePath(const Asset& asset, const Project& project) {
    const std::string path = packageIn(asset);
    const Asset* namesake = path.empty() ? nullptr : project.named(leafOf(path));
    return namesake && namesake->name != asset.name && packageIn(*namesake) == path ? "" : path;
}

std::vector<std::string> ownFormerNames(const Asset& asset, const Project& project) {
    std::vector<std::string> names = asset.file->formerNames;
    std::erase_if(names, [&](const std::string& name) {
        const Asset* owner = project.named(name);
        return owner && owner->name != asset.name;
    });
    return names;
}

std::string firstNameOf(const Asset& asset, const Project& project) {
    const std::vector<std::string> names = ownFormerNames(asset, project);
    return names.empty() ? asset.name : names.front();
}

std::string toEngineName(std::string_view name) {
    std::string result;
    while (!name.empty() && result.size() < 100) {
        const char32_t c = takeCharacter(name).value_or('_');
        const bool isPlain = (c >= '0' && c <= '9') || (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z') || c == '-';
        const bool isOtherLetter = c >= 0xC0 && c < 0xD800 && (c < 0x2000 || c > 0x3040);
        appendCharacter(result, isPlain || isOtherLetter ? c : '_');
    }
    return result.empty() || sameName(result, "None") ? result + '_' : result;
}

std::string Placement::objectPath() const {
    return path + '.' + leafOf(path);
}

Placements placeAssets(const Project& project, std::span<const SharedTable> sharedTables, Diagnostics& report) {
    return Placer(project, report).run(sharedTables);
}

} // namespace stirrup
