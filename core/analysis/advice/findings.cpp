#include "core/analysis/advice/findings.h"

#include "core/assets/names.h"
#include "core/assets/pointer.h"

#include <algorithm>

namespace stirrup {

Fix& Fix::set(const Site& site, std::string_view field, Json value) {
    edits.emplace_back(
        Json::Object{{"file", site.file}, {"pointer", site.pointer + std::string(field)}, {"value", std::move(value)}});
    return *this;
}

Findings::Findings(const Project& owner)
    : project(owner), input(*owner.definitions().input), bindings(owner.definitions().settings->bindings),
      mappingsOf(input.actions.size()) {
    for (int index = 0; index < std::ssize(input.mappingSlots); ++index)
        if (slot(index).action >= 0 && slot(index).context >= 0)
            mappingsOf[slot(index).action].push_back(index);
}

Site Findings::action(int index) const {
    return {project.catalog().find(input.actions[index].name)->file, "", &input.actions[index]->waive};
}

Site Findings::context(int index) const {
    return {project.catalog().find(input.contexts[index].name)->file, "", &input.contexts[index]->waive};
}

const Mapping& Findings::mappingAt(int index) const {
    return input.contexts[slot(index).context]->mappings[index - input.firstMapping[slot(index).context]];
}

Site Findings::mapping(int index) const {
    return {context(slot(index).context).file,
            pointer::child("/mappings", index - input.firstMapping[slot(index).context]), &mappingAt(index).waive};
}

Site Findings::binding(int index) const {
    return {std::string(projectFileName), pointer::child("/bindings", index), &bindings[index].waive};
}

const Json& Findings::treeAt(const Site& site, std::string_view field) const {
    static const Json none;
    const Asset* asset = project.atPath(site.file);
    const Json* tree = asset ? pointer::find(asset->canonical.tree, site.pointer + std::string(field)) : nullptr;
    return tree ? *tree : none;
}

void Findings::add(std::string_view code, std::span<const Site> sites, std::string_view field, std::string message,
                   const Fix& fix, Severity severity) {
    // An asset with an error runs an earlier version, whose places are not the file's.
    if (std::ranges::any_of(sites, [&](const Site& site) {
            return (site.waived && indexOfName(*site.waived, code) >= 0) || project.atPath(site.file)->hasErrors();
        }))
        return;
    const Site& site = sites.front();
    Fix waiver{"It is meant so"};
    if (const auto owner = std::ranges::find_if(sites, [](const Site& one) { return one.waived != nullptr; });
        owner != sites.end()) {
        Json::Array waived(owner->waived->begin(), owner->waived->end());
        waived.emplace_back(code);
        waiver.set(*owner, "/waive", waived);
    }
    Json::Object details;
    for (const auto& [name, one] : {std::pair("fix", fix), std::pair("waiver", waiver)})
        if (!one.edits.empty())
            details.push_back({name, Json::Object{{"label", one.label}, {"edits", one.edits}}});
    found.push_back({severity, std::string(code), site.file, site.pointer + std::string(field), 0, std::move(message),
                     std::move(details)});
}

void Findings::add(std::string_view code, std::initializer_list<int> mappings, std::string_view field,
                   std::string message, const Fix& fix, Severity severity) {
    std::vector<Site> sites;
    for (const int index : mappings)
        sites.insert(sites.end(), {mapping(index), context(slot(index).context), action(slot(index).action)});
    add(code, sites, field, std::move(message), fix, severity);
}

} // namespace stirrup
