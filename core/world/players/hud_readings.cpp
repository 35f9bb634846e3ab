#include "core/world/players/hud_readings.h"

#include "core/gameplay/abilities/book.h"
#include "core/gameplay/abilities/game_tags.h"
#include "core/world/abilities/world_arena.h"
#include "core/world/crowd.h"
#include "core/world/world_view.h"

#include <algorithm>
#include <utility>

namespace stirrup {

namespace {

constexpr int promptsPerSecond = 10;

class GaugeReader {
public:
    GaugeReader(const World& world, int index, const Definitions& definitions)
        : world_(world), index_(index), player_(world.players[index]), definitions_(definitions),
          book_(definitions.rules->book.get()) {}

    Gauge read(const LiveElement& element) const {
        if (element.type != ElementType::lockOn && element.type != ElementType::wheel)
            return readFeed(element);
        Gauge gauge;
        if (!book_ || (!element.feedName().empty() && !readFeed(element).isActive))
            return gauge;
        const auto isIts = [&](const OpenWindow& open) {
            const int owner = open.ability == ofTheSection ? player_.abilities.sectionOwner : open.ability;
            return element.ability.index < 0 || element.ability.index == owner;
        };
        book_->forEachOpen<LockOnWindow>(player_.abilities, [&](const LockOnWindow& lockOn, const OpenWindow& open) {
            // Aim assist is marked only by an element that asks for it.
            if (element.type == ElementType::lockOn && isIts(open) && (!lockOn.assist || element.ability.index >= 0))
                gauge = {.isActive = open.target != Target{}, .target = open.target};
        });
        book_->forEachOpen<WheelWindow>(player_.abilities, [&](const WheelWindow& wheel, const OpenWindow& open) {
            if (element.type == ElementType::wheel && isIts(open))
                gauge = {open.amount, static_cast<double>(wheel.sectors.size()), true, {}, wheel.number};
        });
        return gauge;
    }

private:
    Gauge readFeed(const LiveElement& element) const {
        const auto ofAmount = [&](double value, double most) {
            return Gauge{value, most, value <= most * element.lowShare};
        };
        if (element.isHealth)
            return ofAmount(player_.health, definitions_.character->maxHealth);
        if (const int attribute = element.attribute.index; attribute >= 0)
            return ofAmount(player_.abilities.attributes[attribute].value, book_->attributes[attribute].max);
        if (const int ability = element.ability.index; ability >= 0) {
            const std::vector<Cooldown>& cooldowns = player_.abilities.cooldowns;
            const auto cooldown = std::ranges::find(cooldowns, ability, &Cooldown::ability);
            return {cooldown != cooldowns.end() ? cooldown->left : 0, book_->abilities[ability].cooldown,
                    player_.abilities.find(ability) != nullptr};
        }
        if (element.action.index >= 0) {
            const ActionState& action = player_.input.actions[element.action.index];
            return {length(action.value), 1, action.state == TriggerState::triggered};
        }
        const bool isHeld = holdsTag(element);
        return {isHeld ? 1.0 : 0.0, 1, isHeld};
    }

    bool holdsTag(const LiveElement& element) const {
        if (element.tag.index >= 0 && book_ && book_->isGranted(element.tag.index, player_.abilities))
            return true;
        if (element.gameTags == 0)
            return false;
        const Place place = placeIn(world_, definitions_);
        const WorldView others(world_, {Target::Kind::player, index_}, definitions_);
        return holdsAnyOf(element.gameTags, {player_, player_.commands, *definitions_.character, place, others},
                          book_ ? book_->lockedTarget(player_.abilities) : Target{});
    }

    const World& world_;
    int index_;
    const Player& player_;
    const Definitions& definitions_;
    const AbilityBook* book_;
};

const std::vector<LiveElement>& gaugedElements(const Definitions& definitions) {
    return definitions.rules->liveHudAt(definitions.hudIndex()).elements;
}

void announceGauges(World& world, int index, const Definitions& definitions) {
    const std::vector<LiveElement>& elements = gaugedElements(definitions);
    std::vector<Gauge>& shown = world.players[index].hud.gauges;
    shown.resize(elements.size());
    const GaugeReader reader(world, index, definitions);
    for (int element = 0; element < std::ssize(elements); ++element)
        if (const Gauge now = reader.read(elements[element]); now != shown[element])
            world.events.push_back(eventFor(now, element, index));
}

bool mayChangePrompt(const Event& event) {
    using enum EventType;
    return event.type != shot && event.type != hit && event.type != ammoChanged && event.type != spreadChanged &&
           event.type != gaugeChanged;
}

} // namespace

Status statusOf(const Player& player, const Definitions& definitions) {
    const Weapon& weapon = definitions.weaponIn(player.weapon);
    return {player.health,
            definitions.character->maxHealth,
            player.weapon.ammo,
            weapon.maxAmmo,
            weapon.reserveAmmo ? player.weapon.reserve : -1,
            player.isJumping && player.isAlive(),
            player.isAlive() && player.weapon.phase == WeaponPhase::reloading,
            player.isAlive() && player.character.mode == MovementMode::climbing,
            player.announced.prompt,
            player.carried.size() > 1 ? player.weapon.asset : -1,
            spreadOf(player.weapon, weapon, player.commands.holds(Command::startAim))};
}

void tellHud(World& world, int index, const Definitions& definitions) {
    Player& player = world.players[index];
    if (player.isAbsent)
        return;
    Status now = statusOf(player, definitions);
    if (std::ranges::any_of(world.events, mayChangePrompt) ||
        world.ticksDone % std::max(1, world.tickRate / promptsPerSecond) == 0)
        now.prompt = player.riding.phase == Riding::Phase::seated ? Target{Target::Kind::player, index}
                                                                  : targetInReach(world, index, definitions);
    announce(player.announced, now, std::exchange(player.isNewlyPlaced, false), index, world.events);
    announceGauges(world, index, definitions);
    player.hud.listen(world.events, index, world.isPaused ? 0 : world.dt());
}

void resetGauges(World& world, int index, const Definitions& definitions) {
    std::vector<Gauge>& gauges = world.players[index].hud.gauges;
    gauges.clear();
    if (world.players[index].isAbsent)
        return;
    const GaugeReader reader(world, index, definitions);
    for (const LiveElement& element : gaugedElements(definitions))
        gauges.push_back(reader.read(element));
}

} // namespace stirrup
