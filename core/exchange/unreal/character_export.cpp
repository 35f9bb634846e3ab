#include "core/exchange/unreal/character_export.h"

#include "core/assets/names.h"
#include "core/exchange/unreal/character_links.h"
#include "core/exchange/unreal/placement.h"
#include "core/world/world_view.h"

#include <fmt/format.h>

namespace stirrup {

namespace {

void reportWhatUnrealLacks(const Asset& asset, Diagnostics& report) {
    constexpr auto lacking = std::to_array<std::string_view>(
        {"fallGravityMultiplier", "releaseGravityMultiplier", "recenterRate", "coyoteTime", "jumpBufferTime"});
    const Json& tree = asset.canonical.tree;
    const auto warn = [&](std::string message) {
        report.push_back({Severity::warning, "not-in-unreal", asset.file->path, {}, 0, std::move(message)});
    };
    for (const std::string_view field : lacking) {
        const auto hasIt = [&](const Json::Member& member) { return member.name == field || member.value.find(field); };
        if (std::ranges::any_of(tree.members(), hasIt))
            warn(fmt::format("Unreal has nothing like its {}. The value is in DT_Characters, for your own code.",
                             field));
    }
    if (tree.find("terminalVelocity"))
        warn("in Unreal, terminalVelocity belongs to the physics volume. Set it there.");
    if (tree["thirdPersonCamera"].find("minPitch") || tree["thirdPersonCamera"].find("maxPitch"))
        warn("in Unreal, the pitch limits belong to the player's camera manager. Set them there.");
}

} // namespace

Json blueprintEntryOf(const Asset& character, const Project& project, Diagnostics& report) {
    reportWhatUnrealLacks(character, report);
    const Json& tree = character.canonical.tree;
    const std::string path = ownEnginePath(character, project);
    if (path.empty()) {
        report.push_back(
            {tree.find("enginePath") ? Severity::warning : Severity::info,
             "no-blueprint",
             character.file->path,
             {},
             0,
             "no Blueprint gets its values. Give it an enginePath of its own, such as /Game/Characters/BP_Hero."});
        return {};
    }
    Json own = tree;
    if (!sameName(tree["engineValues"]["path"].text(), path)) // They are of another Blueprint.
        own.erase("engineValues");
    const Definitions& definitions = project.definitions();
    const bool crouches = definitions.settings->character.name == character.name &&
                          (isBound(Command::crouch, definitions) || isBound(Command::toggleCrouch, definitions));
    report.push_back({Severity::info,
                      "exact",
                      character.file->path,
                      {},
                      0,
                      fmt::format("its movement, capsule, jump, spring arm and camera go into {}.", path)});
    return Json::Object{{"name", character.name},
                        {"path", path},
                        {"formerPaths", Json::Array{}},
                        {"values", engineValuesOf(own)},
                        {"crouches", crouches},
                        {"updates", own["engineValues"]["updates"].number()},
                        {"known", own["engineValues"]["known"].members()},
                        {"guessed", own["engineValues"]["guessed"].members()}};
}

} // namespace stirrup
