#include "core/exchange/unreal/engine_takes.h"

#include "core/assets/files.h"
#include "core/assets/names.h"

#include <algorithm>

namespace stirrup {

namespace {

std::string calibrationNameOf(const EmbeddedFile& file) {
    return file.path.starts_with("Takes/") ? toUtf8(toPath(file.path).stem()) : "";
}

std::string_view whyNotPlayable(const Take& take) {
    if (take.network || take.players.size() > 1 || take.start["players"].items().size() > 1)
        return "it has several players, or is online";
    if (!take.players.empty() && !take.players.front().riding.empty())
        return "it starts on a horse";
    if (std::ranges::any_of(take.events, [](const TakeEvent& event) { return !event.state.isNull() || event.paused; }))
        return "it pauses or restarts the game";
    return {};
}

Json eventForEngine(const TakeEvent& event, const Placements& places) {
    const auto pathOf = [&](const AssetRef& asset) {
        return places.assets.contains(asset.name) ? places.assets.at(asset.name).path : asset.name;
    };
    const Vec3& value = event.value.value;
    Json made = Json::Object{{"tick", event.tick}, {"value", Json::Array{value.x, value.y, value.z}}};
    if (event.key) {
        made.set("key", nameOf(*event.key));
    } else if (!event.action.name.empty()) {
        made.set("action", pathOf(event.action));
    } else if (!event.addContext.name.empty()) {
        made.set("addContext", pathOf(event.addContext));
        made.set("priority", event.priority);
    } else if (!event.removeContext.name.empty()) {
        made.set("removeContext", pathOf(event.removeContext));
    }
    return made;
}

Json takeForEngine(const FoundTake& found, const Project& project, const Placements& places) {
    if (!found.take)
        return Json::Object{{"problem", "it cannot be played in Stirrup either. Run stirrup check"}};
    const Take& take = *found.take;
    if (const std::string_view problem = whyNotPlayable(take); !problem.empty())
        return Json::Object{{"problem", problem}};
    const Playback playback(found.take, project);
    const Player& player = playback.world.players.front();
    const Vec3& feet = player.character.position;
    Json::Array events;
    for (const TakeEvent& event : take.events)
        events.push_back(eventForEngine(event, places));
    return Json::Object{{"tickRate", take.tickRate},
                        {"ticks", take.length()},
                        {"position", Json::Array{feet.x, feet.y, feet.z}},
                        {"yaw", player.controller.pending.yaw},
                        {"pitch", player.controller.pending.pitch},
                        {"events", std::move(events)}};
}

} // namespace

std::vector<std::string> calibrationTakeNames() {
    std::vector<std::string> names;
    for (const EmbeddedFile& file : unrealFiles())
        if (std::string name = calibrationNameOf(file); !name.empty())
            names.push_back(std::move(name));
    return names;
}

FoundTake findTakeOrCalibration(const Project& project, const std::string& name) {
    if (!name.empty() && !project.named(name))
        for (const EmbeddedFile& file : unrealFiles())
            if (sameName(calibrationNameOf(file), name))
                return prepareTake(
                    project, project.compileAlone(assetFileFromBytes(std::string(file.path), std::string(file.bytes))));
    return findTake(project, name);
}

Json takesForEngine(const Project& project, const Placements& places) {
    Json takes = Json::Object{};
    const BrokenAssets broken(project);
    for (const std::string_view name : project.catalog().namesOfType(Take::typeName))
        takes.editMembers().push_back(
            {std::string(name), takeForEngine(prepareTake(broken, *project.named(name)), project, places)});
    for (const std::string& name : calibrationTakeNames())
        takes.set(name, takeForEngine(findTakeOrCalibration(project, name), project, places)).set("calibrates", true);
    return takes;
}

} // namespace stirrup
