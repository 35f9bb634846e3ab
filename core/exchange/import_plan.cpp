#include "core/exchange/import_plan.h"

#include "core/assets/files.h"
#include "core/assets/names.h"
#include "core/assets/pointer.h"
#include "core/exchange/unreal/fingerprint.h"

#include <algorithm>
#include <fmt/core.h>

namespace stirrup {

namespace {

using Standing = ImportPlan::Standing;

std::map<std::string, const Asset*> assetsByPackage(const Project& project) {
    std::map<std::string, const Asset*> assets;
    for (const auto& [path, asset] : project.assets())
        if (const std::string& package = asset.canonical.tree["enginePath"].text(); !package.empty())
            assets.emplace(package, &asset);
    return assets;
}

/// A duplicate has its original's package, so the name counts first.
const Asset* counterpartOf(const ImportedInput::Item& item, const Project& project,
                           const std::map<std::string, const Asset*>& byPackage) {
    const Asset* named = project.named(item.name);
    const Json& package = item.tree["enginePath"];
    if (named && (named->canonical.tree["enginePath"] == package ||
                  (package.isNull() && named->isOfType(item.tree["type"].text()))))
        return named;
    if (const auto found = byPackage.find(package.text());
        found != byPackage.end() && found->second->isOfType(item.tree["type"].text()))
        return found->second;
    return named && sameName(named->name, item.name) ? named : nullptr;
}

/// What the engine knows nothing of: earlier names, and other tools' fields.
Json keepingOwnFields(Json tree, const Asset& existing) {
    for (const Json::Member& member : existing.canonical.tree.members())
        if (!existing.type->shape->findField(member.name) && !tree.find(member.name))
            tree.set(member.name, member.value);
    return tree;
}

Json contentOf(const Asset& asset) {
    Json tree = asset.canonical.tree;
    tree.erase("engineFingerprint");
    return tree;
}

/// The fingerprint cannot tell, since an export leaves these out.
bool hasWhatTheEngineLacks(const Json& tree) {
    constexpr std::array<std::string_view, 4> own{Smooth::typeName, Clamp::typeName, CameraRelative::typeName,
                                                  ResponseCurveUser::typeName};
    return std::ranges::any_of(
               tree["modifiers"].items(),
               [&](const Json& modifier) { return std::ranges::count(own, modifier["type"].text()) > 0; }) ||
           std::ranges::any_of(tree["mappings"].items(), hasWhatTheEngineLacks);
}

Standing compare(const Asset& existing, const Project& project, const Asset& incoming, const std::string& there) {
    const std::string& last = existing.canonical.tree["engineFingerprint"].text();
    if (contentOf(existing) == contentOf(incoming))
        return Standing::same;
    if (last.empty() || existing.canonical.tree["enginePath"] != incoming.canonical.tree["enginePath"])
        return Standing::unrelated;
    const std::string here = exchangeFingerprint(existing, project);
    if (there == last || there == here)
        return Standing::changedHere;
    return here == last && !existing.hasErrors() && !hasWhatTheEngineLacks(existing.canonical.tree)
               ? Standing::changedThere
               : Standing::changedOnBoth;
}

void placeItems(ImportPlan& plan, ImportedInput& input, const Project& project) {
    const auto byPackage = assetsByPackage(project);
    for (ImportedInput::Item& asset : input.assets) {
        const Asset* existing = counterpartOf(asset, project, byPackage);
        const bool isSameType = existing && existing->isReadable() && existing->isOfType(asset.tree["type"].text());
        if (asset.isStandIn && isSameType)
            continue;
        if (asset.isStandIn)
            plan.report.push_back(
                {Severity::warning,
                 "stand-in",
                 asset.source,
                 {},
                 0,
                 fmt::format(
                     "it uses {}, which is not among the files, so a plain action stands in. Import that one too.",
                     inQuotes(asset.name))});
        ImportPlan::Item& item = plan.items.emplace_back();
        item = {existing ? existing->name : asset.name,
                existing ? existing->file->path : fmt::format("input/{}.json", asset.name), asset.source,
                isSameType ? keepingOwnFields(asset.tree, *existing) : asset.tree};
        if (!isSameType && (existing || stampOf(project.root() / toPath(item.path))))
            item.standing = Standing::inTheWay;
    }
}

void proposeSettings(ImportPlan& plan, const ImportedInput& input, const Project& merged) {
    const Asset* settings = merged.atPath(std::string(projectFileName));
    if (settings && !settings->isReadable())
        return;
    const auto lacks = [&](std::string_view list, std::string_view key, const std::string& name,
                           std::string_view type) {
        const Asset* asset = merged.named(name);
        return asset && asset->isOfType(type) &&
               (!settings || std::ranges::none_of(settings->canonical.tree[list].items(),
                                                  [&](const Json& other) { return other[key].text() == asset->name; }));
    };
    for (const ImportPlan::Item& item : plan.items)
        if (lacks("contexts", "context", item.name, MappingContext::typeName))
            plan.contexts.emplace_back(Json::Object{{"context", item.name}});
    for (const Json& binding : proposeBindings(input))
        if (lacks("bindings", "action", binding["action"].text(), InputAction::typeName))
            plan.bindings.push_back(binding);
}

} // namespace

ImportPlan planImport(ImportedInput input, const Project& project) {
    ImportPlan plan{.report = std::move(input.report)};
    placeItems(plan, input, project);

    Project merged = project;
    for (const ImportPlan::Item& item : plan.items)
        if (item.standing != Standing::inTheWay)
            merged.put(assetFileFromTree(item.path, item.tree));
    merged.compile();

    for (ImportPlan::Item& item : plan.items) {
        if (item.standing == Standing::inTheWay)
            continue;
        const Asset& incoming = *merged.atPath(item.path);
        const std::string fingerprint = exchangeFingerprint(incoming, merged);
        item.tree = incoming.canonical.tree;
        if (item.tree.find("enginePath"))
            item.tree.set("engineFingerprint", fingerprint);
        if (const Asset* existing = project.atPath(item.path))
            item.standing = compare(*existing, project, incoming, fingerprint);
        item.isChosen = item.standing == Standing::fresh;
    }
    proposeSettings(plan, input, merged);
    return plan;
}

std::map<std::string, Json> treesToWrite(const ImportPlan& plan, const Project& project) {
    std::map<std::string, Json> trees;
    for (const ImportPlan::Item& item : plan.items) {
        const Asset* existing = project.atPath(item.path);
        // Both sides agree, which makes this the last exchange.
        const bool isAgreed = item.standing == Standing::same &&
                              existing->canonical.tree["engineFingerprint"] != item.tree["engineFingerprint"];
        if (item.isChosen || isAgreed)
            trees[item.path] = item.tree;
    }
    const Asset* settings = project.atPath(std::string(projectFileName));
    if (settings ? plan.contexts.empty() && plan.bindings.empty() : trees.empty())
        return trees;
    Json& tree = trees[std::string(projectFileName)] =
        settings ? settings->canonical.tree : Json::Object{{"type", "project"}};
    std::ranges::copy(plan.contexts, std::back_inserter(pointer::make(tree, "/contexts").editItems()));
    std::ranges::copy(plan.bindings, std::back_inserter(pointer::make(tree, "/bindings").editItems()));
    return trees;
}

} // namespace stirrup
