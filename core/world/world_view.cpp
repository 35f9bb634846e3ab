#include "core/world/world_view.h"

#include "core/gameplay/on_foot.h"
#include "core/gameplay/riding.h"
#include "core/world/abilities/local_windows.h"
#include "core/world/abilities/performing.h"
#include "core/world/crowd.h"
#include "core/world/drops/drops.h"
#include <algorithm>

namespace stirrup {

namespace {

std::optional<Key> keyOfAction(const Player& player, const Definitions& definitions, Device device,
                               const auto& isWanted) {
    std::optional<Key> found;
    for (const int mapping : player.input.list) {
        const Key key = player.input.mappings[mapping].key;
        const int action = definitions.input->mappingSlots[mapping].action;
        if (key == Key::None || action < 0 || !isWanted(action))
            continue;
        if ((deviceOf(key) == Device::gamepad) == (device == Device::gamepad))
            return key;
        found = found.value_or(key);
    }
    return found;
}

} // namespace

CameraView viewOf(const World& world, int player, const Definitions& definitions) {
    const Player& viewer = world.players[player];
    const std::optional<Character> tuned = cameraUnderWindows(viewer, definitions);
    return viewThrough(viewer.camera, viewer.character, tuned ? *tuned : *definitions.character, viewer.commands.yaw,
                       viewer.commands.pitch, placeIn(world, definitions));
}

const Performer& performerOf(const World& world, const Target& target) {
    if (target.kind == Target::Kind::player)
        return world.players[target.index];
    return world.dummies[target.index];
}

bool exists(const Target& target, const World& world) {
    using enum Target::Kind;
    const size_t count = target.kind == player  ? world.players.size()
                         : target.kind == dummy ? world.dummies.size()
                         : target.kind == horse ? world.horses.size()
                         : target.kind == drop  ? world.drops.size()
                                                : 0;
    return target.index >= 0 && static_cast<size_t>(target.index) < count;
}

std::string_view nameOfObject(const Target& target, const World& world, const Stage& stage) {
    using enum Target::Kind;
    switch (target.index >= 0 ? target.kind : none) {
    case object: return baseOf(stage.level->objects[target.index]).name;
    case dummy: return stage.dummies[target.index].name;
    case horse: return stage.horses[target.index].name;
    case drop: return world.drops[target.index].name;
    case zone: return stage.zones[target.index].name;
    default: return "";
    }
}

Foresight foresee(const World& world, int index, const Definitions& definitions, Side asked) {
    const Player& player = world.players[index];
    std::vector<Capsule> others;
    const Place place = placeAround(world, definitions, {index, player.riding.horse}, others);
    Foreseeing foreseeing(world, index, definitions);
    const Senses senses{player.commands, *definitions.character, *definitions.rules,
                        place,           world.toggles,          foreseeing.sensor()};
    if (player.riding.phase != Riding::Phase::seated)
        return {{}, foreseeLanding(player, senses)};
    const Horse& horse = world.horses[player.riding.horse];
    const Survey found = survey(player, horse, asked, senses);
    return {found, consult(definitions.rules->mountAt(horse.mount).table, found.conditions, senses)};
}

std::optional<Decision> foreseeForAbility(const World& world, int index, const Definitions& definitions,
                                          const LiveTable& table) {
    const Rules& rules = *definitions.rules;
    const auto asker = std::ranges::find_if(rules.abilities, [&](const Named<Ability>& ability) {
        return ability->table.index >= 0 && rules.tables[ability->table.index].asset.get() == &table;
    });
    if (asker == rules.abilities.end())
        return std::nullopt;
    const Player& player = world.players[index];
    const Place place = placeIn(world, definitions);
    Foreseeing foreseeing(world, index, definitions);
    const Senses senses{player.commands, *definitions.character, rules, place, world.toggles, foreseeing.sensor()};
    return consult((*asker)->table, senseOnFoot(player, senses), senses);
}

Target targetInReach(const World& world, int index, const Definitions& definitions) {
    const Player& player = world.players[index];
    const Place place = definitions.stage->placeAt(world.time());
    if (!player.isAlive() || player.riding.phase != Riding::Phase::onFoot)
        return {};
    auto [nearest, least] = boxInReach(world, index, definitions).value_or(std::pair(Target{}, largestNumber));
    for (int horse = 0; horse < std::ssize(world.horses); ++horse) {
        const auto reach =
            reachTo(player, world.horses[horse], {player.commands, *definitions.character, *definitions.rules, place});
        if (reach && *reach < least)
            std::tie(least, nearest) = std::pair(*reach, Target{Target::Kind::horse, horse});
    }
    return nearest;
}

bool isBound(Command command, const Definitions& definitions) {
    return std::ranges::count(definitions.settings->bindings, command, &Binding::command) > 0;
}

std::optional<Key> keyFor(Command command, const Player& player, const Definitions& definitions, Device device) {
    return keyOfAction(player, definitions, device, [&](int action) {
        return std::ranges::any_of(definitions.settings->bindings, [&](const Binding& binding) {
            return binding.command == command && binding.action.index == action;
        });
    });
}

std::optional<Key> keyFor(const OwnElement& element, const Player& player, const Definitions& definitions,
                          Device device) {
    return keyOfAction(player, definitions, device, [&](int action) {
        const auto startsIt = [&](const Binding& binding) {
            return (binding.command == Command::startAbility || binding.command == Command::toggleAbility) &&
                   binding.action.index == action && binding.ability.name == element.ability.name;
        };
        return definitions.input->actions[action].name == element.action.name ||
               (!element.ability.name.empty() && std::ranges::any_of(definitions.settings->bindings, startsIt));
    });
}

} // namespace stirrup
