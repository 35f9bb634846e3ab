#include "core/exchange/import_plan.h"

#include "core/assets/absent_keys.h"
#include "core/assets/files.h"
#include "core/assets/json_writer.h"
#include "core/assets/names.h"
#include "core/exchange/counterparts.h"
#include "core/exchange/guessing/control_trials.h"
#include "core/exchange/guessing/playable_settings.h"
#include "core/gameplay/montage.h"

#include <algorithm>
#include <fmt/format.h>
#include <utility>

namespace stirrup {

namespace {

using Standing = ImportPlan::Standing;

/// Before a stand-in's fingerprint, so that the real action replaces it unasked.
constexpr std::string_view standInMark = "stand-in ";

std::string_view folderFor(const Json& tree) {
    if (tree["type"].text() == Character::typeName)
        return "characters";
    return tree["type"].text() == Montage::typeName ? "animation" : "input";
}

/// Why nothing may be added to a project.json, which would lose some of what it holds. Empty if it may.
std::string obstacleIn(const Asset& settings) {
    const Json& tree = settings.canonical.tree;
    const auto isList = [&](std::string_view name) { return tree[name].isNull() || tree[name].isArray(); };
    if (settings.isReadable() && !tree.isRejected && isList("contexts") && isList("bindings"))
        return {};
    const auto error = std::ranges::find(settings.canonical.diagnostics, Severity::error, &Diagnostic::severity);
    return error != settings.canonical.diagnostics.end() ? error->message : "it cannot be read.";
}

Json settingsTreeOf(const Project& project) {
    const Asset* settings = project.atPath(std::string(projectFileName));
    if (settings)
        return settings->canonical.tree;
    return Json::Object{{"type", "project"}};
}

class Planner {
public:
    Planner(ImportedInput input, const Project& project)
        : input_(std::move(input)), project_(project), merged_(project),
          counterparts_(findCounterparts(input_, project)) {
        merged_.setAdviser(nullptr);
    }

    ImportPlan run() {
        plan_.engine = input_.link->engine;
        plan_.report = std::move(input_.report);
        settleNames();
        for (size_t index = 0; index < input_.assets.size(); ++index)
            place(index);
        merged_.compile();
        for (size_t item = 0; item < plan_.items.size(); ++item)
            judge(plan_.items[item], input_.assets[sources_[item]]);
        reportKeys();
        proposeSettings();
        reportVanished();
        return std::move(plan_);
    }

private:
    /// An asset that the project has keeps the name that it has there, and what refers to it follows.
    void settleNames() {
        for (size_t index = 0; index < input_.assets.size(); ++index) {
            const std::string& given = input_.assets[index].name;
            std::string name = counterparts_[index] ? counterparts_[index]->name : given;
            while (!counterparts_[index] && project_.named(name) && sameName(project_.named(name)->name, name))
                name = input_.claimName(given);
            names_[given] = name;
        }
        for (ImportedInput::Item& asset : input_.assets)
            renameActions(asset.tree,
                          [&](const std::string& name) { return names_.contains(name) ? names_.at(name) : name; });
    }

    void place(size_t index) {
        const ImportedInput::Item& asset = input_.assets[index];
        const Asset* existing = counterparts_[index];
        const bool isSameType = existing && existing->isReadable() && existing->isOfType(asset.tree["type"].text());
        if (asset.isStandIn && isSameType)
            return;
        if (asset.isStandIn)
            plan_.report.push_back(
                {Severity::warning,
                 "stand-in",
                 asset.source,
                 {},
                 0,
                 fmt::format(
                     "it uses {}, which is not among the files, so a plain action stands in. Import that one too.",
                     inQuotes(asset.name))});
        const std::string& name = names_.at(asset.name);
        ImportPlan::Item item{name,
                              existing ? existing->file->path : fmt::format("{}/{}.json", folderFor(asset.tree), name),
                              asset.source, isSameType ? input_.link->updated(*existing, asset.tree) : asset.tree};
        if (!isSameType && (existing || stampOf(project_.root() / toPath(item.path))))
            item.standing = Standing::inTheWay;
        else
            merged_.put(assetFileFromTree(item.path, item.tree));
        plan_.items.push_back(std::move(item));
        sources_.push_back(index);
    }

