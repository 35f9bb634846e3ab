#include "core/exchange/counterparts.h"

#include "core/assets/json_writer.h"
#include "core/assets/names.h"

#include <algorithm>
#include <fmt/format.h>
#include <xxhash.h>

namespace stirrup {

namespace {

const std::string& packageOf(const Json& tree) {
    return tree["enginePath"].text();
}

} // namespace

bool isSamePackage(const ImportedInput::Item& item, const Asset& asset, const EngineLink& link) {
    const std::string& package = packageOf(asset.canonical.tree);
    return link.lastingPart(package) == link.lastingPart(packageOf(item.tree)) ||
           std::ranges::count(item.formerPackages, package) > 0;
}

std::vector<const Asset*> findCounterparts(const ImportedInput& input, const Project& project) {
    std::map<std::string, const Asset*> byPackage;
    for (const auto& [path, asset] : project.assets())
        if (const std::string package = input.link->placeOf(asset, project); !package.empty())
            byPackage.emplace(package, &asset);

    std::vector<const Asset*> found(input.assets.size());
    std::set<const Asset*> taken{nullptr};
    const auto match = [&](auto candidateFor) {
        for (size_t i = 0; i < found.size(); ++i)
            if (const Asset* candidate = found[i] ? nullptr : candidateFor(input.assets[i]);
                taken.insert(candidate).second)
                found[i] = candidate;
    };
    const auto inPackage = [&](const ImportedInput::Item& item, const std::string& package) {
        const auto asset = byPackage.find(package);
        return asset != byPackage.end() && asset->second->isOfType(item.tree["type"].text()) ? asset->second : nullptr;
    };
    match([&](const ImportedInput::Item& item) { return inPackage(item, packageOf(item.tree)); });
    match([&](const ImportedInput::Item& item) -> const Asset* {
        for (const std::string& package : item.formerPackages)
            if (const Asset* asset = inPackage(item, package))
                return asset;
        return nullptr;
    });
    match([&](const ImportedInput::Item& item) {
        const Asset* named = project.named(item.name);
        return named && (sameName(named->name, item.name) || isSamePackage(item, *named, *input.link)) ? named
                                                                                                       : nullptr;
    });
    return found;
}

void renameActions(Json& tree, const std::function<std::string(const std::string&)>& rename) {
    if (tree.isArray())
        for (Json& item : tree.editItems())
            renameActions(item, rename);
    if (!tree.isObject() || tree["type"].text() == "custom")
        return;
    for (Json::Member& member : tree.editMembers()) {
        if ((member.name == "action" || member.name == "context") && member.value.isText())
            member.value = rename(member.value.text());
        else
            renameActions(member.value, rename);
    }
}

std::string contentFingerprint(const Asset& asset, const Project& project, const EngineLink& link) {
    Json content = link.sharedPartOf(asset);
    renameActions(content, [&](const std::string& name) {
        const Asset* action = project.named(name);
        return action ? link.idOf(*action, project) : name;
    });
    const std::string text = writeJsonLine(content);
    return fmt::format("{:016x}", XXH64(text.data(), text.size(), 0));
}

} // namespace stirrup
