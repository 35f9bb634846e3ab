// The half of compiling that joins assets up. Each step visits only what an edit touches, unless a name has changed.
#include "core/input/input_checks.h"
#include "core/project/broken_files.h"
#include "core/project/cross_checks.h"
#include "core/project/link_rules.h"
#include "core/project/project.h"

#include <algorithm>
#include <utility>

namespace stirrup {

/// `changed` are those in which it differs from `old`, if there is one.
std::shared_ptr<const InputDefinitions> Project::collectInput(std::shared_ptr<const void> Asset::*version,
                                                              const InputDefinitions* old,
                                                              std::span<Asset* const> changed) const {
    auto input = std::make_shared<InputDefinitions>();
    const auto collect = [&](const Catalog::Entry& entry) {
        const auto into = [&]<class Type>(std::vector<Named<Type>>& list) {
            if (entry.type == Type::typeName && entry.index >= 0)
                placeAt(list, entry.index,
                        {entry.name, entry.formerNames,
                         std::static_pointer_cast<const Type>(assets_.at(entry.file).*version)});
        };
        into(input->actions);
        into(input->contexts);
        into(input->profiles);
    };
    if (old) {
        *input = {old->actions, old->contexts, old->profiles};
        for (const Asset* asset : changed)
            collect(*catalog_.find(asset->name));
    } else {
        std::ranges::for_each(catalog_.entries(), collect);
    }
    layOut(*input);
    return input;
}

void Project::linkInput(std::span<Asset* const> edited) {
    latestInput_ = collectInput(&Asset::latest_, haveNamesChanged_ ? nullptr : latestInput_.get(), edited);
    std::map<std::string, Diagnostics> byPath;
    Diagnostics across = checkAcrossAssets(*latestInput_);
    // A file that cannot be read may hold that rebind name.
    if (!across.empty() && hasUnreadable(*this, {InputAction::typeName, MappingContext::typeName}))
        std::erase_if(across, [](const Diagnostic& problem) { return problem.code == "unknown-rebind"; });
    for (const Diagnostic& diagnostic : across)
        byPath[catalog_.find(diagnostic.file)->file].push_back(diagnostic);
    for (const Asset* asset : edited)
        byPath.try_emplace(asset->file->path);
    for (const std::string& path : withDiagnostics_)
        if (const Asset& asset = assets_.at(path);
            isInput(asset) && (!asset.linkDiagnostics_.empty() || asset.running != asset.latest_))
            byPath.try_emplace(path);

    std::vector<Asset*> behind;
    for (auto& [path, found] : byPath) {
        Asset& asset = assets_.at(path);
        asset.linkDiagnostics_ = std::move(found);
        chooseRunning(asset);
        publish(asset);
        if (asset.running != asset.latest_)
            behind.push_back(&asset);
    }
    definitions_.input = behind.empty() ? latestInput_ : collectInput(&Asset::running, latestInput_.get(), behind);
}

void Project::listClips() {
    clips_.clearSources();
    for (auto& [path, asset] : assets_) {
        if (const auto folder = asset.as<ClipFolder>()) {
            asset.linkDiagnostics_.clear();
            clips_.addFolder(*folder, path, Checker(asset.linkDiagnostics_, ""));
            publish(asset);
        }
    }
    for (const auto& [path, asset] : assets_)
        if (const auto rider = asset.as<Rider>())
            clips_.addRider(*rider, asset.name, path);
}

void Project::linkGameplay(std::span<Asset* const> edited) {
    const auto changesClips = [&](const Asset* asset) {
        const auto rider = asset->as<Rider>();
        return asset->isOfType(ClipFolder::typeName) || (rider && !clips_.hasRider(*rider, asset->file->path));
    };
    if (std::exchange(haveFiguresChanged_, false) || haveNamesChanged_ || std::ranges::any_of(edited, changesClips)) {
        if (!isBundle_)
            listClips();
        definitions_.rules = linkRules(*this, *definitions_.rules);
    } else if (std::ranges::any_of(edited, [](const Asset* asset) { return isPartOfRules(*asset); }) ||
               haveAttributesChanged(*definitions_.rules, *definitions_.character)) {
        definitions_.rules = relinkRules(*this, *definitions_.rules, edited);
    }
}

/// What these checks find never decides which version runs, so they can come last.
void Project::checkAcross(std::span<Asset* const> edited, const Stage& oldStage) {
    std::set<std::string> due;
    for (const Asset* asset : edited) {
        due.insert(asset->file->path);
        const std::vector<std::string> needs = needsOf(*asset, catalog_);
        std::vector<std::string> either = dependents_.set(asset->file->path, needs);
        if (haveNamesChanged_ || !asksTables(*asset))
            continue;
        // What a table can sense depends on who asks it.
        either.insert(either.end(), needs.begin(), needs.end());
        for (const std::string& name : either)
            if (const Asset* table = named(name); table && table->isOfType(ConditionTable::typeName))
                due.insert(table->file->path);
    }
    for (const std::string& name : needsMetBy(edited, oldStage, *definitions_.stage))
        due.insert(dependents_.of(name).begin(), dependents_.of(name).end());

    for (const std::string& path : due) {
        Asset& asset = assets_.at(path);
        if (isInput(asset) || asset.isOfType(ClipFolder::typeName) || !asset.isReadable())
            continue;
        Diagnostics found = checkAgainstOthers(asset, *this);
        if (std::exchange(asset.linkDiagnostics_, found) != found)
            publish(asset);
    }
}

} // namespace stirrup
