#include "core/project/take_edits.h"

#include "core/assets/json_reader.h"
#include "core/assets/names.h"
#include "core/assets/pointer.h"

#include <algorithm>
#include <fmt/format.h>
#include <set>

namespace stirrup {

namespace {

Checker atEdit(const Checker& checker, size_t index) {
    return checker.inside(fmt::format("edits/{}", index));
}

bool isWellFormed(const TakeEdit& edit) {
    return edit.path.empty() || (edit.path.starts_with('/') && pointer::split(edit.path).size() < mostNesting);
}

/// Nothing can tell whether the list has been reordered since, so the designer is shown what the path means today.
void warnOfPosition(const Asset& asset, const Json& tree, const std::string& place, const Catalog& catalog,
                    Checker checker) {
    const std::string lasting = withSelectors(tree, place, catalog);
    checker.warning(
        "path", "edit-by-position",
        fmt::format(
            "it picks an item of {} by position, so it edits another once that list is reordered. {}", asset.name,
            lasting.empty() ? "Give that item a name, and write name=NAME in place of its number."
                            : fmt::format("Today it means \"{}\". If that is right, make it the path.", lasting)));
}

/// The edit that wrote the field, or a group or a list that holds it.
std::optional<size_t> editAtOrAbove(std::string field, const std::map<std::string, size_t>& lastAt) {
    for (; !field.empty(); field = pointer::parent(field))
        if (const auto edit = lastAt.find(field); edit != lastAt.end())
            return edit->second;
    return std::nullopt;
}

std::optional<size_t> editAtOrBelow(const std::string& field, const std::map<std::string, size_t>& lastAt) {
    for (const auto& [place, edit] : lastAt)
        if (pointer::contains(field, place))
            return edit;
    return std::nullopt;
}

/// Reports what is wrong with an asset only once it is edited, at the edit that is behind it.
void blameEdits(const Asset& asset, const Asset& edited, const std::map<std::string, size_t>& lastAt, bool mayAddAssets,
                const Checker& checker) {
    std::set<std::pair<std::string, std::string>> known;
    for (const Diagnostic& problem : asset.canonical.diagnostics)
        known.emplace(problem.code, problem.pointer);
    for (const Diagnostic& problem : edited.canonical.diagnostics) {
        if (known.contains({problem.code, problem.pointer}) || (problem.code == "missing-asset" && mayAddAssets))
            continue;
        const std::string message = fmt::format("in {}: {}", asset.name, problem.message);
        const auto idle = problem.code == "unknown-field" ? editAtOrBelow(problem.pointer, lastAt) : std::nullopt;
        const auto cause = editAtOrAbove(problem.pointer, lastAt);
        if (idle)
            atEdit(checker, *idle).error("path", "edit-does-not-fit", message);
        else if (cause && problem.severity == Severity::error)
            atEdit(checker, *cause).error("value", "edit-does-not-fit", message);
        else if (cause && problem.severity == Severity::warning)
            atEdit(checker, *cause).warning("value", "edit-does-not-fit", message);
    }
}

/// Applies one asset's edits, which are those at `own`.
void checkValues(const std::vector<TakeEdit>& edits, const std::vector<size_t>& own, const Asset& asset,
                 const Project& project, const Checker& checker) {
    Json tree = asset.canonical.tree;
    std::map<std::string, size_t> lastAt;
    std::set<std::string> positional; // A drag repeats one path on every tick.
    for (const size_t index : own) {
        const TakeEdit& edit = edits[index];
        if (const EditPlace place = findEditPlace(tree, edit.path, project.catalog()); !place.problem.empty())
            return reportLostEdit(edits, index, place, checker);
        else if (place.countsItems && positional.insert(edit.path).second)
            warnOfPosition(asset, tree, place.pointer, project.catalog(), atEdit(checker, index));
        lastAt[applyEdit(tree, edit, project.catalog()).pointer] = index;
    }
    if (lastAt.contains(""))
        return; // It is deleted or replaced, which only playing can check.
    const bool mayAddAssets = std::ranges::any_of(edits, [](const TakeEdit& edit) { return edit.path.empty(); });
    blameEdits(asset, project.compileAlone(assetFileFromTree(asset.file->path, std::move(tree))), lastAt, mayAddAssets,
               checker);
}

} // namespace

EditPlace applyEdit(Json& tree, const TakeEdit& edit, const Catalog& catalog) {
    EditPlace place = findEditPlace(tree, edit.path, catalog);
    if (!place.problem.empty())
        return place;
    if (edit.value.isNull() && !place.pointer.empty())
        pointer::erase(tree, place.pointer);
    else
        pointer::make(tree, place.pointer) = edit.value;
    return place;
}

void reportLostEdit(const std::vector<TakeEdit>& edits, size_t index, const EditPlace& place, const Checker& checker) {
    atEdit(checker, index)
        .error("path", "edit-does-not-fit",
               fmt::format("{} {}. Correct the path, or remove this edit.", edits[index].asset, place.problem));
}

bool addsNames(const std::vector<TakeEdit>& edits) {
    return std::ranges::any_of(edits, [](const TakeEdit& edit) {
        const bool addsRecords = edit.value.isObject() || std::ranges::any_of(edit.value.items(), &Json::isObject);
        const std::vector<std::string> steps = pointer::split(edit.path);
        return addsRecords || (!steps.empty() && (steps.back() == "name" || steps.back() == "key"));
    });
}

void checkEdits(const std::vector<TakeEdit>& edits, const Project& project, const Checker& checker) {
    std::map<std::string, std::vector<size_t>> byAsset;
    for (size_t i = 0; i < edits.size(); ++i) {
        const TakeEdit& edit = edits[i];
        const Asset* asset = project.named(edit.asset);
        const auto [own, isFirst] = byAsset.try_emplace(asset ? asset->name : edit.asset);
        Checker here = atEdit(checker, i);
        if (isFirst && !edit.path.empty() && !asset)
            here.error("asset", "missing-asset",
                       fmt::format("there is no asset named {}. Remove this edit.", inQuotes(edit.asset)));
        if (isWellFormed(edit))
            own->second.push_back(i);
        else
            here.error("path", "bad-path", "the path must lead to a field, as in \"/jumpZVelocity\".");
        if (i > 0 && edit.tick < edits[i - 1].tick)
            return here.error("tick", "events-out-of-order", "it comes before the edit above it. Put them in order.");
    }
    for (const auto& [name, own] : byAsset)
        if (const Asset* asset = project.named(name); asset && !asset->hasErrors() && !asset->isOfType(Take::typeName))
            checkValues(edits, own, *asset, project, checker);
}

} // namespace stirrup
