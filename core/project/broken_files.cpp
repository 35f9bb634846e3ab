#include "core/project/broken_files.h"

#include <algorithm>

namespace stirrup {

namespace {

/// An asset's type is at its top, however the rest was mangled.
constexpr size_t bytesSearchedForType = 4096;

const AssetType* typeClaimedBy(const AssetFile& file) {
    std::string text = file.bytes ? file.bytes->substr(0, bytesSearchedForType) : "";
    std::erase_if(text, [](char c) { return static_cast<unsigned char>(c) <= ' '; }); // Also UTF-16's zeros.
    constexpr std::string_view lead = R"("type":")";
    for (size_t at = text.find(lead); at != std::string::npos; at = text.find(lead, at)) {
        at += lead.size();
        if (const AssetType* type = findAssetType(std::string_view(text).substr(at, text.find('"', at) - at)))
            return type;
    }
    return nullptr;
}

} // namespace

bool mayBeOfType(const Asset& asset, std::string_view type) {
    if (asset.type || !hasErrors(asset.file->diagnostics))
        return asset.isOfType(type);
    if (asset.file->path == projectFileName)
        return type == ProjectSettings::typeName;
    if (const AssetType* claimed = typeClaimedBy(*asset.file))
        return claimed->name() == type;
    return asset.file->path.starts_with(std::string(findAssetType(type)->folder) + '/');
}

bool hasBroken(const Project& project, std::string_view type) {
    return std::ranges::any_of(project.assets(), [&](const auto& entry) {
        return entry.second.hasErrors() && mayBeOfType(entry.second, type);
    });
}

bool hasUnreadable(const Project& project, std::initializer_list<std::string_view> types) {
    return std::ranges::any_of(project.assets(), [&](const auto& entry) {
        return !entry.second.isReadable() &&
               std::ranges::any_of(types, [&](std::string_view type) { return mayBeOfType(entry.second, type); });
    });
}

bool isLevelKnown(const Project& project, const std::string& level) {
    const Asset* settings = project.atPath(std::string(projectFileName));
    if (level.empty() && settings && (!settings->isReadable() || settings->canonical.tree["level"].isRejected))
        return false;
    const Asset* asset = project.named(level.empty() ? project.definitions().settings->level.name : level);
    return !asset || !asset->hasErrors();
}

} // namespace stirrup
