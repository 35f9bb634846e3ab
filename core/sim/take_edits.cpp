#include "core/sim/take_edits.h"

#include "core/assets/json_reader.h"
#include "core/assets/names.h"
#include "core/assets/pointer.h"

#include <algorithm>
#include <fmt/core.h>
#include <set>

namespace stirrup {

namespace {

/// Whether it names a place in the tree, or adds an item to the end of a list.
bool fits(const Json& tree, const std::string& path) {
    const Json* at = &tree;
    const auto tokens = pointer::split(path);
    for (const std::string& token : tokens) {
        if (const auto index = pointer::asIndex(token);
            index && (!at || !at->isArray() || *index >= std::ssize(at->items()) + (&token == &tokens.back())))
            return false;
        at = at ? pointer::find(*at, pointer::child("", token)) : nullptr;
    }
    return true;
}

Checker atEdit(Checker& checker, size_t index) {
    return checker.inside(fmt::format("edits/{}", index));
}

bool isWellFormed(const TakeEdit& edit) {
    return edit.path.empty() || (edit.path.starts_with('/') && pointer::split(edit.path).size() < mostNesting);
}

/// Applies one asset's edits, and reports at each what is then wrong with its field.
void checkValues(const std::vector<TakeEdit>& edits, const std::string& name, const Project& project,
                 Checker& checker) {
    const Asset* asset = project.named(name);
    if (!asset || asset->isOfType(Take::typeName))
        return;
    Json tree = asset->canonical.tree;
    std::map<std::string, size_t> lastOfPath;
    for (size_t i = 0; i < edits.size(); ++i) {
        if (edits[i].asset != name || !isWellFormed(edits[i]))
            continue;
        if (edits[i].path.empty())
            return;
        if (!applyEdit(tree, edits[i]))
            return atEdit(checker, i)
                .warning("path", "edit-does-not-fit",
                         fmt::format("{} has nothing at {}, so this edit is skipped. Correct the path, or remove it.",
                                     name, edits[i].path));
        lastOfPath[edits[i].path] = i;
    }
    const Asset edited = project.compileAlone(assetFileFromTree(asset->file->path, std::move(tree)));
    for (const Diagnostic& problem : edited.canonical.diagnostics)
        if (const auto edit = lastOfPath.find(problem.pointer);
            edit != lastOfPath.end() && !(problem.code == "missing-asset" && addsNames(edits)))
            atEdit(checker, edit->second)
                .warning("value", "edit-does-not-fit", fmt::format("in {}: {}", name, problem.message));
}

} // namespace

bool applyEdit(Json& tree, const TakeEdit& edit) {
    if (edit.path.empty())
        tree = edit.value;
    else if (edit.value.isNull())
        pointer::erase(tree, edit.path);
    else if (tree.isObject() && fits(tree, edit.path))
        pointer::make(tree, edit.path) = edit.value;
    else
        return false;
    return true;
}

bool addsNames(const std::vector<TakeEdit>& edits) {
    return std::ranges::any_of(edits, [](const TakeEdit& edit) {
        return edit.path.empty() || edit.path.ends_with("/name") || edit.path == "/objects" || edit.path == "/sections";
    });
}

void checkEdits(const std::vector<TakeEdit>& edits, const Project& project, Checker checker) {
    std::set<std::string> known;
    for (size_t i = 0; i < edits.size(); ++i) {
        const TakeEdit& edit = edits[i];
        Checker here = atEdit(checker, i);
        if (known.insert(edit.asset).second && !edit.path.empty() && !project.named(edit.asset))
            here.error("asset", "missing-asset",
                       fmt::format("there is no asset named {}. Remove this edit.", inQuotes(edit.asset)));
        if (!isWellFormed(edit))
            here.error("path", "bad-path", "the path must lead to a field, as in \"/jumpZVelocity\".");
        if (i > 0 && edit.tick < edits[i - 1].tick)
            return here.error("tick", "events-out-of-order", "it comes before the edit above it. Put them in order.");
    }
    for (const std::string& name : known)
        checkValues(edits, name, project, checker);
}

} // namespace stirrup