    void judge(ImportPlan::Item& item, const ImportedInput::Item& source) const {
        if (item.standing == Standing::inTheWay)
            return;
        const EngineLink& link = *input_.link;
        const Asset& incoming = *merged_.atPath(item.path);
        const std::string there = contentFingerprint(incoming, merged_, link);
        item.tree = incoming.canonical.tree;
        item.tree.set("importFingerprint", fmt::format("{}{}", source.isStandIn ? standInMark : "", there));
        if (item.tree.find("enginePath"))
            item.tree.set("engineFingerprint", link.fingerprintOf(incoming, merged_));
        if (const Asset* existing = project_.atPath(item.path))
            item.standing = standingOf(*existing, source, there, item.tree["engineFingerprint"].text());
        item.isChosen = item.standing == Standing::fresh;
        if (item.standing == Standing::changedOnBoth && link.merged)
            tryToMerge(item, source);
    }

    void tryToMerge(ImportPlan::Item& item, const ImportedInput::Item& source) const {
        Json merged = input_.link->merged(*project_.atPath(item.path), source.tree);
        if (merged.isNull())
            return;
        for (const char* field : {"importFingerprint", "engineFingerprint"})
            merged.set(field, item.tree[field]);
        item.unmerged = std::exchange(item.tree, std::move(merged));
        item.standing = Standing::changedThere;
    }

    /// `there` is the fingerprint of what comes in, and `inEngine` that of what the engine holds.
    Standing standingOf(const Asset& existing, const ImportedInput::Item& source, const std::string& there,
                        const std::string& inEngine) const {
        const EngineLink& link = *input_.link;
        const std::string here = contentFingerprint(existing, project_, link);
        const std::string& last = existing.canonical.tree["importFingerprint"].text();
        if (last == std::string(standInMark) + here)
            return Standing::fresh;
        if (here == there)
            return Standing::same;
        if (last.empty() || !isSamePackage(source, existing, link))
            return Standing::unrelated;
        if (here == last)
            return Standing::changedThere;
        // After an export the two sides agree, but for what the engine cannot hold.
        const bool differs = link.fingerprintOf(existing, project_) != inEngine ||
                             (link.hasOtherNews && link.hasOtherNews(existing.canonical.tree, source.tree));
        const bool hasNews = there != last && differs;
        return hasNews ? Standing::changedOnBoth : Standing::changedHere;
    }

    /// One note for all the keys that the preview cannot press.
    void reportKeys() {
        std::vector<std::string> keys;
        const ImportPlan::Item* first = nullptr;
        for (const ImportPlan::Item& item : plan_.items) {
            for (const Json& mapping : item.tree["mappings"].items()) {
                if (absentDeviceOf(mapping["key"].text())) {
                    keys.push_back(mapping["key"].text());
                    first = first ? first : &item;
                }
            }
        }
        if (first)
            plan_.report.push_back(
                {Severity::info, std::string(absentKeyCode), first->source, {}, 0, describeAbsentKeys(keys)});
    }

    void proposeSettings() {
        const Asset* existing = project_.atPath(std::string(projectFileName));
        if (const std::string obstacle = existing ? obstacleIn(*existing) : ""; !obstacle.empty()) {
            plan_.settingsReport.push_back({Severity::error,
                                            "settings-kept",
                                            existing->file->path,
                                            {},
                                            0,
                                            "it is left as it is, and gets no contexts or bindings: " + obstacle});
            return;
        }
        const Json settings = settingsTreeOf(project_);
        for (const Json::Member& setting : input_.settings.members())
            if (settings[setting.name] != setting.value)
                plan_.settings.set(setting.name, setting.value);
        proposePlayer();
        std::vector<Newcomer> newcomers;
        newcomers.reserve(input_.assets.size());
        for (const ImportedInput::Item& asset : input_.assets)
            if (!asset.isPartOfAnother)
                newcomers.push_back({names_.at(asset.name), asset.name, asset.isLegacy});
        PlayableSettings guessed = guessSettings(newcomers, settings, merged_);
        plan_.contexts = std::move(guessed.contexts);
        plan_.bindings = std::move(guessed.bindings);
        plan_.settingsReport = std::move(guessed.notes);
    }

