#include "core/replay/take_needs.h"

#include "core/assets/pointer.h"
#include "core/project/broken_files.h"
#include "core/replay/take_usage.h"

#include <algorithm>
#include <fmt/format.h>

namespace stirrup {

namespace {

void addErrorsOf(const Asset& asset, Diagnostics& errors) {
    std::ranges::copy_if(asset.canonical.diagnostics, std::back_inserter(errors),
                         [](const Diagnostic& found) { return found.severity == Severity::error; });
}

/// States and edits name assets in plain text.
void gatherWords(const Json& value, std::set<std::string>& words) {
    if (value.isText())
        words.insert(value.text());
    for (const Json& item : value.items())
        gatherWords(item, words);
    for (const Json::Member& member : value.members()) {
        if (member.name == "actions")
            for (const Json::Member& action : member.value.members())
                words.insert(action.name);
        gatherWords(member.value, words);
    }
}

std::set<std::string> wordsIn(const Take& take) {
    std::set<std::string> words;
    const auto addState = [&](const Json& state) {
        // The rest is the level's own, and needed only as far as that is.
        for (const char* part : {"level", "players", "calledDrops"})
            gatherWords(state[part], words);
    };
    addState(take.start);
    for (const TakeEvent& event : take.events)
        addState(event.state);
    for (const TakeEdit& edit : take.edits) {
        words.insert(edit.asset);
        gatherWords(edit.value, words);
    }
    return words;
}

} // namespace

BrokenAssets::BrokenAssets(const Project& project) : project_(project) {
    std::vector<const Asset*> due;
    for (const auto& [path, asset] : project.assets()) {
        if (!asset.hasErrors() || asset.isOfType(Take::typeName))
            continue;
        due.push_back(&asset);
        leads_.try_emplace(&asset);
        if (mayBeOfType(asset, ClipFolder::typeName))
            brokenClips_.push_back(&asset);
    }
    if (due.empty())
        return;
    std::map<const Asset*, std::vector<Use>> users;
    for (const auto& [path, asset] : project.assets())
        if (!asset.isOfType(Take::typeName))
            for (Use& use : usesOf(asset))
                users[use.asset].push_back({std::move(use.pointer), &asset});
    for (size_t i = 0; i < due.size(); ++i) {
        for (const Use& user : users[due[i]]) {
            const auto [uses, isNew] = leads_.try_emplace(user.asset);
            uses->second.push_back({user.pointer, due[i]});
            if (isNew)
                due.push_back(user.asset);
        }
    }
}

/// What plays where none is named: the first by name. A file that cannot be read may be that one.
std::vector<const Asset*> BrokenAssets::firstOfType(std::string_view type) const {
    std::vector<const Asset*> candidates;
    for (const Catalog::Entry& entry : project_.catalog().entries()) {
        if (const Asset* asset = project_.atPath(entry.file); mayBeOfType(*asset, type))
            candidates.push_back(asset);
        if (entry.type == type)
            break;
    }
    return candidates;
}

std::vector<BrokenAssets::Use> BrokenAssets::usesOf(const Asset& asset) const {
    std::vector<Use> uses;
    const auto add = [&](const std::string& place, const std::string& name) {
        if (const Asset* used = project_.named(name))
            uses.push_back({place, used});
    };
    for (const Reference& reference : asset.canonical.references)
        add(reference.pointer, reference.name);
    if (const auto take = asset.latest<Take>())
        for (const std::string& word : wordsIn(*take))
            add("", word);
    const auto settings = asset.latest<ProjectSettings>();
    if (!settings)
        return uses;
    if (settings->weapon.name.empty() && settings->weapons.empty())
        for (const Asset* weapon : firstOfType(Weapon::typeName))
            uses.push_back({"/weapon", weapon});
    const std::vector<const Asset*> drops = firstOfType(AirDrop::typeName);
    for (size_t i = 0; i < settings->bindings.size(); ++i)
        if (settings->bindings[i].command == Command::callAirDrop && settings->bindings[i].airDrop.name.empty())
            for (const Asset* drop : drops)
                uses.push_back({fmt::format("/bindings/{}/airDrop", i), drop});
    return uses;
}

Diagnostics BrokenAssets::errorsReachedFrom(const Asset& take, const IsUsed& isUsed) const {
    std::vector<const Asset*> reached;
    std::set<const Asset*> seen;
    const auto reach = [&](const Asset* asset) {
        if (leads_.contains(asset) && seen.insert(asset).second)
            reached.push_back(asset);
    };
    reach(project_.atPath(std::string(projectFileName)));
    std::ranges::for_each(brokenClips_, reach);
    for (const Use& use : usesOf(take))
        reach(use.asset);

    Diagnostics errors;
    for (size_t next = 0; next < reached.size();) {
        const Asset& owner = *reached[next++];
        addErrorsOf(owner, errors);
        for (const Use& use : leads_.at(&owner))
            if (!seen.contains(use.asset) && isUsed(owner, use))
                reach(use.asset);
    }
    return errors;
}

Diagnostics BrokenAssets::inTheWayOf(const Asset& take, const std::atomic<bool>* stop) const {
    if (leads_.empty())
        return {};
    const auto errorsWith = [&](const TakeUsage& usage) {
        return errorsReachedFrom(
            take, [&](const Asset& owner, const Use& use) { return usage.needs(owner, use.pointer, *use.asset); });
    };
    TakeUsage usage(take.latest<Take>());
    if (Diagnostics certain = errorsWith(usage); !certain.empty())
        return certain;
    if (errorsReachedFrom(take, [](const Asset&, const Use&) { return true; }).empty())
        return {};
    usage.play(project_, stop);
    return errorsWith(usage);
}

Diagnostics BrokenAssets::inTheWayOfLevel(const std::string& level) const {
    Diagnostics errors;
    if (isLevelKnown(project_, level))
        return errors;
    if (const Asset* settings = project_.atPath(std::string(projectFileName)); settings && level.empty())
        addErrorsOf(*settings, errors);
    if (const Asset* asset = project_.named(level.empty() ? project_.definitions().settings->level.name : level))
        addErrorsOf(*asset, errors);
    return errors;
}

} // namespace stirrup
