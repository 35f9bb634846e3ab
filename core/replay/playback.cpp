#include "core/replay/playback.h"

#include "core/assets/files.h"
#include "core/assets/names.h"
#include "core/assets/pointer.h"

#include <algorithm>
#include <fmt/format.h>

namespace stirrup {

Playback::Playback(std::shared_ptr<const Take> take, const Project& project, std::optional<int> tickRate)
    : script_(std::move(take), project, tickRate) {
    static_cast<Moment&>(*this) = script_.start();
}

void Playback::prepareTick() {
    for (const TakeEvent& event : script_.cue(*this).events)
        apply(event);
}

void Playback::tick(const TickLog& log) {
    prepareTick();
    Moment::tick(log);
}

FoundTake prepareTake(const BrokenAssets& broken, const Asset& asset, const std::atomic<bool>* stop) {
    FoundTake found{.diagnostics = asset.canonical.diagnostics, .file = asset.file};
    if (!asset.isOfType(Take::typeName) && !asset.hasErrors())
        found.diagnostics.push_back({Severity::error, "not-a-take", asset.file->path, "/type", 1,
                                     R"(this file is not a take. A take has "type": "take".)"});
    if (!hasErrors(found.diagnostics))
        std::ranges::move(broken.inTheWayOf(asset, stop), std::back_inserter(found.diagnostics));
    if (hasErrors(found.diagnostics))
        return found;
    for (Diagnostic& problem : Script(asset.as<Take>(), broken.project()).rehearse()) {
        problem.file = asset.file->path;
        problem.line = pointer::lineOf(asset.canonical.tree, problem.pointer);
        found.diagnostics.push_back(std::move(problem));
    }
    if (!hasErrors(found.diagnostics))
        found.take = asset.as<Take>();
    return found;
}

FoundTake prepareTake(const Project& project, const Asset& asset) {
    FoundTake found = prepareTake(BrokenAssets(project), asset);
    std::set<const Asset*> seen{&asset};
    for (const Asset* root : {&asset, project.atPath(std::string(projectFileName))})
        for (const Asset* other : root ? project.dependenciesOf(*root) : std::vector<const Asset*>())
            if (seen.insert(other).second)
                std::ranges::copy_if(other->canonical.diagnostics, std::back_inserter(found.diagnostics),
                                     [](const Diagnostic& problem) { return problem.severity != Severity::error; });
    return found;
}

FoundTake findTake(const Project& project, const std::string& nameOrPath) {
    const Asset* named = project.named(nameOrPath);
    if (named && named->isOfType(Take::typeName))
        return prepareTake(project, *named);
    for (const std::filesystem::path& folder : {std::filesystem::path(), project.root()})
        if (std::error_code ignored; is_regular_file(folder / toPath(nameOrPath), ignored))
            return prepareTake(project, project.compileAlone(readAssetFile(folder, nameOrPath)));
    if (named)
        return prepareTake(project, *named);

    const std::string suggestion = didYouMean(nameOrPath, project.catalog().namesOfType(Take::typeName));
    return {.diagnostics = {{Severity::error,
                             "missing-asset",
                             nameOrPath,
                             {},
                             0,
                             fmt::format("there is no take or file named {}.{}", inQuotes(nameOrPath),
                                         project.isBundle()   ? " A bundle has no takes: give the path of one's file."
                                         : suggestion.empty() ? " Give a take's name or its path."
                                                              : suggestion)}},
            .exists = false};
}

} // namespace stirrup
