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
    Performer* attacker = isPerformer(hit.source) ? &performerOf(world, hit.source) : nullptr;
    AbilityState& state = victim.abilities;
    if (book.isGranted(book.tags.invulnerable(), state))
        return 0;
    const Cast cast = castOf(world, hit.target, definitions);
    const Purse purse{victim, book, cast.maxHealth};
    const Vec3 toward =
        unit(horizontal((attacker ? attacker->character.position : hit.position) - victim.character.position));
    const GuardWindow* guard = findGuard(purse, toward);
    const double share = guard ? guard->damageScale : 1;
    const Vec3 knockback = capLength(given.knockback * share, fastestSpeed);
    state.blow = {toward, std::min(given.damage * share, largestNumber), given.tag,
                  isZero(knockback) ? state.blow.knockback : knockback};
    holdStill(state, given.hitStop);
    if (attacker)
        holdStill(attacker->abilities, given.hitStop);
    hit.isGuarded = guard != nullptr;
    if (guard) {
        purse.pay(guard->cost);
        if (attacker)
            force(attacker->abilities, guard->attackerGets);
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
    if (isPerformer(hit.source))
        holdStill(performerOf(world, hit.source).abilities, given.hitStop);
    drop->health = afterDamage(drop->health, given.damage);
    if (drop->health == 0)
        destroyDrop(world, hit.target.index, definitions);
}

void hurt(World& world, Event hit, const Damage& given, const Definitions& definitions) {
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

} // namespace

void applyDamage(World& world, const Event& hit, const Damage& given, const Definitions& definitions) {
    if (!isPerformer(hit.target))
        damageDrop(world, hit, given, definitions);
    else if (definitions.rules->book)
        world.blows.push_back({hit, given});
    else
        hurt(world, hit, given, definitions);
}

void landBlows(World& world, const Definitions& definitions) {
    for (const PendingBlow& blow : world.blows) {
        if (isPerformer(blow.hit.target))
            hurt(world, blow.hit, blow.given, definitions);
        else if (exists(blow.hit.target, world))
            damageDrop(world, blow.hit, blow.given, definitions);
    }
    world.blows.clear();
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
