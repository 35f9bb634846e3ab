#include "core/replay/take_usage.h"

#include "core/assets/pointer.h"
#include "core/assets/shape.h"
#include "core/gameplay/montage.h"
#include "core/replay/playback.h"

#include <algorithm>

namespace stirrup {

namespace {

/// A chord or a combo listens to other actions, and so can fire with no key of its own down.
bool listensToOthers(const Asset& action) {
    const bool hasTriggers = !action.isReadable() || findMember(action.file->tree, "triggers");
    return !action.canonical.references.empty() || (action.hasErrors() && hasTriggers);
}

} // namespace

void TakeUsage::play(const Project& project, const std::atomic<bool>* stop) {
    for (Playback playback(take_, project); !playback.isOver() && !(stop && *stop);) {
        playback.tick();
        noteWorld(playback.world, playback.definitions);
        if (playback.network)
            for (const net::Client& client : playback.network->clients)
                noteWorld(client.world, playback.definitions);
    }
}

void TakeUsage::noteWorld(const World& world, const Definitions& definitions) {
    for (const Event& event : world.events) {
        events_.insert(event.type);
        if (event.type == EventType::effect)
            effects_.insert(event.effect >= 0 ? definitions.rules->effects[event.effect].name : "");
    }
    for (const Player& player : world.players)
        notePlayer(player, definitions);
    for (size_t i = 0; i < world.dummies.size(); ++i) {
        const DummyObject& object = definitions.stage->dummies[i];
        const bool isProvoked = object.shootsBack && world.dummies[i].sinceHurt < DummyObject::grudgeTime;
        hasHostileDummy_ |= object.shootsOnSight || isProvoked;
        hasFallen_ |= world.dummies[i].character.mode == MovementMode::falling;
    }
}

void TakeUsage::notePlayer(const Player& player, const Definitions& definitions) {
    for (int key = 0; key < keyCount; ++key)
        if (!isZero(player.input.keys.valueOf(static_cast<Key>(key))))
            keys_.insert(static_cast<Key>(key));
    for (size_t action = 0; action < player.input.actions.size(); ++action)
        if (player.input.actions[action].events.any())
            actions_.insert(definitions.input->actions[action].name);
    hasRebinds_ |= player.input.profile >= 0;
    hasRidden_ |= player.riding.horse >= 0;
    hasFallen_ |= player.character.mode == MovementMode::falling;
    hasUsedWeapon_ |= player.weapon.phase != WeaponPhase::idle;
    for (const DoorObject& door : definitions.stage->doors)
        hasReachedDoor_ |= distance(door.center, player.character.position) <= door.reach;
}

bool TakeUsage::isInProjectsLevel() const {
    const auto namesNoLevel = [](const Json& state) { return !state.isNull() && state["level"].text().empty(); };
    if (take_->start.isNull() ? take_->level.name.empty() : namesNoLevel(take_->start))
        return true;
    return std::ranges::any_of(take_->events, namesNoLevel, &TakeEvent::state);
}

bool TakeUsage::mayFire(const Asset& context, int mapping, const Asset& action) const {
    const std::vector<Mapping>& mappings = context.latest<MappingContext>()->mappings;
    if (mapping < 0 || mapping >= std::ssize(mappings) || hasRebinds_ || actions_.contains(action.name))
        return true;
    const auto isChordOrCombo = [](const Trigger& trigger) {
        return std::holds_alternative<ChordAction>(trigger) || std::holds_alternative<Combo>(trigger);
    };
    return keys_.contains(mappings[mapping].key) || listensToOthers(action) ||
           std::ranges::any_of(mappings[mapping].triggers, isChordOrCombo);
}

bool TakeUsage::projectNeeds(const Asset& settings, const std::vector<std::string>& steps) const {
    if (steps.front() == "level")
        return isInProjectsLevel();
    if (steps.front() == "bindings")
        return actions_.contains(
            settings.canonical.tree["bindings"].items().at(pointer::asIndex(steps.at(1)).value_or(0))["action"].text());
    return steps.front() != "hud";
}

bool TakeUsage::levelNeeds(const std::string& field, const Asset& named) const {
    if (field == "effect")
        return effects_.contains(named.type ? named.name : "");
    if (field == "weapon")
        return hasHostileDummy_;
    return field == "context" || field == "action" ? hasReachedDoor_ : true;
}

bool TakeUsage::needs(const Asset& owner, const std::string& place, const Asset& named) const {
    using enum EventType;
    const std::vector<std::string> steps = pointer::split(place);
    const std::string& field = steps.back();
    if (owner.isOfType(ProjectSettings::typeName))
        return projectNeeds(owner, steps);
    if (owner.isOfType(Level::typeName))
        return levelNeeds(field, named);
    if (owner.isOfType(MappingContext::typeName) && steps.size() == 3)
        return mayFire(owner, pointer::asIndex(steps[1]).value_or(-1), named);
    if (owner.isOfType(Character::typeName) && field == "landingTable")
        return hasFallen_ || events_.contains(landed);
    if (owner.isOfType(Character::typeName) && steps.front() == "dodge")
        return events_.contains(dodged);
    if (owner.isOfType(Mount::typeName) && field == "table")
        return events_.contains(dismount) || events_.contains(dismountRefused);
    if (owner.isOfType(Mount::typeName) && field == "context")
        return hasRidden_;
    if (owner.isOfType(Weapon::typeName) && named.isOfType(Montage::typeName))
        return hasUsedWeapon_ || events_.contains(shot);
    if (owner.isOfType(AirDrop::typeName) && field == "destroyEffect")
        return events_.contains(explosion);
    return field != "impactEffect" && steps.front() != "expect";
}

} // namespace stirrup