    /// Unless the project plays one of the engine's already, which may be the designer's own choice.
    void proposePlayer() {
        if (input_.player.empty())
            return;
        const auto item = std::ranges::find(plan_.items, names_.at(input_.player), &ImportPlan::Item::name);
        const auto& current = project_.definitions().settings->character;
        const Asset* played = current.name.empty() ? nullptr : project_.named(current.name);
        if (item != plan_.items.end() && item->standing != Standing::inTheWay &&
            !(played && played->canonical.tree.find("enginePath")))
            plan_.settings.set("character", item->name);
    }

    /// A rename whose redirector has been cleaned up looks like one asset less, and another more.
    void reportVanished() {
        const auto placeOf = [](const Json& tree) {
            return std::pair(tree["type"].text(),
                             tree["enginePath"].text().substr(0, tree["enginePath"].text().rfind('/')));
        };
        std::map<std::pair<std::string, std::string>, std::string> newcomers;
        for (size_t index = 0; index < input_.assets.size(); ++index)
            if (const ImportedInput::Item& asset = input_.assets[index];
                !counterparts_[index] && !asset.isStandIn && asset.tree.find("enginePath"))
                newcomers.emplace(placeOf(asset.tree), asset.name);
        const std::set<const Asset*> matched(counterparts_.begin(), counterparts_.end());
        for (const auto& [path, asset] : project_.assets())
            if (const auto newcomer = newcomers.find(placeOf(asset.canonical.tree));
                newcomer != newcomers.end() && !matched.contains(&asset) && matched.size() > 1)
                plan_.report.push_back({Severity::warning,
                                        "vanished",
                                        path,
                                        {},
                                        0,
                                        fmt::format("its package is not among the files. If {} has renamed it, "
                                                    "perhaps to {}, move its bindings to that and delete it.",
                                                    input_.link->engine, newcomer->second)});
    }

    ImportedInput input_;
    const Project& project_;
    Project merged_; ///< With all that comes in.
    std::vector<const Asset*> counterparts_;
    std::map<std::string, std::string> names_; ///< From those in `input_` to those in the project.
    std::vector<size_t> sources_;              ///< For each of the plan's items, its place in `input_`.
    ImportPlan plan_;
};

} // namespace

ImportPlan planImport(ImportedInput input, const Project& project) {
    return Planner(std::move(input), project).run();
}

std::map<std::string, Json> treesToWrite(const ImportPlan& plan, const Project& project) {
    std::map<std::string, Json> trees;
    for (const ImportPlan::Item& item : plan.items) {
        const Asset* existing = project.atPath(item.path);
        // Both sides agree, which makes this the last exchange.
        const auto isNews = [&](const char* field) { return existing->canonical.tree[field] != item.tree[field]; };
        const bool isAgreed =
            item.standing == Standing::same && (isNews("importFingerprint") || isNews("engineFingerprint") ||
                                                isNews("enginePath") || isNews("engineValues"));
        if (item.isChosen || isAgreed)
            trees[item.path] = item.tree;
    }
    const Asset* settings = project.atPath(std::string(projectFileName));
    if (settings ? !plan.changesSettings() || !obstacleIn(*settings).empty() : trees.empty())
        return trees;
    Json& tree = trees[std::string(projectFileName)] =
        withEntries(settingsTreeOf(project), plan.contexts, plan.bindings);
    for (const Json::Member& setting : plan.settings.members())
        tree.set(setting.name, setting.value);
    return trees;
}

Diagnostics tryPlan(const ImportPlan& plan, Project project) {
    const auto isContext = [](const ImportPlan::Item& item) {
        return item.tree["type"].text() == MappingContext::typeName;
    };
    if (std::ranges::none_of(plan.items, isContext) || hasErrors(plan.settingsReport))
        return {};
    project.setAdviser(nullptr);
    for (auto& [path, tree] : treesToWrite(plan, project))
        project.put(assetFileFromTree(path, std::move(tree)));
    project.compile();
    return describeTrials(tryControls(project.definitions()));
}

std::string describeAdjustments(const Json& binding) {
    std::string text;
    if (binding["ignoreRelease"].boolean())
        text += ", but not on release";
    if (binding["swapAxes"].boolean())
        text += ", with X and Y swapped";
    if (binding.find("scale"))
        text += ", scaled by " + writeJsonLine(binding["scale"]);
    return text;
}

} // namespace stirrup
