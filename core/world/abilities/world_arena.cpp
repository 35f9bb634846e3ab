#include "core/world/abilities/world_arena.h"

#include "core/collision/contact.h"
#include "core/world/level/match_objects.h"
#include "core/world/shots/damage.h"
#include "core/world/world_view.h"

namespace stirrup {

namespace {

std::optional<Contact> touchOf(const Strike& strike, const Capsule& body) {
    const Capsule sphere{strike.from, strike.radius};
    const Vec3 way = strike.to - strike.from;
    if (!sphere.bounds().sweptBy(way).overlaps(body.bounds()))
        return std::nullopt;
    if (const Contact contact = nearest(sphere, body); contact.gap <= 0)
        return contact;
    const std::optional<Touch> touch = sweep(sphere, way, body, 1);
    return touch ? std::optional(touch->contact) : std::nullopt;
}

/// By spheres that overlap along its way.
std::optional<Vec3> touchOf(const Strike& strike, const OrientedBox& box) {
    constexpr double mostSteps = 200;
    if (!Capsule{strike.from, strike.radius}.bounds().sweptBy(strike.to - strike.from).overlaps(box.bounds()))
        return std::nullopt;
    const int steps = static_cast<int>(std::min(4 * distance(strike.from, strike.to) / strike.radius, mostSteps)) + 1;
    for (int step = 0; step <= steps; ++step) {
        const Vec3 center = mix(strike.from, strike.to, static_cast<double>(step) / steps);
        const Vec3 point = box.toWorld(glm::clamp(box.toLocal(center), box.local.min, box.local.max));
        if (distance(point, center) <= strike.radius)
            return point;
    }
    return std::nullopt;
}

} // namespace

template <class Visit>
void WorldView::forEachEnemy(Visit visit) const {
    const int team = performerOf(seen_, self_).team;
    const auto consider = [&](const Target& target, const Actor& other) {
        if (other.isAlive() && other.team != team)
            visit(target, capsuleOf(other.character, *definitions_.character));
    };
    for (int index = 0; index < std::ssize(seen_.players); ++index)
        consider({Target::Kind::player, index}, seen_.players[index]);
    for (int index = 0; index < std::ssize(seen_.dummies); ++index)
        consider({Target::Kind::dummy, index}, seen_.dummies[index]);
}

bool WorldView::isClear(const Vec3& from, const Vec3& to) const {
    return !definitions_.stage->scene.castRay(from, to - from, seen_.time()) &&
           !(seen_.props && seen_.props->castRay(from, to - from));
}

Target WorldView::findEnemy(const Vec3& eye, const Vec3& view, double range) const {
    Target best;
    double bestAlignment = -2;
    forEachEnemy([&](const Target& enemy, const Capsule& body) {
        const Vec3 way = body.center - eye;
        if (lengthSquared(way) > range * range)
            return;
        if (const double alignment = dot(unit(way), view); alignment > bestAlignment && isClear(eye, body.center)) {
            best = enemy;
            bestAlignment = alignment;
        }
    });
    return best;
}

std::optional<Vec3> WorldView::centerOf(const Target& enemy) const {
    if (!isPerformer(enemy) || !exists(enemy, seen_) || !performerOf(seen_, enemy).isAlive())
        return std::nullopt;
    return capsuleOf(performerOf(seen_, enemy).character, *definitions_.character).center;
}

bool WorldArena::isSpared(const Strike& strike, const Target& target) const {
    return std::ranges::any_of(performerOf(seen_, self_).abilities.struck, [&](const Struck& struck) {
        return struck.target == target && struck.ability == strike.ability && struck.window == strike.window;
    });
}

void WorldArena::land(const Strike& strike, const Target& target, const Vec3& point, const Vec3& normal) {
    AbilityState& own = performerOf(world_, self_).abilities;
    own.struck.push_back({strike.ability, strike.window, target});
    const Event hit{.type = EventType::hit,
                    .player = self_.kind == Target::Kind::player ? self_.index : -1,
                    .source = self_,
                    .target = target,
                    .effect = strike.effect,
                    .position = point,
                    .normal = isZero(normal) ? worldUp : normal,
                    .ability = strike.ability == ofTheSection ? own.sectionOwner : strike.ability,
                    .isMelee = true};
    const CharacterState& body = performerOf(seen_, self_).character;
    const Vec3 away = isPerformer(target) ? performerOf(seen_, target).character.position - body.position : Vec3{};
    const math::Yaw frame(strike.isRadial ? math::atan2(away.y, away.x) : body.facing);
    applyDamage(world_, hit, {strike.damage, frame.turn(strike.knockback), strike.hitStop, strike.tag}, definitions_);
}

void WorldArena::strike(const Strike& strike) {
    if (!decides_)
        return;
    const Vec3 chest = capsuleOf(performerOf(seen_, self_).character, *definitions_.character).center;
    forEachEnemy([&](const Target& enemy, const Capsule& body) {
        const std::optional<Contact> contact = touchOf(strike, body);
        if (contact && !isSpared(strike, enemy) && (isClear(chest, contact->point) || isClear(chest, body.center)))
            land(strike, enemy, contact->point, contact->normal);
    });
    for (int index = 0; index < std::ssize(world_.drops); ++index) {
        const Drop& drop = world_.drops[index];
        const Target crate{Target::Kind::drop, index};
        if (drop.state != DropState::active || isSpared(strike, crate))
            continue;
        const std::optional<Vec3> point = touchOf(strike, extentOf(drop, definitions_.rules->airDropAt(drop.asset)));
        if (point && !definitions_.stage->scene.castRay(chest, (*point - chest) * 0.99, world_.time()))
            land(strike, crate, *point, unit(chest - *point));
    }
}

void followTargets(World& world, const Definitions& old, const Definitions& now) {
    if (old.stage == now.stage || !old.rules->book)
        return;
    const std::vector<int> match = matchObjects(*old.stage, *now.stage, &Stage::dummies);
    const auto followTarget = [&](auto& part) {
        if (Target& target = part.target; target.kind == Target::Kind::dummy)
            target =
                exists(target, world) && match[target.index] >= 0 ? Target{target.kind, match[target.index]} : Target{};
    };
    const auto followAll = [&](Performer& performer) {
        std::ranges::for_each(performer.abilities.open, followTarget);
        std::ranges::for_each(performer.abilities.struck, followTarget);
    };
    std::ranges::for_each(world.players, followAll);
    std::ranges::for_each(world.dummies, followAll);
}

} // namespace stirrup
