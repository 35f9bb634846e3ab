#include "core/input/input_checks.h"

#include "core/assets/names.h"
#include "core/assets/pointer.h"

#include <fmt/format.h>

#include <set>

namespace stirrup {
namespace {

struct ChordSite {
    const std::string* asset;
    std::string pointer;
    int owner; ///< The action that it gates.
    int named;
};

std::vector<ChordSite> findChords(const InputDefinitions& definitions) {
    std::vector<ChordSite> sites;
    const auto search = [&](const std::string& asset, int mapping, int owner, const std::vector<Trigger>& stack) {
        for (int i = 0; i < std::ssize(stack); ++i)
            if (const auto* chord = std::get_if<ChordAction>(&stack[i]);
                chord && owner >= 0 && chord->action.index >= 0)
                sites.push_back(
                    {&asset,
                     (mapping >= 0 ? pointer::child("/mappings", mapping) : "") + pointer::child("/triggers", i), owner,
                     chord->action.index});
    };
    for (int action = 0; action < std::ssize(definitions.actions); ++action)
        search(definitions.actions[action].name, -1, action, definitions.actions[action]->triggers);
    for (const auto& context : definitions.contexts)
        for (int i = 0; i < std::ssize(context->mappings); ++i)
            search(context.name, i, context->mappings[i].action.index, context->mappings[i].triggers);
    return sites;
}

/// A chord on a chord's action would need an order among chords, and could be circular.
/// Both assets get the error, since either may be the one that was just edited.
void checkChords(const InputDefinitions& definitions, Diagnostics& diagnostics) {
    const std::vector<ChordSite> sites = findChords(definitions);
    std::map<int, const ChordSite*> gating;
    std::map<int, const ChordSite*> naming;
    for (const ChordSite& site : sites) {
        gating.emplace(site.owner, &site);
        naming.emplace(site.named, &site);
    }
    const auto report = [&](const ChordSite& site, std::string_view problem, int action, const ChordSite& other) {
        diagnostics.push_back(
            {Severity::error, "chained-chord", *site.asset, site.pointer, 0,
             fmt::format(
                 "{} is a chord {} in {}. Chords cannot be chained: put both on the one mapping that needs them.",
                 pointer::describe(site.pointer),
                 fmt::format(fmt::runtime(problem), inQuotes(definitions.actions[action].name)), *other.asset)});
    };
    for (const ChordSite& site : sites) {
        if (naming.contains(site.owner))
            report(site, "on {}, which is named by a chord", site.owner, *naming[site.owner]);
        else if (gating.contains(site.named) && gating[site.named]->asset != site.asset)
            report(site, "that names {}, which has a chord of its own", site.named, *gating[site.named]);
    }
}

void checkRebindNames(const InputDefinitions& definitions, Diagnostics& diagnostics) {
    if (definitions.profiles.empty())
        return;
    std::set<std::string_view> names;
    for (const auto& action : definitions.actions)
        names.insert(action->rebindName);
    for (const auto& context : definitions.contexts)
        for (const Mapping& mapping : context->mappings)
            names.insert(mapping.rebindName);
    std::erase_if(names, [](std::string_view name) { return name.empty() || sameName(name, noRebindName); });
    const std::vector known(names.begin(), names.end());

    for (const auto& profile : definitions.profiles)
        for (const auto& entry : profile->keys)
            if (std::ranges::none_of(known, [&](std::string_view name) { return sameName(name, entry.first); }))
                diagnostics.push_back(
                    {Severity::warning, "unknown-rebind", profile.name, pointer::child("/keys", entry.first), 0,
                     fmt::format("no mapping or action has the rebindName {}, so it changes nothing.{}",
                                 inQuotes(entry.first), didYouMean(entry.first, known))});
}

} // namespace

Diagnostics checkAcrossAssets(const InputDefinitions& definitions) {
    Diagnostics diagnostics;
    checkChords(definitions, diagnostics);
    checkRebindNames(definitions, diagnostics);
    return diagnostics;
}

} // namespace stirrup
