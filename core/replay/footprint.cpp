#include "core/replay/footprint.h"

#include "core/gameplay/abilities/book.h"

#include <algorithm>

namespace stirrup {

namespace {

constexpr size_t perAllocation = 24;

template <class... Vectors>
size_t bytesIn(const Vectors&... vectors) {
    return ((perAllocation + vectors.size() * sizeof(typename Vectors::value_type)) + ...);
}

size_t bytesOf(const Stage& stage) {
    constexpr size_t perTriangle = 2 * sizeof(Triangle); // With its share of the trees.
    size_t sum = 3 * bytesIn(stage.level->objects, stage.placed, stage.scene.bodies());
    for (const Body& body : stage.scene.bodies())
        if (!stage.placed[body.object].model) // Those are shared between versions.
            sum += 1000 + body.mesh->triangles.size() * perTriangle;
    return sum;
}

size_t bytesOf(const InputDefinitions& input) {
    return 2 * bytesIn(input.actions, input.contexts, input.actionSlots, input.mappingSlots, input.rebindSlots) +
           input.profiles.size() * input.mappingSlots.size();
}

/// The clips that were turned or reversed for it. The others are shared between versions.
size_t bytesOf(const CompiledRider& rider) {
    size_t sum = sizeof rider;
    for (const CompiledSpace* space : {&rider.standing, &rider.crouching})
        for (const CompiledSpace::Sample& sample : space->samples())
            sum += sizeof sample +
                   (sample.settings.hipsTurn != 0 || sample.settings.reversed ? bytesIn(sample.clip->frames) : 0);
    return sum;
}

size_t bytesOf(const AbilityBook& book) {
    size_t sum = 3 * bytesIn(book.tags.all()) + bytesIn(book.abilities, book.abilityNames, book.cues);
    for (const Ability& ability : book.abilities)
        sum += bytesIn(ability.windows, ability.tags, ability.requiredTags, ability.blockedBy, ability.cancels);
    for (const auto& sections : book.sections)
        for (const std::vector<Window>& windows : sections)
            sum += sizeof(std::vector<Window>) + bytesIn(windows);
    return sum;
}

size_t bytesOf(const AbilityState& state) {
    return bytesIn(state.running, state.open, state.struck, state.cooldowns, state.attributes);
}

size_t bytesOnlyIn(const Rules& old, const Rules& now) {
    size_t sum =
        sizeof old + bytesIn(old.tables, old.montages, old.mounts, old.steeds, old.blendSpaces, old.riders, old.weapons,
                             old.airDrops, old.effects, old.huds, old.abilities, old.montageAssets);
    if (old.book && old.book != now.book)
        sum += bytesOf(*old.book);
    // Only a change of names moves an asset in its list, and that compiles them all again.
    const auto addReplaced = [&](const auto& before, const auto& after, auto bytesOfOne) {
        for (size_t i = 0; i < before.size(); ++i)
            if (i >= after.size() || before[i].asset != after[i].asset)
                sum += bytesOfOne(*before[i].asset);
    };
    addReplaced(old.tables, now.tables, [](const LiveTable& table) { return table.index.bytes(); });
    addReplaced(old.riders, now.riders, [](const CompiledRider& rider) { return bytesOf(rider); });
    addReplaced(old.steeds, now.steeds, [](const Steed& steed) { return sizeof steed; });
    addReplaced(old.montages, now.montages,
                [](const CompiledMontage& montage) { return 2 * bytesIn(montage.sections); });
    return sum + (old.defaultRider != now.defaultRider ? bytesOf(*old.defaultRider) : 0);
}

size_t bytesOf(const World& world) {
    size_t sum = sizeof world + bytesIn(world.players, world.horses, world.dummies, world.drops, world.zoneTimers,
                                        world.playingZones, world.toggles, world.events, world.decisions, world.scratch,
                                        world.projectiles);
    const auto addInput = [&](const InputInstance& input) {
        sum += bytesIn(input.contexts, input.list, input.isNamedByChord, input.actions, input.fedKeys, input.mappings,
                       input.modifiers, input.triggers, input.tallies);
    };
    for (const Player& player : world.players) {
        addInput(player.input);
        sum += bytesOf(player.abilities) + bytesIn(player.carried, player.hud.gauges);
    }
    for (const Dummy& dummy : world.dummies)
        sum += bytesOf(dummy.abilities);
    for (const Door& door : world.doors)
        addInput(door.input);
    sum += bytesIn(world.doors);
    for (const Drop& drop : world.drops)
        sum += 4000 + bytesIn(drop.boxes); // With its solid.
    return sum;
}

} // namespace

size_t bytesOf(const Moment& moment) {
    size_t sum = bytesOf(moment.world);
    if (const std::optional<Network>& network = moment.network) {
        sum += network->server.bytes();
        for (size_t index = 0; index < network->clients.size(); ++index)
            sum += bytesOf(network->clients[index].world) + network->clients[index].bytes() +
                   network->toServer[index].bytes() + network->toClients[index].bytes();
    }
    return sum;
}

size_t bytesOf(const Json& tree) {
    size_t sum = sizeof(Json::Member) + perAllocation + tree.text().size();
    for (const Json& item : tree.items())
        sum += bytesOf(item);
    for (const Json::Member& member : tree.members())
        sum += member.name.size() + bytesOf(member.value);
    return sum;
}

size_t bytesOnlyIn(const Definitions& old, const Definitions& now) {
    return (old.input != now.input ? bytesOf(*old.input) : 0) + (old.stage != now.stage ? bytesOf(*old.stage) : 0) +
           (old.rules != now.rules ? bytesOnlyIn(*old.rules, *now.rules) : 0) +
           (old.character != now.character ? 2 * sizeof(Character) : 0) +
           (old.settings != now.settings ? 2 * bytesIn(old.settings->bindings) : 0);
}

} // namespace stirrup
