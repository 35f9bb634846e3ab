#include "core/replay/playback.h"

#include "core/assets/files.h"
#include "core/assets/names.h"

#include <fmt/core.h>

namespace stirrup {
namespace {

/// By name, not by index: assets can come and go while a take plays in the studio.
void apply(const TakeEvent& event, World& world, const InputDefinitions& definitions) {
    InputInstance& input = world.players[event.player].input;
    if (event.key)
        input.keys.set(*event.key, event.value.value);
    else if (event.paused)
        world.isPaused = *event.paused;
    else if (!event.toggle.empty())
        setToggle(world, event.toggle, event.to);
    else if (!event.action.name.empty())
        feedAction(input, findByName(definitions.actions, event.action.name), event.value.value);
    else if (!event.addContext.name.empty())
        addContext(input, definitions, findByName(definitions.contexts, event.addContext.name), event.priority,
                   event.ignoreHeldKeys);
    else
        removeContext(input, findByName(definitions.contexts, event.removeContext.name), event.ignoreHeldKeys);
}

} // namespace

Playback::Playback(std::shared_ptr<const Take> take) : take_(std::move(take)), length_(take_->length()) {
    for (const TakeEvent& event : take_->events)
        events_.push_back(&event);
    std::ranges::stable_sort(events_, {}, &TakeEvent::tick);
}

World Playback::makeWorld(const Definitions& definitions) const {
    World world = stirrup::makeWorld(definitions, take_->tickRate, take_->players);
    world.seed = take_->seed;
    return world;
}

void Playback::tick(World& world, const Definitions& definitions, StepLog* log) const {
    for (auto event = std::ranges::lower_bound(events_, world.ticksDone, std::less<>{}, &TakeEvent::tick);
         event != events_.end() && (*event)->tick == world.ticksDone; ++event)
        apply(**event, world, *definitions.input);
    stirrup::tick(world, definitions, log);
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
