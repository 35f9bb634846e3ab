#include "core/replay/playback.h"

#include "core/assets/files.h"
#include "core/assets/names.h"

#include <fmt/core.h>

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

FoundTake prepareTake(const Project& project, const Asset& asset) {
    std::vector<const Asset*> needed = project.dependenciesOf(asset);
    if (const Asset* settings = project.atPath(std::string(projectFileName)))
        for (const Asset* other : project.dependenciesOf(*settings))
            if (std::ranges::count(needed, other) == 0)
                needed.push_back(other);

    FoundTake found;
    for (const Asset* one : needed)
        found.diagnostics.insert(found.diagnostics.end(), one->canonical.diagnostics.begin(),
                                 one->canonical.diagnostics.end());
    if (!asset.isOfType(Take::typeName) && !asset.hasErrors())
        found.diagnostics.push_back({Severity::error, "not-a-take", asset.file->path, "/type", 1,
                                     R"(this file is not a take. A take has "type": "take".)"});
    if (!hasErrors(found.diagnostics))
        found.take = asset.as<Take>();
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
