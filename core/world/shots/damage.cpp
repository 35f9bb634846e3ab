#include "core/world/shots/damage.h"

#include "core/gameplay/riding.h"
#include "core/world/abilities/performing.h"
#include "core/world/world_view.h"

namespace stirrup {

namespace {

/// What rounding would leave, as of ten hits of 0.1, counts as nothing.
double afterDamage(double health, double damage) {
    return health - damage > damage * 1e-9 ? health - damage : 0;
}

/// Players take their turns first, and then dummies.
bool hasTurnAfter(const Target& victim, const Target& attacker) {
    if (victim.kind != attacker.kind)
        return victim.kind == Target::Kind::dummy;
    return victim.index > attacker.index;
}

void holdStill(AbilityState& state, double time) {
    state.stopLeft = std::max(state.stopLeft, time);
}

/// The latest to open of those that cover the direction, and that can be paid for.
const GuardWindow* findGuard(const Purse& purse, const Vec3& toward) {
    const GuardWindow* found = nullptr;
    purse.book.forEachOpen<GuardWindow>(purse.actor.abilities, [&](const GuardWindow& guard, const OpenWindow&) {
        if (guard.covers(toward, purse.actor.character.facing) && purse.firstLacking(guard.cost) < 0)
            found = &guard;
    });
    return found;
}

void force(AbilityState& state, const AssetRef& ability) {
    if (ability.index >= 0 && std::ranges::count(state.due, ability.index, &DueStart::ability) == 0)
        state.due.push_back({ability.index, DueStart::Manner::forced});
}

/// Returns the damage that gets through.
double receiveBlow(World& world, Event& hit, const Damage& given, const Definitions& definitions) {
    const AbilityBook& book = *definitions.rules->book;
    Performer& victim = performerOf(world, hit.target);
    Performer& attacker = performerOf(world, hit.source);
    AbilityState& state = victim.abilities;
    if (book.isGranted(book.tags.invulnerable(), state))
        return 0;
    const Cast cast = castOf(world, hit.target, definitions);
    const Purse purse{victim, book, cast.maxHealth};
    const Vec3 toward = unit(horizontal(attacker.character.position - victim.character.position));
    const GuardWindow* guard = findGuard(purse, toward);
    const double share = guard ? guard->damageScale : 1;
    state.blow = {toward, std::min(given.damage * share, largestNumber), given.tag,
                  capLength(given.knockback * share, fastestSpeed), hasTurnAfter(hit.target, hit.source)};
    holdStill(state, given.hitStop);
    holdStill(attacker.abilities, given.hitStop);
    hit.isGuarded = guard != nullptr;
    if (guard) {
        purse.pay(guard->cost);
        force(attacker.abilities, guard->attackerGets);
        force(state, guard->defenderGets);
    } else if (given.damage > 0) {
        noteOccurrence(state, Occurrence::hit, cast.listed, book);
    }
    return state.blow.damage;
}

void damageDrop(World& world, Event hit, const Damage& given, const Definitions& definitions) {
    Drop* drop = hit.target.kind == Target::Kind::drop ? &world.drops[hit.target.index] : nullptr;
    hit.amount = drop && drop->state == DropState::active && drop->health > 0 ? given.damage : 0;
    world.events.push_back(hit);
    if (!drop || hit.amount == 0)
        return;
    holdStill(performerOf(world, hit.source).abilities, given.hitStop);
    drop->health = afterDamage(drop->health, given.damage);
    if (drop->health == 0)
        destroyDrop(world, hit.target.index, definitions);
}

} // namespace

void applyDamage(World& world, Event hit, Damage given, const Definitions& definitions) {
    if (!isPerformer(hit.target))
        return damageDrop(world, hit, given, definitions);
    Performer& victim = performerOf(world, hit.target);
    const bool wasAlive = victim.isAlive();
    if (wasAlive)
        hit.amount = definitions.rules->book ? receiveBlow(world, hit, given, definitions) : given.damage;
    world.events.push_back(hit);
    if (hit.amount > 0) {
        victim.health = afterDamage(victim.health, hit.amount);
        victim.sinceHurt = 0;
    }
    if (wasAlive && !victim.isAlive())
        reportDeath(world, hit.target, hit.source, definitions);
}

void reportDeath(World& world, const Target& target, const Target& killer, const Definitions& definitions) {
    Performer& victim = performerOf(world, target);
    unseat(victim, victim.riding.horse >= 0 ? &world.horses[victim.riding.horse] : nullptr);
    world.events.push_back({.type = EventType::died,
                            .player = target.kind == Target::Kind::player ? target.index : -1,
                            .source = killer,
                            .target = target,
                            .position = victim.character.position});
    if (const AbilityBook* book = definitions.rules->book.get()) {
        cancelAbilities(world, target, definitions, Occurrence::died);
        noteOccurrence(victim.abilities, Occurrence::died, castOf(world, target, definitions).listed, *book);
    }
}

} // namespace stirrup
