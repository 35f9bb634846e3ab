#include "core/exchange/import_plan.h"

#include "core/assets/files.h"
#include "core/assets/names.h"
#include "core/assets/pointer.h"
#include "core/exchange/binding_guesses.h"
#include "core/exchange/counterparts.h"
#include "core/exchange/unreal/fingerprint.h"

#include <algorithm>
#include <fmt/core.h>

namespace stirrup {

namespace {

using Standing = ImportPlan::Standing;

/// Before a stand-in's fingerprint, so that the real action replaces it unasked.
constexpr std::string_view standInMark = "stand-in ";

/// What the engine knows nothing of: earlier names, waivers, and other tools' fields.
Json keepingOwnFields(Json tree, const Asset& existing) {
    for (const Json::Member& member : existing.canonical.tree.members())
        if ((member.name == "waive" || !existing.type->shape->findField(member.name)) && !tree.find(member.name))
            tree.set(member.name, member.value);
    return tree;
}

class Planner {
public:
    Planner(ImportedInput input, const Project& project)
        : input_(std::move(input)), project_(project), merged_(project),
          counterparts_(findCounterparts(input_, project)) {
        merged_.setAdviser(nullptr);
    }

    ImportPlan run() {
        plan_.report = std::move(input_.report);
        settleNames();
        for (size_t index = 0; index < input_.assets.size(); ++index)
            place(index);
        merged_.compile();
        for (size_t item = 0; item < plan_.items.size(); ++item)
            judge(plan_.items[item], input_.assets[sources_[item]]);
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
        ImportPlan::Item item{name, existing ? existing->file->path : fmt::format("input/{}.json", name), asset.source,
                              isSameType ? keepingOwnFields(asset.tree, *existing) : asset.tree};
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
        const Asset& incoming = *merged_.atPath(item.path);
        const std::string there = contentFingerprint(incoming, merged_);
        item.tree = incoming.canonical.tree;
        item.tree.set("importFingerprint", fmt::format("{}{}", source.isStandIn ? standInMark : "", there));
        if (item.tree.find("enginePath"))
            item.tree.set("engineFingerprint", exchangeFingerprint(incoming, merged_));
        if (const Asset* existing = project_.atPath(item.path)) {
            const std::string here = contentFingerprint(*existing, project_);
            const std::string& last = existing->canonical.tree["importFingerprint"].text();
            // After an export the two sides agree, but for what the engine cannot hold.
            const bool hasNews =
                there != last && exchangeFingerprint(*existing, project_) != item.tree["engineFingerprint"].text();
            item.standing = last == std::string(standInMark) + here             ? Standing::fresh
                            : here == there                                     ? Standing::same
                            : last.empty() || !isSamePackage(source, *existing) ? Standing::unrelated
                            : here == last                                      ? Standing::changedThere
                            : hasNews                                           ? Standing::changedOnBoth
                                                                                : Standing::changedHere;
        }
        item.isChosen = item.standing == Standing::fresh;
    }

    void proposeSettings() {
        const Asset* settings = merged_.atPath(std::string(projectFileName));
        if (settings && !settings->isReadable())
            return;
        const InputDefinitions& definitions = *merged_.definitions().input;
        for (const ImportedInput::Item& asset : input_.assets) {
            const std::string& name = names_.at(asset.name);
            const auto lacks = [&](std::string_view list, std::string_view key) {
                return !settings || std::ranges::none_of(settings->canonical.tree[list].items(),
                                                         [&](const Json& other) { return other[key].text() == name; });
            };
            if (findByName(definitions.contexts, name) >= 0 && lacks("contexts", "context"))
                plan_.contexts.emplace_back(Json::Object{{"context", name}});
            if (const int action = findByName(definitions.actions, name); action >= 0 && lacks("bindings", "action"))
                std::ranges::move(guessBindings(asset.name, definitions, action), std::back_inserter(plan_.bindings));
        }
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
                                        fmt::format("its package is not among the files. If Unreal has renamed it, "
                                                    "perhaps to {}, move its bindings to that and delete it.",
                                                    newcomer->second)});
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
        const bool isAgreed = item.standing == Standing::same &&
                              (isNews("importFingerprint") || isNews("engineFingerprint") || isNews("enginePath"));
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
